"""What the formula's reference takes as given: links, labels, series and copies as people write."""

import pytest
from conftest import SAMPLES


def score(site, one="kimchi", other="doenjang", **settings):
    matches = site.build(RELATED_TFIDF_MIN_SCORE=0, **settings)[one].related_matches
    return next((match.score for match in matches if match.post.slug == other), 0)


@pytest.mark.parametrize(
    ("href", "counts"),
    [
        ("{filename}../doenjang.md", True),
        ("{filename}/doenjang.md#top", True),
        ("../doenjang/", True),
        ("/blog/2024/doenjang/index.html", True),
        ("https://me.example/blog/2024/doenjang?from=a", True),
        ("http://www.me.example/blog/2024/doenjang/", True),
        ("https://old.example/2024/doenjang/", True),
        ("https://you.example/doenjang/", False),
        ("https://me.example/blog/12024/doenjang/", False),
        ("/blog/tag/doenjang/", False),
    ],
)
@pytest.mark.parametrize("site_url", ["", "https://me.example/blog"])
def test_each_way_to_link_to_a_post(blog, href, counts, site_url):
    blog.settings |= {"SITEURL": site_url, "ARTICLE_URL": "{date:%Y}/{slug}/"}
    (blog.content / "kimchi.md").unlink()
    title, body = SAMPLES["kimchi"]
    blog.post("kimchi", body, title, path="food/kimchi.md")
    before = score(blog)
    blog.post("kimchi", f"{body} []({href})", title, path="food/kimchi.md")
    assert (score(blog) > before + 0.05) == counts


@pytest.mark.parametrize(
    "href",
    ["/tag/doenjang.html", "/blog/category/doenjang.html", "https://git.example/me/doenjang"],
)
def test_a_listing_or_a_repository_is_not_the_post_of_its_name(blog, href):
    before = score(blog)
    blog.post("kimchi", f"{SAMPLES['kimchi'][1]} []({href})", SAMPLES["kimchi"][0])
    assert score(blog) == before


def is_linked(site, href, others=(), **settings):
    """Whether a link from kimchi to `href` is evidence, on a site whose index links to `others`."""
    site.post("index", "".join(f"[]({other})" for other in others))
    site.sample("kimchi")
    before = score(site, **settings)
    site.post("kimchi", f"{SAMPLES['kimchi'][1]} []({href})", SAMPLES["kimchi"][0])
    return score(site, **settings) > before


def under(base, slugs="docker compose deploy"):
    return [f"{base}/{slug}/" for slug in slugs.split()]


@pytest.mark.parametrize(
    ("base", "others", "counts"),
    [
        ("https://pypi.example/project", [], False),
        ("https://you.example", [], False),
        ("https://you.example", under("https://me.example"), False),
        ("https://pypi.example/project", under("https://pypi.example/project", "docker"), False),
        ("https://pypi.example/p", under("https://pypi.example/p", "docker comet a b c d"), False),
        ("https://me.example/books", under("https://me.example"), False),
        ("/books", under(""), False),
        ("/blog", [], True),
        ("http://WWW.me.example/blog", under("https://me.example/blog"), True),
        ("//me.example", under("https://me.example") + under("//me.example/a", "b c d e f"), True),
        ("//old.example", under("//me.example") + under("//old.example", "comet docker"), True),
    ],
)
def test_a_sites_own_host_and_prefix_show_in_its_links(blog, base, others, counts):
    assert is_linked(blog, f"{base}/doenjang/", others, ARTICLE_URL="{slug}/") == counts


def test_once_a_sites_host_shows_a_date_proves_no_other(blog):
    mine = under("https://me.example/2024")
    assert not is_linked(
        blog, "https://you.example/2024/doenjang/", mine, ARTICLE_URL="2024/{slug}/"
    )


def test_a_drafts_links_make_no_host_the_sites(blog):
    links = "".join(f"[]({href})" for href in under("https://you.example"))
    blog.post("draft", links, status="draft")
    assert not is_linked(blog, "https://you.example/doenjang.html")


PROSE = " ".join(f"word{n}" for n in range(40))


@pytest.mark.parametrize(
    ("line", "is_read"),
    [
        ("- [망원경 관측]({filename}comet.md)", False),
        ("1. **[망원경. 관측](/comet.html)** (2024-01-01)\n    - 더 읽기", False),
        ("더 읽기  \n→ [망원경 관측](comet.html)", False),
        ("<table><tr><td><a href='/comet.html'>망원경 관측</a></td></tr></table>", False),
        ("See also: [망원경 관측](/comet.html)", False),
        ("어제 다녀온 [망원경 관측](/comet.html)", True),
        ("- [망원경 관측](https://you.example/sky)", True),
        ("- [망원경 관측]({filename}comet.md)을 다녀왔다", True),
    ],
)
def test_a_line_that_only_links_to_a_post_gives_no_terms(blog, line, is_read):
    blog.post("kimchi", f"{PROSE}\n\n{line}")
    assert (score(blog, other="comet") > 0) == is_read


