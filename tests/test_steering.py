"""Pages, and the ways to keep a post off the lists."""

import json

import pytest
from conftest import JSON_PAGE, SAMPLES
from selectolax.lexbor import LexborHTMLParser


def page(site, slug="stews", **metadata):
    head = "".join(f"{key}: {value}\n" for key, value in {"slug": slug, **metadata}.items())
    site.write(f"pages/{slug}.md", f"Title: 찌개\n{head}\n냄비에 김치, 된장, 두부를 준비한다.\n")


def test_a_page_gets_a_list_and_changes_no_articles(blog):
    blog.build()
    before = blog.pages()
    page(blog)
    blog.write("../templates/page.html", JSON_PAGE.replace("article.", "page."))
    blog.build()
    assert sorted(blog.listed("pages/stews")) == ["doenjang", "kimchi"]
    assert "두부" in blog.page("pages/stews")["terms"]
    assert blog.pages() == before


@pytest.mark.parametrize("status", ["published", "hidden", "draft"])
def test_only_published_pages_are_offered_and_only_on_request(blog, status):
    page(blog, status=status)
    lists = blog.lists(RELATED_TFIDF_OFFER_PAGES=True)
    assert ("stews" in lists["kimchi"]) == (status == "published")


def test_pages_pin_and_are_pinned(blog):
    page(blog, related_posts="comet")
    blog.sample("docker", related_posts="stews")
    lists = blog.lists()
    assert (lists["stews"], lists["docker"], blog.warnings) == (["comet"], ["stews"], [])


def test_a_slug_of_both_an_article_and_a_page_means_the_article(blog):
    page(blog, "comet", related_posts="comet")
    blog.sample("docker", related_posts="comet, pages/comet.md")
    blog.write("../templates/page.html", "{{ page.related_posts[0].url }}")
    urls = [post.url for post in blog.build()["docker"].related_posts]
    assert (urls, blog.warnings) == (["comet.html", "pages/comet.html"], [])
    assert (blog.output / "pages/comet.html").read_text() == "comet.html"


def test_the_include_on_a_page(blog):
    page(blog, related_posts="comet")
    blog.write("../templates/page.html", '{% include "related_posts.html" %}')
    blog.build()
    html = LexborHTMLParser((blog.output / "pages/stews.html").read_bytes())
    assert [node.text() for node in html.css("h2, a")] == ["관련 글", "혜성"]


def test_export_keeps_pages_apart_from_posts(blog):
    page(blog)
    exported = json.loads(blog.command("export").stdout)
    assert {post["slug"] for post in exported["posts"]} == SAMPLES.keys()
    assert [each["slug"] for each in exported["pages"]] == ["stews"]


@pytest.mark.parametrize(
    ("metadata", "entries"),
    [
        ({"tags": "News, 국"}, ["tag:news"]),
        ({"tags": "CI/CD"}, ["TAG: ci/cd"]),
        ({"category": "Daily Life"}, ["Category:daily life"]),
        ({"tags": "Film Photo"}, ["tag:film-photo"]),
        ({"related_offered": "False"}, []),
    ],
)
def test_a_post_that_is_never_offered_keeps_its_list_and_can_be_pinned(blog, metadata, entries):
    blog.sample("doenjang", **metadata)
    blog.sample("comet", related_posts="doenjang")
    lists = blog.lists(RELATED_TFIDF_EXCLUDE=entries)
    assert (lists["kimchi"], lists["doenjang"], lists["comet"]) == ([], ["kimchi"], ["doenjang"])


def test_an_unclear_related_offered_gets_a_warning(blog):
    blog.sample("doenjang", related_offered="flase")
    blog.build()
    assert blog.warnings == ["doenjang.md: Related_offered must be true or false."]


def test_an_exclusion_that_matches_nothing_is_named_but_fails_no_build(blog):
    blog.settings["RELATED_TFIDF_EXCLUDE"] = ["tag:nwes", "comet.md"]
    message = "RELATED_TFIDF_EXCLUDE: 'tag:nwes' matches no post."
    for log in (blog.run("-v", "--fatal", "warnings").log, blog.command("export").stderr):
        assert message in log
        assert log.count("matches no post") == 1


# As much of more-categories as matters here; its release needs a package that it does not name.
MORE_CATEGORIES = """
from pelican import signals
from pelican.urlwrappers import Category
def nested(name, settings):
    category = Category(name, settings)
    steps = name.split("/")
    category.ancestors = [Category("/".join(steps[: n + 1]), settings) for n in range(len(steps))]
    return category
def split(generator, metadata):
    names = str(metadata["category"]).split(",")
    metadata["categories"] = [nested(name.strip(), generator.settings) for name in names]
    metadata["category"] = metadata["categories"][0]
def register():
    signals.article_generator_context.connect(split)
"""


@pytest.mark.parametrize(
    ("name", "listed"), [("Private", []), ("Tech", []), ("tech/docker", []), ("Te", ["doenjang"])]
)
def test_any_of_a_posts_categories_excludes_it(blog, name, listed):
    blog.write("../nesting.py", MORE_CATEGORIES)
    blog.sample("doenjang", category="Tech/Docker, Private")
    blog.settings["PLUGINS"].append("nesting")
    blog.run(RELATED_TFIDF_EXCLUDE=[f"category:{name}"])
    assert blog.listed("kimchi") == listed


@pytest.mark.parametrize("skip", ["linked", "series"])
def test_what_a_page_offers_already_can_be_skipped(blog, skip):
    body = "도커 이미지로 컨테이너를 만들어 서버에 배포한다. []({filename}compose.md)"
    blog.post("docker", body, "도커 입문", series="도커")
    blog.sample("compose", series="도커")
    blog.settings["RELATED_POSTS_MAX"] = 1
    assert blog.lists()["docker"] == ["compose"]
    blog.settings["RELATED_TFIDF_SKIP"] = [skip]
    lists = blog.lists()
    assert (lists["docker"], lists["compose"] == ["docker"]) == (["deploy"], skip == "linked")
    assert f'RELATED_TFIDF_SKIP has "{skip}"' in blog.command("explain", "docker", "compose").stdout
    assert "compose" not in blog.lists(RELATED_POSTS_MAX=9, RELATED_TFIDF_MIN_POSTS=9)["docker"]
    blog.post("docker", body, "도커 입문", series="도커", related_posts="compose, ...")
    assert blog.lists()["docker"] == ["compose"]


def test_evaluate_grades_the_posts_that_a_list_skips(blog):
    for slug in ("docker", "compose", "deploy"):
        blog.sample(slug, series="도커", category="ops")
    skipping = blog.command("evaluate", RELATED_TFIDF_SKIP=["series"]).stdout
    assert skipping == blog.command("evaluate").stdout


def test_with_no_maximum_the_report_still_previews_weaker_matches(blog):
    posts = blog.report(RELATED_POSTS_MAX=None, RELATED_TFIDF_MIN_SCORE=0.99)["posts"]
    assert len(next(post for post in posts if post["path"] == "docker.md")["picks"]) == 2
