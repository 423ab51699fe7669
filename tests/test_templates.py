import re
import subprocess
import sys
from pathlib import Path

import pelican.themes.reflex
import pytest
from conftest import PLUGIN, ROOT
from selectolax.lexbor import LexborHTMLParser

TITLE = """List<T> & <b>"API"</b> isn't"""


def parse(site, name):
    return LexborHTMLParser((site.output / f"{name}.html").read_bytes())


@pytest.fixture
def including(blog):
    blog.write("../templates/article.html", '{% include "related_posts.html" %}')
    return blog


def test_the_include(including):
    including.build(SITEURL="https://blog.example")
    page = parse(including, "kimchi")
    assert page.css_first("nav h2").text() == "관련 글"
    assert page.css_first("nav").attrs["aria-labelledby"] == page.css_first("h2").id
    links = [(link.text(), link.attrs["href"]) for link in page.css("li a")]
    assert links == [("된장찌개", "https://blog.example/doenjang.html")]
    assert not parse(including, "comet").css("nav")


def test_the_heading_is_the_sites_when_it_has_pelicans_default_language(including):
    including.post("leaves", "Black tea leaves", lang="en", related_posts="tea")
    including.post("tea", "Green tea leaves", related_posts="leaves")
    including.build(DEFAULT_LANG="en")
    headings = [parse(including, name).css_first("h2").text() for name in ("tea", "leaves")]
    assert headings == ["관련 글", "Related posts"]
    including.build(RELATED_POSTS_TEXT="Q&A <more>")
    assert parse(including, "tea").css_first("h2").text() == "Q&A <more>"


@pytest.mark.parametrize(
    ("lang", "chosen", "heading"),
    [
        ("de", None, "Ähnliche Beiträge"),
        ("pt-BR", None, "Artigos relacionados"),
        ("zh_TW", None, "相關文章"),
        ("xx", None, "Related posts"),
        ("ko", {"KR": "더 읽기", "en": "More"}, "더 읽기"),
        ("de", {"en": "More"}, "Ähnliche Beiträge"),
        ("xx", {"en": "More"}, "More"),
    ],
)
def test_the_heading_is_in_the_posts_language(including, lang, chosen, heading):
    including.build(DEFAULT_LANG=lang, RELATED_POSTS_TEXT=chosen)
    assert parse(including, "kimchi").css_first("h2").text() == heading


def test_a_themes_own_include_wins(including):
    including.write("../templates/related_posts.html", "mine")
    including.build()
    assert parse(including, "kimchi").text() == "mine"


@pytest.mark.parametrize("typogrify", [False, True])
@pytest.mark.parametrize("source", ["md", "rst", "html"])
def test_titles_are_shown_as_written(including, source, typogrify):
    escaped = TITLE.replace("&", "&amp;").replace("<", "&lt;")
    sources = {
        "md": f"Title: {TITLE}\nSlug: odd\nDate: 2024-01-01\n\n",
        "rst": f"{TITLE}\n{'#' * 40}\n\n:slug: odd\n:date: 2024-01-01\n",
        "html": f'<html><head><title>{escaped}</title><meta name="slug" content="odd">'
        '<meta name="date" content="2024-01-01"></head><body></body></html>',
    }
    including.write(f"odd.{source}", sources[source])
    including.sample("comet", related_posts="odd")
    including.build(TYPOGRIFY=typogrify)
    shown = parse(including, "comet").css_first("li a").text()
    assert shown.translate(str.maketrans("“”’", '""\'')) == TITLE


@pytest.mark.parametrize("typogrify", [False, True])
def test_entities_in_a_markdown_title_are_read_as_a_browser_would(including, typogrify):
    including.post("tom", title="Tom &amp; Jerry&#8217;s &#8220;cheese&#8221;", tags="R&amp;D")
    including.post("salt", title="Salt &amp; &quot;pepper&quot; cut&copy", tags="B&amp;B")
    including.sample("comet", related_posts="tom, salt")
    assert including.lists(TYPOGRIFY=typogrify, RELATED_TFIDF_MIN_SCORE=0)["tom"] == []
    tom, salt = (link.text() for link in parse(including, "comet").css("li a"))
    assert (tom, salt[-8:]) == ("Tom & Jerry’s “cheese”", "cut&copy")