def test_a_list_of_links_is_still_evidence_and_an_index_keeps_its_terms(blog):
    item = "\n\n- [망원경 밤하늘 관측]({filename}comet.md)"
    blog.post("kimchi", f"{PROSE} 꼬리{item}")
    assert "One links to the other" in blog.command("explain", "kimchi", "comet").stdout
    blog.post("index", f"목록{item}")
    assert "망원경" in blog.build()["index"].top_terms


def test_a_real_post_is_no_index_however_long_its_list_of_links(blog):
    blog.post("kimchi", f"{PROSE}\n\n" + "- [망원경 밤하늘 관측]({filename}comet.md)\n" * 30)
    assert score(blog, other="comet") == 0


def test_a_changed_url_reaches_the_cached_lists(blog):
    blog.post("kimchi", "냄비 두부 [](/food-doenjang.html)")
    assert score(blog) < score(blog, ARTICLE_URL="food-{slug}.html")


def test_a_changed_category_slug_reaches_the_cached_lists(blog):
    blog.settings["ARTICLE_URL"] = "{category}/{slug}.html"
    blog.sample("doenjang", category="stew")
    blog.post("kimchi", "냄비 두부 [](/food/doenjang.html)")
    assert score(blog) < score(blog, CATEGORY_REGEX_SUBSTITUTIONS=[("stew", "food")])


def test_no_evidence_relates_posts_that_share_no_term(blog):
    blog.post("comet", "망원경 [](/kimchi.html)", category="같음", series="하나")
    blog.sample("kimchi", category="같음", series="하나")
    assert score(blog, other="comet") == 0


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("요리", True),
        ("6502", True),
        ("3.12", True),
        ("42", True),
        ("08", False),
        ("2018-08", False),
        ("2018년 8월", False),
    ],
)
def test_a_category_counts_unless_it_is_a_date(blog, name, counts):
    before = score(blog)
    blog.sample("kimchi", category=name)
    blog.sample("doenjang", category=name)
    assert (score(blog) > before) == counts


def test_one_shared_word_is_seldom_enough(blog):
    blog.post("flat", "Kisten, Möbel, Küche, Keller und Umzug", "Wohnung")
    blog.post("blog", "Server, Domain, Datenbank, Theme und Umzug", "Hosting")
    assert blog.lists(DEFAULT_LANG="de")["flat"] == []


TITLES = [
    "제주 자전거 여행 {}편",
    "Go 입문 ({0}): 주제{0}",
    "Weekly Digest 2019-0{}",
    "Learning Rust, Part {0} - topic{0}",
    "2019년 {}월 회고",
    "Sourdough Pt-{0} topic{0}",
    "Sourdough pt {0} - topic{0}",
]


def write_series(site, title, **metadata):
    for n in range(1, 8):
        site.post(f"part{n}", f"word{n} 해안 바람 숙소", title.format(n), **metadata)
    for n in range(3):
        site.post(f"trip{n}", f"own{n} 해안 바람 숙소", "-")


@pytest.mark.parametrize(
    ("title", "metadata"), [*((title, {}) for title in TITLES), ("name{}", {"series": "제주"})]
)
def test_a_series_takes_two_places_and_its_nearest_parts_come_first(blog, title, metadata):
    write_series(blog, title, **metadata)
    if metadata:
        for n in range(1, 8):
            blog.post(f"part{n}", f"word{n} 해안 바람 숙소", series="제주", series_index=n)
    lists = blog.lists(RELATED_TFIDF_MIN_SCORE=0.01)
    assert [slug for slug in lists["part7"] if "part" in slug] == ["part6", "part5"]
    assert len(lists["part7"]) == 5


def test_digests_named_by_month_are_a_series_and_the_month_is_no_term(blog):
    for n, month in enumerate(["January", "February", "March", "April"]):
        blog.post(f"d{n}", f"word{n}", f"Weekly Digest: {month} 5, 2019", date=f"2019-0{n + 1}-05")
    blog.post("other", "weekly digest")
    article = blog.build(RELATED_POSTS_MAX=3, RELATED_TFIDF_MIN_SCORE=0)["d0"]
    assert sorted(post.slug for post in article.related_posts) == ["d1", "d2", "other"]
    assert "January" not in " ".join(article.top_terms)


def test_more_parts_fill_a_list_that_has_no_other_match(blog):
    write_series(blog, TITLES[0])
    lists = blog.lists(RELATED_TFIDF_EXCLUDE=["trip*"])
    assert lists["part7"] == ["part6", "part5", "part4", "part3", "part2"]


def test_pins_pass_the_series_limit(blog):
    write_series(blog, TITLES[0])
    blog.post("part7", "해안 바람", TITLES[0].format(7), related_posts="part1, part2, part3, ...")
    assert blog.lists()["part7"] == ["part1", "part2", "part3", "part6", "part5"]


