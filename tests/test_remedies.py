"""Every remedy in the report does what it says, when it is pasted where it says."""

import re
import shutil
import unicodedata

import pytest
from conftest import PLUGIN, Site

NFC, NFD = (unicodedata.normalize(form, "여행.md") for form in ("NFC", "NFD"))
SYNTAXES = {
    "md": "Title: {slug}x\nDate: 2024-01-01\nSlug: {slug}\n{line}\n{body}\n",
    "markdown": "\ufeff---\ntitle: {slug}x\ndate: 2024-01-01\nslug: {slug}\n{line}---\n\n{body}\n",
    "rst": "{slug}x\n################\n\n:date: 2024-01-01\n:slug: {slug}\n{line}\n{body}\n",
    "html": '<html><head><title>{slug}x</title><meta name="date" content="2024-01-01">'
    '<meta name="slug" content="{slug}">{line}</head><body>{body}</body></html>',
}
PINS = {
    "md": "Related-posts: {},\n    ...\n",
    "markdown": "related_posts: [{}, ...]\n",
    "rst": ":related_posts:\n  - {}\n  - ...\n",
    "html": '<meta content="{}, ..." name="related_posts" />',
}


@pytest.fixture
def awkward(site):
    """Pairs of posts that are close, but under the minimum."""
    site.settings |= {"RELATED_TFIDF_MIN_SCORE": 0.95, "DEFAULT_LANG": "en"}
    site.settings["ARTICLE_SAVE_AS"] = "{path}.out"
    site.settings["ARTICLE_TRANSLATION_ID"] = None
    site.post("anchor", "alone")
    for kind, form in SYNTAXES.items():
        for slug, line in {
            f"bare{kind}": "",
            f"pinning{kind}": PINS[kind].format("anchor"),
        }.items():
            text = form.format(slug=slug, line=line, body=f"topic{slug} more{slug}")
            site.write(f"{slug}.{kind}", text.replace("\n", "\r\n") if line else text)
            site.post(f"near_{slug}_", f"topic{slug} more{slug} own")
    odd = [("same", "a/same.md"), ("same", "b/same.md"), ("true", "true.md"), ("a,b", "c.md")]
    for n, (slug, path) in enumerate(odd):
        site.post(slug, f"odd{n} word{n}", path=path)
        site.post(f"near{n}", f"odd{n} word{n} own{n}")
    site.write("empty slug.md", "Title: ???\nDate: 2024-01-01\n\nnameless nobody")
    site.post("near-empty", "nameless nobody else1")
    for path in (NFC, NFD):
        site.post("trip", "island ferry", path=path)
    site.post("near-trip", "island ferry boat")
    site.post("slip", "pencil", related_posts="anchr")
    for n in (1, 2, 3):  # all three are nearest to one post
        site.post(f"spoke{n}", f"hub{n} axle{n} own{n}x")
    site.post("hub", "hub1 axle1 hub2 axle2 hub3 axle3")
    site.post("off", "twin1 twin2 twin3", related_posts="false")
    site.post("shy", "twin1 twin2 twin3.", related_offered="no")
    site.post("open", "twin1 twin2 twin3!")
    return site


def paste(site, file, text, replaces, where):
    path = site.content / file
    source = path.read_text("utf-8-sig")
    if text in source:  # another post's remedy has the same line
        return
    if replaces:
        assert source.count(replaces) == 1
        edited = source.replace(replaces, text)
    else:
        places = {
            "as the first line": (r"\A", f"{text}\n"),
            "below the opening ---": (r"(?<=\A---\n)", f"{text}\n"),
            "above the first line of metadata": (r"(?m)^(?=:\w+:)", f"{text}\n"),
            "just before </head>": (r"(?=</head>)", text),
        }
        pattern, added = places[where]
        edited = re.sub(pattern, lambda _: added, source, count=1)
    path.write_text(edited, "utf-8")


def remedies(data):
    kinds = ("empty", "unseen", "ignored")
    boxes = ((post, kind, post[kind]) for post in data["posts"] for kind in kinds if kind in post)
    return [(post["path"], kind, box["remedy"]) for post, kind, box in boxes if box["remedy"]]


