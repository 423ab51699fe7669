"""RELATED_TFIDF_MIN_POSTS."""

import json

import pytest


def matches(site, slug, **settings):
    return [(m.post.slug, m.filled) for m in site.build(**settings)[slug].related_matches]


def test_weaker_matches_come_first_then_shared_labels_then_the_newest(blog):
    blog.sample("kimchi", category="food", related_exclude="compose")
    blog.post("faint", "김치 " + " ".join(f"word{n}" for n in range(200)), date="2019-01-01")
    blog.post("cake", "flour", category="food", date="2020-01-01")
    blog.sample("comet", date="2025-01-01")
    blog.sample("compose", date="2026-01-01")
    assert matches(blog, "kimchi") == [("doenjang", False)]
    filled = [("doenjang", False), ("faint", True), ("cake", True), ("comet", True)]
    assert matches(blog, "kimchi", RELATED_TFIDF_MIN_POSTS=4) == filled
    assert matches(blog, "kimchi", RELATED_TFIDF_MIN_POSTS=4, RELATED_POSTS_MAX=2) == filled[:2]
    scores = [m.score for m in blog.build(RELATED_TFIDF_MIN_POSTS=4)["kimchi"].related_matches]
    assert scores[0] > scores[1] > scores[2] == 0


@pytest.mark.parametrize(
    ("metadata", "settings"),
    [
        ({"status": "draft"}, {}),
        ({"status": "hidden"}, {}),
        ({"lang": "en"}, {}),
        ({"related_offered": "false"}, {}),
        ({"tags": "news"}, {"RELATED_TFIDF_EXCLUDE": ["tag:news"]}),
        ({"category": "sky"}, {"RELATED_POSTS_SKIP_SAME_CATEGORY": True}),
    ],
)
def test_every_rule_holds_for_them(blog, metadata, settings):
    blog.sample("comet", category="sky")
    blog.post("newest", "apple", date="2025-01-01", **metadata)
    blog.sample("comet", path="own-copy.md", save_as="own-copy.html", date="2025-01-01")
    blog.sample("kimchi", path="copy.md", save_as="copy.html", date="2025-01-01")
    blog.write("pages/about.md", "Title: About\n\nMe")
    listed = blog.lists(RELATED_TFIDF_MIN_POSTS=9, RELATED_POSTS_MAX=9, **settings)["comet"]
    assert sorted(listed) == ["compose", "deploy", "docker", "doenjang", "kimchi"]


def test_exact_pins_stay_exact(blog):
    blog.sample("comet", related_posts="kimchi")
    blog.sample("kimchi", related_posts="false")
    blog.sample("doenjang", related_posts="comet, ...")
    lists = blog.lists(RELATED_TFIDF_MIN_POSTS=3)
    assert (lists["comet"], lists["kimchi"]) == (["kimchi"], [])
    assert lists["doenjang"] == ["comet", "kimchi", "compose"]


def test_a_series_does_not_fill_a_list_while_other_posts_remain(blog):
    for n in range(1, 5):
        blog.post(f"part{n}", f"word{n}", f"제주 {n}편", date=f"2025-01-0{n}")
    assert blog.lists(RELATED_TFIDF_MIN_POSTS=3)["comet"] == ["part4", "part3", "compose"]


def test_the_command_says_which_they_are(blog):
    blog.settings["RELATED_TFIDF_MIN_POSTS"] = 2
    posts = {post["slug"]: post for post in json.loads(blog.command("export").stdout)["posts"]}
    assert [pick["filled"] for pick in posts["kimchi"]["related"]] == [False, True]
    assert "only to fill the list" in blog.command("explain", "kimchi", "comet").stdout
    assert "혜성 (filled)" in blog.command("show", "kimchi").stdout


def test_parts_of_a_series_that_match_come_before_a_post_that_does_not(blog):
    for n in range(1, 5):
        words = " ".join(f"word{n}x{other}" for other in range(100))
        blog.post(f"part{n}", f"{words} 망원경", f"제주 {n}편")
    found = blog.build(RELATED_TFIDF_MIN_POSTS=4)["comet"].related_matches
    assert [(m.post.slug[:4], m.filled, m.score > 0) for m in found] == [("part", True, True)] * 4


def test_the_post_that_shares_the_most_labels_fills_first(blog):
    blog.sample("comet", category="sky", tags="alpha")
    blog.post("one-label", "apple", category="sky", date="2025-01-01")
    blog.post("two-labels", "brick", category="sky", tags="alpha", date="2020-01-01")
    # A field weight this small leaves the tag a label, and its posts no match.
    lists = blog.lists(RELATED_TFIDF_MIN_POSTS=2, RELATED_TFIDF_FIELDS={"tags": 1e-15})
    assert lists["comet"] == ["two-labels", "one-label"]
