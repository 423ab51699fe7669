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
    site.post("slip", "pencil paper", related_posts="pencli")
    site.post("pencil", "pencil paper ruler")
    write_hub(site)
    site.post("off", "twin1 twin2 twin3", related_posts="false")
    site.post("shy", "twin1 twin2 twin3.", related_offered="no")
    site.post("open", "twin1 twin2 twin3!")
    return site


def write_hub(site):
    """Three posts that are close to one post, and to no other."""
    for n in (1, 2, 3):
        site.post(f"spoke{n}", f"hub{n} axle{n} own{n}x")
    site.post("hub", "hub1 axle1 hub2 axle2 hub3 axle3")


def paste(site, file, text, replaces, where):
    path = site.content / file
    source = path.read_text("utf-8-sig")
    if re.search(re.escape(text) + "(?!,)", source):  # another post's remedy has the same line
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


def links(site, **settings):
    """Every entry of every list in a build."""
    return {(name, slug) for name, slugs in site.lists(**settings).items() for slug in slugs}


def paste_all(site, **settings):
    """The line for each file. No list may lose anything by them."""
    before, offered = links(site, **settings), remedies(site.report(**settings))
    for _, _, remedy in offered:
        paste(site, **remedy)
    assert before <= links(site, **settings)
    return {remedy["file"]: remedy["text"] for _, _, remedy in offered}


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
    assert edited >= {"slip.md", "off.md", "hub.md"}
    expected = [("near-empty.md", "empty slug.md"), ("near1.md", "b/same.md"), ("near3.md", "c.md")]
    assert pins(after) >= {*expected, ("near2.md", "true.md"), ("near-trip.md", NFC)}


def test_a_remedy_works_alone(awkward, tmp_path):
    offered = remedies(awkward.report())
    for n, (path, kind, remedy) in enumerate(offered):
        if remedy["file"] in ("hub.md", "off.md", "slip.md"):
            site = Site(tmp_path / f"copy{n}")
            shutil.copytree(awkward.content, site.content, dirs_exist_ok=True)
            extra = {
                name: awkward.settings[name]
                for name in awkward.settings.keys() - site.settings.keys()
            }
            paste(site, **remedy)
            after = site.report(**extra, DEFAULT_LANG="en")["posts"]
            assert kind not in next(post for post in after if post["path"] == path)


def test_one_post_gets_at_most_two_new_pins(site):
    write_hub(site)
    line = paste_all(site, RELATED_TFIDF_MIN_SCORE=0.95)["hub.md"]
    assert line == "Related_posts: spoke1, spoke2, ..."


@pytest.mark.parametrize(
    ("settings", "new_pins"),
    [
        ({"RELATED_POSTS_MAX": 1}, 0),
        ({"RELATED_POSTS_MAX": 2}, 1),
        ({"RELATED_POSTS_MAX": 3}, 2),
        ({"RELATED_POSTS_MAX": 3, "RELATED_TFIDF_MIN_POSTS": 2}, 0),  # a filled pick would go
    ],
)
def test_a_pin_takes_only_a_free_place(site, settings, new_pins):
    write_hub(site)
    site.post("best", "rim tyre valve pump bell saddle chain")
    site.post("hub", "hub1 axle1 hub2 axle2 hub3 axle3 rim tyre valve pump bell saddle")
    for name in ("spoke1", "spoke2", "spoke3", "best"):  # so that only the hub's list can vary
        file = site.content / f"{name}.md"
        file.write_text("Related_posts: hub\n" + file.read_text())
    paste_all(site, RELATED_TFIDF_MIN_SCORE=0.4, **settings)
    matches = site.build(RELATED_TFIDF_MIN_SCORE=0.4, **settings)["hub"].related_matches
    assert "best" in [match.post.slug for match in matches]
    assert sum(match.pinned for match in matches) == new_pins


def test_no_remedy_undoes_related_offered(blog):
    """The post would take the place of others."""
    blog.sample("compose", related_offered="false")
    assert "compose.md" not in paste_all(blog, RELATED_POSTS_MAX=1)


