import sys

import pytest

# Linux alone enforces a cap on memory.
CAP = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
"""


@pytest.mark.parametrize(
    ("unit", "times", "limit"),
    [
        ("도커 배포 ", 1_700_000, "10,000,000 characters"),
        ("<div>", 100_000, "500 levels"),
        ("<div></span>", 100_000, "500 levels"),
        ("<div>", 501, "500 levels"),
        ("<br>", 2_000_001, "2,000,000 HTML tags"),
    ],
)
def test_a_post_past_a_limit_is_left_out_with_a_warning(blog, unit, times, limit):
    blog.post("huge", title="도커 배포")
    hook = f"""
from pelican import signals
def swell(article):
    if article.slug == "huge":
        article._content = {unit!a} * {times}
signals.content_object_init.connect(swell)
{CAP if sys.platform == "linux" else ""}
"""
    for _ in ("cold", "warm"):
        done = blog.run(before=hook, CATEGORY_SAVE_AS="")  # Pelican is slow to summarise it
        (warning,) = [line for line in done.log.splitlines() if "WARNING" in line]
        assert "huge.md" in warning
        assert limit in warning
        assert blog.listed("huge") == []
        assert set(blog.listed("docker")) == {"compose", "deploy"}


@pytest.mark.parametrize(
    "html",
    [
        pytest.param("<p>서울 기차</p>" * 100_000, id="long"),
        pytest.param("<div>" * 490 + "서울 기차", id="deep"),
        pytest.param("<ul>" + "<li>서울<p>기차" * 20_000, id="no end tags"),
        pytest.param("서울 기차<svg>" + "<path/>" * 30_000 + "</svg>", id="drawing"),
        pytest.param("서울 기차" + " " * 500_000, id="spaces"),
        pytest.param("서울 기차 " + "." * 500_000 + "x", id="dots"),
        pytest.param("서울 기차 " + "a'" * 250_000, id="one word"),
        pytest.param("서울 기차 " + "\\(" * 250_000, id="unclosed math"),
        pytest.param("\\) 서울 기차 " + "\\(" * 250_000, id="math closed too early"),
        pytest.param("서울 기차" + " " * 300_000 + "\t", id="spaces and a tab"),
        pytest.param("서울 기차 1" + "\u0301\u0316" * 100_000, id="stacked marks"),
    ],
)
def test_large_posts_within_the_limits_are_read(site, html):
    assert sorted(" ".join(site.terms(html)).split()) == ["기차", "서울"]
    assert site.warnings == []


def test_an_endless_run_of_han_characters_is_read_as_words(site):
    assert site.terms("数据" * 250_000) == ["数据"]