def test_titles_that_differ_in_a_version_and_more_are_no_series(blog):
    for n, title in enumerate(["Python 2: unicode", "Python 3: asyncio", "Python 3 tips"]):
        blog.post(f"py{n}", f"word{n}", title)
    blog.post("snake", "Python own1 own2 own3")
    lists = blog.lists(RELATED_TFIDF_SERIES_MAX=0, RELATED_POSTS_MAX=2, RELATED_TFIDF_MIN_SCORE=0)
    assert sorted(lists["py2"]) == ["py0", "py1"]


LONG = " ".join(f"word{n}" for n in range(80))


def test_a_revised_post_is_offered_in_place_of_the_old_one_and_on_it(blog):
    blog.post("old", LONG, "냄비 요리", date="2015-01-01")
    blog.post("revised", f"{LONG} update", "냄비 요리", date="2020-01-01")
    blog.post("repost", LONG, "냄비 요리", date="2022-01-01")
    blog.post("near", LONG[:200], "냄비")
    versions = {"old", "revised", "repost"}
    offered = {name: versions.intersection(listed) for name, listed in blog.lists().items()}
    assert [offered[name] for name in ("near", "old", "repost")] == [{"revised"}] * 3
    assert offered["revised"] == set()
    assert "earlier version of revised.md" in blog.command("explain", "near", "old").stdout
    assert "old" in blog.lists(RELATED_TFIDF_EXCLUDE=["revised.md"])["near"]


@pytest.mark.parametrize("title", ["냄비 요리", "다른 제목"])
def test_copies_are_offered_once_and_not_to_each_other(blog, title):
    body = LONG
    blog.post("first", LONG, "냄비 요리", date="2020-01-01")
    blog.post("copy", body, title)
    blog.post("near", LONG[:200], "냄비")
    blog.post("draft", LONG, "냄비 요리", status="draft")
    lists = blog.lists()
    assert not {"first", "copy"} & {*lists["first"], *lists["copy"]}
    assert [slug for slug in lists["near"] if slug in ("first", "copy")] == ["first"]
    assert lists["draft"][0] == "first"
    blog.post("copy", body, title, related_posts="first")
    assert blog.lists()["copy"] == ["first"]


def test_one_title_and_one_short_sentence_make_copies(blog):
    for slug in ("first", "again"):
        blog.post(slug, "안녕 바다", "인사")
    blog.post("other", "안녕 바다", "바다 여행")
    lists = blog.lists()
    assert (lists["first"], lists["again"], len(lists["other"])) == (["other"], ["other"], 1)


@pytest.mark.parametrize("copies", [2, 3, 6])
def test_one_text_under_several_titles_is_no_boilerplate(blog, copies):
    text = " ".join(f"word{n}" for n in range(25))
    for n in range(copies):
        blog.post(f"copy{n}", f"{text}.", f"name{n}x")
    blog.post("near", text[:90])
    lists = blog.lists()
    assert (len(lists["near"]), lists["copy0"]) == (1, ["near"])


@pytest.mark.parametrize("titles", [("Harbour", "Forest"), ("Untitled", "Untitled")])
@pytest.mark.parametrize("picture", ["![](/{}.jpg)", "<iframe src='//v.example/{}'></iframe>"])
def test_different_pictures_under_one_note_are_different_posts(blog, titles, picture):
    note = " ".join(f"camera{n}" for n in range(50))
    for slug, title in zip(("one", "other"), titles, strict=True):
        blog.post(slug, f"{picture.format(slug)}\n\n{note}", title)
    assert blog.lists()["one"] == ["other"]


def test_the_default_category_is_no_evidence(blog):
    for slug in ("docker", "compose", "deploy"):
        blog.sample(slug, category="ops")
    assert "category" not in blog.command("explain", "kimchi", "doenjang").stdout
    assert "category agree" in blog.command("explain", "docker", "compose").stdout


@pytest.mark.parametrize("key", ["tags", "category"])
def test_a_stop_word_is_no_label(blog, key):
    before = score(blog)
    blog.sample("kimchi", **{key: "Daily Life"})
    blog.sample("doenjang", **{key: "Daily Life"})
    assert score(blog) > score(blog, RELATED_TFIDF_STOPWORDS=["daily life"]) == before


@pytest.mark.parametrize(("links", "counts"), [(100, True), (101, False)])
def test_an_index_says_nothing_of_the_posts_on_it(blog, links, counts):
    slugs = ["doenjang", *(f"p{n}" for n in range(links - 1))]
    for slug in slugs[1:]:
        blog.post(slug, f"own{slug}")
    blog.post("kimchi", "냄비 두부")
    before = score(blog)
    blog.post("kimchi", "냄비 두부" + "".join(f"[](/{slug}.html)" for slug in slugs))
    assert (score(blog) > before) == counts


def test_the_nearest_parts_of_a_series_longer_than_a_shortlist_come_first(blog):
    for n in range(1, 41):
        blog.post(f"part{n}", f"word{n} 해안 바람", f"제주 {n}편")
    blog.post("other", "바람 own1 own2")
    lists = blog.lists(RELATED_POSTS_MAX=3, RELATED_TFIDF_MIN_SCORE=0)
    assert sorted(lists["part30"]) == ["other", "part29", "part31"]
