import pytest
from conftest import PLUGIN

UNPUBLISHED = [{"status": "draft"}, {"status": "hidden"}, {"date": "2999-01-01"}, {"save_as": ""}]


@pytest.mark.parametrize("metadata", UNPUBLISHED)
@pytest.mark.parametrize("weighting", ["tuned", "classic"])
def test_unpublished_posts_get_a_list_and_change_no_published_byte(blog, metadata, weighting):
    blog.settings |= {"WITH_FUTURE_DATES": False, "RELATED_TFIDF_WEIGHTING": weighting}
    blog.sample("kimchi", related_posts="comet, ...", tags="찌개", date="2024-01-03")
    blog.post("doenjang", "냄비에 두부 [a](/secret0.html) [b](/drafts/secret1.html)", "혜성 9편")
    blog.build()
    before = blog.pages()
    for n in range(3):
        # Enough to make a sentence boilerplate, a pair a word, and a rare term common.
        body = f"망원경으로 밤하늘의 꼬리를 관측했다. 도커이미지 DOCKER 감자 secret{n}"
        links = " [a]({filename}kimchi.md) [b](/docker.html)"
        blog.post(f"secret{n}", body + links, f"혜성 {n}편", tags="찌개", **metadata)
    assert "comet" in blog.lists()["secret0"]
    assert {name: blog.pages()[name] for name in before} == before


def test_a_draft_does_not_make_a_pin_ambiguous(blog):
    blog.sample("comet", path="rewrite.md", status="draft")
    blog.sample("docker", related_posts="comet")
    (pinned,) = blog.build()["docker"].related_posts
    assert (pinned.status, blog.warnings) == ("published", [])


def test_translations_that_are_never_written_are_not_offered(blog):
    blog.sample("docker", path="docker-en.md", lang="en")
    blog.sample("compose", path="compose-en.md", lang="en")
    assert blog.lists()["docker-en"] == ["compose"]
    assert blog.lists(ARTICLE_LANG_SAVE_AS="")["docker-en"] == []


LOCKER = """
from pelican import signals
def lock(generators):
    for article in generators[0].articles:
        if hasattr(article, "password"):
            article._content = "<form>Enter the password to unlock this post</form>"
            article.title = "[Locked] " + article.title
def register():
    signals.all_generators_finalized.connect(lock)
"""


def test_only_the_title_and_tags_of_a_locked_post_count(blog):
    blog.write("../locker.py", LOCKER)
    blog.post("diary", "hushbody 김치 두부", "혜성 일기", tags="망원경")
    blog.command("export")  # its text is in the cache from before it was locked
    secrets = {"password": "hushword", "summary": "hushsummary", "keywords": "hushkey"}
    blog.post("diary", "hushbody 김치 두부", "혜성 일기", tags="망원경", **secrets)
    blog.post("other", "hushbody", "가계부", **secrets)
    results = []
    for plugins in (["locker", PLUGIN], [PLUGIN, "locker"]):
        blog.run(PLUGINS=plugins)
        assert not any(b"hush" in file.read_bytes() for file in blog.cache.iterdir())
        exported = blog.command("export", PLUGINS=plugins).stdout
        results.append((blog.pages(), exported))
    assert results[0] == results[1]
    assert (blog.listed("diary"), blog.listed("other")) == (["comet"], [])
    assert sorted(blog.page("diary")["terms"]) == ["망원경", "일기", "혜성"]

    blog.command("report", "-o", "output/report.html")
    for file in (*blog.cache.iterdir(), *blog.output.glob("*.html")):
        assert b"hush" not in file.read_bytes()
    assert "hush" not in exported


def kept(site):
    return b"".join(file.read_bytes() for file in site.cache.iterdir())


@pytest.mark.parametrize("unread", [{"status": "skip"}, {"date": "2024-02-30"}])
@pytest.mark.parametrize("locked", [{"password": "hushword"}, {}])
def test_a_file_that_gives_no_post_is_in_no_file_of_ours(blog, unread, locked):
    for name in ("a", "doc", "z"):  # some post is read after one of these
        blog.post(name, "hushbody", **unread, **locked)
    blog.command("export")
    assert b"hush" not in kept(blog)
    assert "망원경".encode("unicode_escape") in kept(blog)


@pytest.mark.parametrize(
    "change", ["delete", "delete all", "lock", "lock and fail", "lock, no cache", "edit"]
)
def test_a_build_takes_old_text_out_of_every_file(blog, change):
    blog.post("diary", "hushbody", "일기")
    blog.post("older", "secret", "일기", password="x")
    blog.command("export")
    assert b"hush" in kept(blog)
    if change == "edit":
        blog.post("diary", "harmless", "일기")
    elif change.startswith("lock"):
        blog.post("diary", "hushbody", "일기", password="x")
    else:
        for file in blog.content.glob("*" if change == "delete all" else "diary.md"):
            file.unlink()
    if "fail" in change:
        assert blog.run(check=False, RELATED_TFIDF_ANALYZER="nowhere:terms").returncode == 1
    else:
        blog.build(RELATED_TFIDF_CACHE="no cache" not in change)
    assert b"hush" not in kept(blog)


@pytest.mark.parametrize(
    "markup",
    [
        "<div hidden><h2>hushhead</h2><p hidden>hushbody</p></div>",
        '<p style="color: red; DISPLAY : none !important">hushbody</p>',
        "<span style='visibility:hidden'><a href='/hush'>hushbody</a></span>",
        "<pre>shown <span hidden=''>hushbody</span></pre>",
    ],
)
def test_hidden_text_is_not_read(blog, markup):
    blog.post("diary", f"{markup}\n\n<details><p style='--display: none'>folded</p></details>")
    exported = blog.command("export").stdout
    assert ("hush" in exported, b"hush" in kept(blog), "folded" in exported) == (False, False, True)
