import json

import pytest


def save_export(site, *options):
    site.write("../old.json", site.command("export", *options).stdout)


def diff(site, *arguments, **settings):
    return site.command("diff", *arguments, **settings).stdout.splitlines()


def test_with_no_change_it_is_one_line(blog):
    blog.post("secret", "도커", status="draft")
    save_export(blog, "--unpublished")
    (blog.content / "kimchi.md").rename(blog.content / "moved.md")
    assert diff(blog, "old.json") == ["Lists changed: 0 of 6."]


def test_a_new_post_and_a_deleted_one(blog):
    save_export(blog)
    blog.post("saturn", "망원경으로 밤하늘을 관측했다.", "[red]토성\x1b[2J")
    (blog.content / "doenjang.md").unlink()
    assert diff(blog, "old.json") == [
        "Lists changed: 2 of 5. Picks gained: 1; lost: 1. New posts: 1. Posts gone: 1.",
        *("", "[red]토성 [2J (saturn), new", "  + 혜성 (comet)"),
        *("", "된장찌개 (doenjang), gone"),
        *("", "혜성 (comet)", "  + [red]토성 [2J (saturn)"),
        *("", "김치찌개 (kimchi)", "  - 된장찌개 (doenjang)"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_releases_export_however_a_shell_saved_it(blog, encoding):
    def post(slug, *picks):
        own = {"path": f"{slug}.md", "slug": slug, "title": slug, "language": "ko"}
        pick = {"score": 0.3, "pinned": False, "terms": ["냄비"]}
        related = [{"path": f"{name}.md", "slug": name, **pick} for name in picks]
        return own | {"published": True, "top_terms": ["냄비"], "related": related}

    for slug in ("docker", "compose", "deploy"):
        (blog.content / f"{slug}.md").unlink()
    blog.write("pages/about.md", "Title: About\n\n냄비 두부")
    posts = [post("comet", "kimchi"), post("doenjang", "kimchi"), post("kimchi", "doenjang")]
    (blog.root / "old.json").write_text(json.dumps({"posts": posts}, ensure_ascii=False), encoding)
    shown = diff(blog, "old.json")
    assert shown[0] == "Lists changed: 1 of 4. Picks gained: 0; lost: 1."
    assert shown[2:] == ["혜성 (comet)", "  - 김치찌개 (kimchi)"]


@pytest.mark.parametrize(
    "tried",
    [
        {"RELATED_POSTS_MAX": 1, "RELATED_TFIDF_MIN_POSTS": 1},
        {"RELATED_TFIDF_OFFER_PAGES": True},
        {"RELATED_TFIDF_STOPWORDS": ["두부", "냄비"]},
        {"RELATED_TFIDF_WEIGHTING": "classic"},
    ],
)
def test_trying_a_setting_shows_what_setting_it_does_and_leaves_the_cache(blog, tried):
    blog.write("pages/about.md", "Title: About\n\n냄비 두부 김치")
    for slug in ("comet", "kimchi"):  # which only the default weighting reads
        blog.sample(slug, tags="주말")
    save_export(blog)
    cache = {file: file.read_bytes() for file in blog.cache.iterdir()}
    shown = diff(blog, "--try", *(f"{name}={json.dumps(value)}" for name, value in tried.items()))
    assert {file: file.read_bytes() for file in blog.cache.iterdir()} == cache
    assert shown == diff(blog, "old.json", **tried)
    assert len(shown) > 1


@pytest.mark.parametrize(
    "text",
    ["", "<html>", "[]", "null", '{"name": 1}', '{"posts": 3}', '{"posts": [{"path": 1}]}'],
)
def test_a_file_that_is_no_export(blog, text):
    blog.write("../old.json", text)
    done = blog.command("diff", "old.json", check=False)
    assert (done.returncode, done.log.count("\n")) == (1, 1)
    assert "old.json is not an export" in done.log


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give the file"),
        (["missing.json"], "No such file"),
        (["--try", "RELATED_TFIDF_MAX=3"], "nearest is RELATED_POSTS_MAX"),
        (["--try", "RELATED_TFIDF_ANALYZER=okt"], "needs JSON"),
        (["--try", "RELATED_TFIDF_MIN_SCORE=5"], "from 0 to 1"),
    ],
)
def test_wrong_arguments(blog, arguments, message):
    done = blog.command("diff", *arguments, check=False)
    assert (done.returncode > 0, message in done.log, "Traceback" in done.log) == (
        True,
        True,
        False,
    )


def test_trying_an_exclusion_that_matches_nothing_says_so(blog):
    done = blog.command("diff", "--try", 'RELATED_TFIDF_EXCLUDE=["tag:nope"]')
    assert "'tag:nope' matches no post" in done.stderr


def number(site, **paths):
    """Leave only these samples, in these files."""
    for file in site.content.iterdir():
        file.unlink()
    for slug, path in paths.items():
        site.sample(slug, path=f"{path}.md", date=f"2024-01-{len(slug):02}")


@pytest.mark.parametrize("paths", [("k4", "k5", "k6"), ("k4", "k3", "k5"), ("k5", "k3", "k4")])
def test_renumbered_files_are_the_same_posts(site, paths):
    number(site, kimchi="k3", doenjang="k4", comet="k5")
    save_export(site)
    number(site, **dict(zip(["kimchi", "doenjang", "comet"], paths, strict=True)))
    assert diff(site, "old.json") == ["Lists changed: 0 of 3."]


def test_a_post_that_takes_the_file_of_a_deleted_one(site):
    number(site, doenjang="k3", comet="k4", kimchi="k5")
    save_export(site)
    number(site, comet="k3", kimchi="k4", docker="k5")
    assert diff(site, "old.json") == [
        "Lists changed: 1 of 2. Picks gained: 0; lost: 1. New posts: 1. Posts gone: 1.",
        *("", "도커 입문 (docker), new"),
        *("", "된장찌개 (doenjang), gone"),
        *("", "김치찌개 (kimchi)", "  - 된장찌개 (doenjang)"),
    ]


def test_a_new_slug_and_renumbered_files_that_share_a_slug(blog):
    def write(first, second):
        blog.post("c", "망원경 밤하늘", "C++", path=first, save_as="cpp.html")
        blog.post("c", "apple", "C#", path=second, save_as="csharp.html")

    write("k3.md", "k4.md")
    save_export(blog)
    write("k4.md", "k3.md")
    blog.write("kimchi.md", (blog.content / "kimchi.md").read_text("utf-8").replace("kimchi", "k"))
    assert diff(blog, "old.json") == ["Lists changed: 0 of 8."]