@pytest.mark.parametrize(
    ("pins", "settings", "line"),
    [
        ("compse", {}, "compose"),
        ("kimchi, compse, ...", {}, "kimchi, compose, ..."),
        ("compose, compse", {}, "compose"),
        ("kimchi, compost-tips", {}, "kimchi"),
        ("compose2, kimchi, gone, ...", {}, "kimchi, ..."),
        ("gone", {}, "true"),
        ("gone, ...", {}, "true"),
        ("deploy, kimchy", {}, "deploy"),  # its score is 0
        ("kimchi, compse", {"RELATED_TFIDF_EXCLUDE": ["compose.md"]}, "kimchi"),
        ("compse, ...", {"RELATED_POSTS_MAX": 1}, "compose, ..."),  # it has that place already
        ("deplyo, ...", {"RELATED_POSTS_MAX": 1}, "true"),
    ],
)
def test_a_pin_to_no_post_goes_unless_it_is_a_typo_for_a_good_pin(blog, pins, settings, line):
    blog.sample("docker", related_posts=pins)
    assert paste_all(blog, **settings)["docker.md"] == f"Related_posts: {line}"
    assert blog.warnings == []


def test_a_pin_to_a_post_of_another_subsite_stays(blog):
    blog.post("english", "apple", lang="en")
    blog.sample("docker", related_posts="english, gone, ...")
    data = blog.report(
        PLUGINS=["i18n_subsites", PLUGIN],
        I18N_SUBSITES={"en": {}},
        I18N_UNTRANSLATED_ARTICLES="remove",
    )
    assert [edit["text"] for _, _, edit in remedies(data)] == ["Related_posts: english, ..."]


@pytest.mark.parametrize("plugins", [[PLUGIN], ["yaml_metadata", PLUGIN]])
@pytest.mark.parametrize("kind", SYNTAXES)
def test_a_near_duplicate_gets_a_line_in_its_syntax(blog, kind, plugins):
    body = " ".join(f"word{n}" for n in range(15))
    for slug in ("first", "second"):
        text = SYNTAXES[kind].format(slug=slug, line="", body=f"{body} {body} {slug}")
        blog.write(f"{slug}.{kind}", text.replace(f"{slug}x", "Notes"))
    blog.settings["PLUGINS"] = plugins

    def offered():
        groups = (post["duplicates"] or {} for post in blog.report()["posts"])
        return [other["remedy"] for group in groups for other in group.get("alike", ())]

    (remedy,) = offered()
    assert remedy["file"] == f"first.{kind}"
    paste(blog, **remedy)
    lists = blog.lists()
    assert (lists["first"], lists["second"], blog.warnings) == (["second"], [], [])
    assert offered() == [None]


@pytest.mark.parametrize(
    "twin", [{}, {"date": "2020-01-01"}, {"body": "island boat kayak", "related_posts": "gone"}]
)
def test_of_a_file_that_is_stored_twice_only_the_kept_one_has_advice(site, twin):
    site.post("trip", "island ferry", path=NFC, save_as="kept.html")
    site.post("trip", **{"body": "island ferry", **twin}, path=NFD, save_as="twin.html")
    if len(list(site.content.iterdir())) < 2:
        pytest.skip("this file system takes the two names for one")
    site.post("near", "island ferry boat")
    data = site.report(RELATED_TFIDF_MIN_SCORE=0.95)
    numbers = {post["path"]: number for number, post in enumerate(data["posts"])}
    kept, other, near = (data["posts"][numbers[path]] for path in (NFC, NFD, "near.md"))
    assert kept["duplicates"] == {"namesakes": [{"post": numbers[NFD], "remedy": None}]}
    assert not other["duplicates"]
    assert not other.keys() & {"empty", "unseen", "ignored"}
    assert "gone" not in kept["empty"]["reason"]
    assert near["unseen"]["remedy"]["file"] == NFC
    assert [miss[0] for miss in near["empty"]["misses"]] == [numbers[NFC]]
    assert NFD not in {remedy["file"] for _, _, remedy in remedies(data)}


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


def test_of_a_file_with_two_names_lists_offer_the_one_that_is_kept(blog):
    for path, year in ((NFC, 2024), (NFD, 2020)):
        blog.post("trip", "망원경 밤하늘", path=path, save_as=f"{year}.html", date=f"{year}-01-01")
    if len(list(blog.content.iterdir())) < 8:
        pytest.skip("this file system takes the two names for one")
    assert [post.save_as for post in blog.build()["comet"].related_posts] == ["2024.html"]
