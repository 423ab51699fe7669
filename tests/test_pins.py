import unicodedata

import pytest


@pytest.mark.parametrize(
    "value",
    [
        "kimchi, comet",
        "kimchi\n    comet",
        "kimchi,\nRelated_posts: comet, kimchi,",
        "kimchi.md; {filename}/comet.md",
        "[kimchi，'comet']",
        "kimchi, docker, comet",
    ],
)
def test_pins_are_the_whole_list_in_order(blog, value):
    blog.sample("docker", related_posts=value)
    assert blog.lists()["docker"] == ["kimchi", "comet"]
    assert blog.warnings == []


@pytest.mark.parametrize("more", ["...", "…"])
def test_dots_fill_the_list_up(blog, more):
    best, second = blog.build()["docker"].related_matches
    blog.sample("docker", related_posts=f"comet, {second.post.slug}, {more}")
    matches = blog.build()["docker"].related_matches
    assert [(match.post.slug, match.score, match.pinned) for match in matches] == [
        ("comet", 0, True),
        (second.post.slug, second.score, True),
        (best.post.slug, best.score, False),
    ]


@pytest.mark.parametrize("key", ["related_posts", "related-posts"])
@pytest.mark.parametrize("value", ["", "[]", "False"])
def test_empty_pins_mean_no_list(blog, key, value):
    blog.sample("docker", **{key: value})
    lists = blog.lists()
    assert (lists["docker"], blog.warnings) == ([], [])
    assert "docker" in lists["compose"]


def test_pins_pass_the_maximum_and_every_filter(blog):
    blog.sample("kimchi", lang="en")
    blog.sample("docker", related_posts="kimchi, comet, ...", related_exclude="comet")
    lists = blog.lists(
        RELATED_POSTS_MAX=1, RELATED_TFIDF_EXCLUDE=["*"], RELATED_POSTS_SKIP_SAME_CATEGORY=True
    )
    assert lists["docker"] == ["kimchi", "comet"]


def test_an_exclusion_frees_its_place(blog):
    best, second = blog.lists()["docker"]
    blog.sample("docker", related_exclude=best)
    lists = blog.lists(RELATED_POSTS_MAX=1)
    assert (lists["docker"], lists[best]) == ([second], ["docker"])


def test_rest_and_html_metadata(blog):
    blog.write(
        "a.rst",
        "두부\n####\n\n:date: 2024-01-01\n:related_posts: comet,\n  docker\n  ...\n"
        ":related_exclude:\n  - kimchi\n  - compose\n",
    )
    blog.write("none.rst", "두부\n####\n\n:slug: n\n:date: 2024-01-01\n:related_posts:\n")
    metas = [
        ("date", "2024-01-01"),
        ("related_posts", "comet, deploy"),
        ("related_posts", "docker"),
    ]
    head = "".join(f'<meta name="{name}" content="{value}">' for name, value in metas)
    blog.write("b.html", f"<html><head><title>B</title>{head}</head><body></body></html>")
    lists = blog.lists()
    assert lists["a"][:2] == ["comet", "docker"]
    assert set(lists["a"][2:]) == {"doenjang", "n"}
    assert (lists["b"], lists["none"]) == (["comet", "deploy", "docker"], [])


def test_yaml_metadata_even_with_the_old_plugin_enabled(blog):
    values = {"many": "\n  - comet\n  - 2024", "number": "2024", "off": "false", "empty": "[]"}
    for slug, value in values.items():
        head = f"title: 도커\nslug: '{slug}'\ndate: 2024-01-01\nrelated_posts: {value}"
        blog.write(f"{slug}.md", f"---\n{head}\n---\n\n도커\n")
    blog.post("2024")
    blog.run(PLUGINS=["yaml_metadata", "related_posts", *blog.settings["PLUGINS"]])
    assert [blog.listed(slug) for slug in values] == [["comet", "2024"], ["2024"], [], []]


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_hangul_paths_match_composed_or_not(blog, stored, typed):
    blog.post("trip", path=unicodedata.normalize(stored, "[여행]/제주 ㅋㅋ.md"))
    blog.sample("docker", related_posts=unicodedata.normalize(typed, "[여행]\\제주 ㅋㅋ.md"))
    assert blog.lists()["docker"] == ["trip"]


def test_wrong_pins_are_left_out_with_a_warning_on_every_build(blog):
    blog.sample("comet", status="draft")
    blog.post("c", path="c1.md", save_as="c1.html")
    blog.post("c", path="c2.md", save_as="c2.html")
    blog.sample("docker", related_posts="kimchy, comet, c, deploy", related_exclude="compse")
    for analysed in (7, 0):
        assert blog.lists()["docker"] == ["deploy"]
        assert blog.analysed == analysed
        unknown, unpublished, ambiguous, excluded = blog.warnings
        assert all(warning.startswith("docker.md: ") for warning in blog.warnings)
        assert "nearest is 'kimchi'" in unknown
        assert "'comet' is not published" in unpublished
        assert "c1.md, c2.md" in ambiguous
        assert "nearest is 'compose'" in excluded


@pytest.mark.parametrize("value", ["true", "True"])
def test_true_means_the_automatic_list(blog, value):
    blog.sample("kimchi", related_posts=value)
    assert (blog.lists()["kimchi"], blog.warnings) == (["doenjang"], [])


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("travel-tpis", "travel-tips"),
        ("travel-tip", "travel-tips"),
        ("travvel-tips", "travel-tips"),
        ("Travel_Tips", "travel-tips"),
        ("traveltips", "travel-tips"),
        ("travel-tps.md", "travel-tips.md"),
        ("김치찌개", "kimchi"),
        ("python-tips", None),
        ("python-tips.md", None),
        ("travel", None),
        ("trip-2023", None),
        ("trip-202", None),
        ("part-vii", None),
        ("learn-c", None),
        ("baking", None),  # as near to "biking" as to "making"
        ("comets", None),  # a draft
        ("???", None),
    ],
)
def test_a_warning_suggests_a_name_only_for_a_plain_typo(blog, typed, hint):
    for slug in ("travel-tips", "trip-2024", "part-viii", "learn-r", "biking", "making"):
        blog.post(slug)
    blog.post("comets", status="draft")
    blog.sample("docker", related_posts=typed)
    blog.build()
    (warning,) = blog.warnings
    assert warning.startswith(f"docker.md: Related_posts: {typed!r} is no")
    assert warning.partition("so it is ignored.")[2] == (f" The nearest is {hint!r}." * bool(hint))