def test_the_attribute_works_with_other_delimiters(blog):
    blog.write(
        "../templates/article.html", "<% for p in article.related_posts %><< p.slug >><% endfor %>"
    )
    environment = {
        "block_start_string": "<%",
        "block_end_string": "%>",
        "variable_start_string": "<<",
        "variable_end_string": ">>",
    }
    blog.build(JINJA_ENVIRONMENT=environment)
    assert parse(blog, "kimchi").text() == "doenjang"


@pytest.mark.parametrize(
    "plugins", [[PLUGIN], [PLUGIN, "related_posts"], ["pelican.plugins.related_posts", PLUGIN]]
)
def test_a_site_of_the_old_plugin_keeps_its_theme_and_metadata(blog, plugins):
    blog.sample("comet", related_posts="docker\n    kimchi")
    done = blog.run(
        PLUGINS=plugins,
        THEME=str(Path(pelican.themes.reflex.__path__[0])),
        THEME_TEMPLATES_OVERRIDES=[],
        RELATED_POSTS_MAX=1,
        CC_LICENSE={"name": "CC BY", "version": "4.0", "slug": "by"},
    )
    assert done.log.count('Remove "related_posts"') == len(plugins) - 1
    links = [link.text() for link in parse(blog, "comet").css(".related-posts a")]
    assert links == ["도커 입문", "김치찌개"]
    assert len(parse(blog, "docker").css(".related-posts a")) == 1


def test_the_manuals_override_places_the_list_from_any_folder(blog):
    text = (ROOT / "docs/templates.md").read_text("utf-8").partition("## The include")[2]
    theme = Path(pelican.__file__).with_name("themes") / "notmyidea"
    copied = (theme / "templates/article.html").read_text("utf-8")
    tag = re.search("`({% include .*?)`", text)[1]
    blog.write("../templates/article.html", copied.replace("</article>", f"</article>{tag}"))
    blog.configure(THEME="notmyidea", THEME_TEMPLATES_OVERRIDES=[])
    config = blog.root / "pelicanconf.py"
    config.write_text(config.read_text() + re.search(r"```python\n(.*?)```", text, re.S)[1])
    subprocess.run([sys.executable, "-m", "pelican", "-s", config], cwd=blog.content, check=True)
    (link,) = parse(blog, "kimchi").css(".related-posts a")
    assert (link.text(), link.parent.parent.parent.parent.tag) == ("된장찌개", "section")


def test_the_example_site(example):
    command = [sys.executable, "-m", "pelican", "content", "--fatal", "warnings"]
    subprocess.run(command, cwd=example, check=True, capture_output=True)
    page = LexborHTMLParser((example / "output/python-generators.html").read_bytes())
    assert "List<T> & 제네릭: 파이썬 타입 힌트" in [
        link.text() for link in page.css(".related-cards a")
    ]
    assert "Python" in [term.text() for term in page.css(".related-terms span")]
    english = LexborHTMLParser((example / "output/first-10k-en.html").read_bytes())
    assert all(link.text().isascii() for link in english.css(".masthead nav a"))
    pages = [LexborHTMLParser(file.read_bytes()) for file in example.glob("output/**/*.html")]
    assert sum(not each.css("h1") for each in pages) == 1  # the home page
    has_list = [bool(each.css(".related-cards")) for each in pages if each.css("article")]
    assert sum(has_list) >= 0.9 * len(has_list)
    for published in (example / "output").glob("*.html"):
        assert b"docker-compose" not in published.read_bytes()


def recipe(heading):
    text = (ROOT / "docs/templates.md").read_text("utf-8")
    return re.search(rf"### {heading}\n.*?```jinja\n(.*?)```", text, re.S)[1]


@pytest.mark.parametrize(
    ("heading", "slug", "expected"),
    [
        ("Only the same author", "docker", ["deploy"]),
        ("Only older posts", "docker", ["compose"]),
        ("Only recent posts", "docker", ["deploy"]),
    ],
)
def test_the_recipes_that_filter_a_list(blog, heading, slug, expected):
    blog.sample("docker", date="2024-06-01")
    blog.sample("compose", date="2019-01-01", author="Guest")
    blog.sample("deploy", date="2024-07-01")
    blog.sample("kimchi", date="2024-02-01")
    blog.write("../templates/article.html", recipe(heading))
    blog.build()
    assert [link.attrs["href"][1:-5] for link in parse(blog, slug).css("a")] == expected