def pins(data):
    posts = data["posts"]
    return {(post["path"], posts[other]["path"]) for post in posts for other, *_ in post["pins"]}


@pytest.mark.parametrize("plugins", [[PLUGIN], ["yaml_metadata", PLUGIN]])
def test_all_remedies_pasted_together_work(awkward, plugins):
    before = awkward.report(PLUGINS=plugins)
    offered = remedies(before)
    for _, _, remedy in offered:
        paste(awkward, **remedy)
    after = awkward.report(PLUGINS=plugins)

    posts = {post["path"]: post for post in after["posts"]}
    assert posts.keys() == {post["path"] for post in before["posts"]}
    assert [(path, kind) for path, kind, _ in offered if kind in posts[path]] == []
    assert pins(before) < pins(after)
    assert not any("ignored" in post for post in posts.values())
    edited = {remedy["file"] for _, _, remedy in offered}
    assert edited >= {f"{name}{kind}.{kind}" for kind in SYNTAXES for name in ("bare", "pinning")}
    assert edited >= {"slip.md", "off.md", "shy.md", "hub.md"}
    expected = [("near-empty.md", "empty slug.md"), ("near1.md", "b/same.md"), ("near3.md", "c.md")]
    assert pins(after) >= {*expected, ("near2.md", "true.md"), ("near-trip.md", NFC)}


def test_a_remedy_works_alone(awkward, tmp_path):
    offered = remedies(awkward.report())
    for n, (path, kind, remedy) in enumerate(offered):
        if remedy["file"] in ("hub.md", "off.md", "shy.md", "slip.md"):
            site = Site(tmp_path / f"copy{n}")
            shutil.copytree(awkward.content, site.content, dirs_exist_ok=True)
            own = {
                name: awkward.settings[name]
                for name in awkward.settings.keys() - site.settings.keys()
            }
            paste(site, **remedy)
            after = site.report(**own, DEFAULT_LANG="en")["posts"]
            assert kind not in next(post for post in after if post["path"] == path)


def test_a_mistyped_pin_is_named_with_the_nearest_name(blog):
    blog.sample("comet", related_posts="kimchy")
    blog.sample("docker", related_posts="deploy, zzzzzz")
    posts = {post["path"]: post for post in blog.report()["posts"]}
    assert re.search("'kimchy' is no post.*'kimchi'", posts["comet.md"]["empty"]["reason"])
    assert (
        "zzzzzz" in posts["docker.md"]["ignored"]["reason"],
        posts["docker.md"]["ignored"]["remedy"],
    ) == (True, None)


@pytest.mark.parametrize(
    ("metadata", "settings"),
    [({"lang": "en"}, {}), ({}, {"RELATED_TFIDF_EXCLUDE": ["*"]}), ({"status": "draft"}, {})],
)
def test_no_pin_is_offered_against_the_authors_own_rules(blog, metadata, settings):
    blog.sample("doenjang", **metadata)
    files = {remedy["file"] for _, _, remedy in remedies(blog.report(**settings))}
    assert not files & {"kimchi.md", "doenjang.md"}


@pytest.mark.parametrize("name", [NFC, NFD, "trip"])
def test_a_pin_to_a_file_that_is_stored_under_two_forms_of_its_name(blog, name):
    for n, path in enumerate((NFC, NFD)):
        blog.post("trip", "바다", path=path, save_as=f"trip{n}.html")
    if len(list(blog.content.iterdir())) < 8:
        pytest.skip("this file system takes the two names for one")
    blog.sample("comet", related_posts=name)
    assert [post.save_as for post in blog.build()["comet"].related_posts] == ["trip0.html"]
    assert blog.warnings == []


def test_a_pin_to_a_draft_is_no_slip(blog):
    blog.post("doenjang2", status="draft")
    blog.sample("kimchi", related_posts="doenjang2")
    lines = {edit["text"] for path, _, edit in remedies(blog.report()) if path == "kimchi.md"}
    assert lines == {"Related_posts: doenjang2, ..."}
