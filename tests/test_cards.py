"""RELATED_TFIDF_SHOW."""

import pytest
from conftest import cards

EVERYTHING = ["date", "summary", "image", "terms"]


def test_by_default_the_include_is_a_bare_list(including):
    including.write("../templates/article.html", '{% include "related_posts.html" %}')
    including.build()
    assert including.pages()["kimchi.html"].decode().splitlines() == [
        '<nav class="related-posts" aria-labelledby="related-posts-kimchi">',
        '  <link rel="stylesheet" href="/related_tfidf/related.css">',
        '  <h2 id="related-posts-kimchi">관련 글</h2>',
        '  <ul data-pagefind-ignore="all">',
        '    <li><a href="/doenjang.html">된장찌개</a></li>',
        "  </ul>",
        "</nav>",
    ]


@pytest.mark.parametrize("detail", EVERYTHING)
def test_each_detail_alone(including, detail):
    including.sample("doenjang", image="https://a.example/stew.jpg", tags="두부")
    including.build(RELATED_TFIDF_SHOW=[detail])
    (card,) = cards(including)
    assert [node.attrs["class"] for node in card.css("[class]")] == [f"related-{detail}"]


def test_text_stays_text(including):
    hostile = '"><script>x</script>'
    summary = "&lt;b&gt;구수한 *맛* <script>alert(1)</script><img alt=photo>"
    including.sample(
        "doenjang", summary=summary, image=f"https://a.example/{hostile}", tags=hostile
    )
    including.sample("kimchi", tags=hostile)
    including.build(RELATED_TFIDF_SHOW=EVERYTHING)
    (card,) = cards(including)
    assert card.css("script, b, em") == []
    assert card.css_first(".related-summary").text() == "<b>구수한 맛"
    assert card.css_first("img").attrs["src"] == f"https://a.example/{hostile}"
    assert hostile in [term.text() for term in card.css(".related-terms span")]


@pytest.mark.parametrize(("word", "length"), [("word ", 160), ("단어 ", 96), ("字", 81)])
def test_a_long_summary_is_cut(including, word, length):
    including.sample("doenjang", description=word * 200)
    including.sample("kimchi", related_posts="doenjang")
    including.build(RELATED_TFIDF_SHOW=["summary"])
    summary = cards(including)[0].css_first("p").text()
    assert (len(summary), summary[-2:]) == (length, word.strip()[-1] + "…")


def test_a_locked_post_shows_only_its_title_and_date(including):
    secrets = {"password": "hush", "summary": "hush", "image": "hush.jpg"}
    including.post("doenjang", "hush ![](hush.png)", "김치 두부", **secrets)
    including.build(RELATED_TFIDF_SHOW=EVERYTHING)
    assert [node.tag for node in cards(including)[0].iter()] == ["a", "time"]


def test_titles_that_are_the_same_get_their_dates(including):
    for year in (2020, 2021):
        including.post(f"y{year}", f"word{year}", "회고", date=f"{year}-12-31")
    including.write("pages/about.md", "Title: 회고\nSlug: about\n\nMe")
    including.sample("kimchi", related_posts="y2020, comet, y2021, about")
    including.build(DEFAULT_DATE_FORMAT="%Y")
    assert [card.text() for card in cards(including)] == ["회고 2020", "혜성", "회고 2021", "회고"]


def summary(site, body="", **metadata):
    site.post("doenjang", body, **metadata)
    site.sample("kimchi", related_posts="doenjang")
    site.build(RELATED_TFIDF_SHOW=["summary"])
    node = cards(site)[0].css_first(".related-summary")
    return node and node.text()


PROSE = "The first real sentence."


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Never run `rm -rf $DIR/` or `$a$`", "Never run rm -rf $DIR/ or $a$"),
        ("10<sup>6</sup> steps, H<sub>2</sub>O, 1<sup>st</sup>", "10⁶ steps, H₂O, 1st"),
        ("2<sup>x+y</sup> ways", "2^(x+y) ways"),
        ("Only <del>10</del> 5 dollars, or $5 and $10", "Only 5 dollars, or $5 and $10"),
        (r"The area is <span class=math>\\(\pi r^2\\)</span> and so", "The area is π r² and so"),
        (r"It takes $O(n \log n)$ steps", "It takes O(n log n) steps"),
        (r"The mean is $\frac{a}{b}$ and more", "The mean is…"),
        ("It was <span class=spoiler>the butler</span> again", "It was … again"),
        ("A claim[^1] here.\n\n[^1]: A note.", "A claim here."),
        ("See https://a.example/x for more", "See https://a.example/x for more"),
        ("*Slanted words* open it.", "Slanted words open it."),
        ("- flour\n- water", "flour · water"),
        ("> Only a quotation.", "Only a quotation."),
        ("Run:\n\n    ls\n\nDone.", "Run… Done."),
        (f"{PROSE} {PROSE}\n\n## Next\n\nLater.", f"{PROSE} {PROSE}"),
        ("    only code", None),
        ("When I ran\n\n    ls\n\nit failed.", "When I ran… it failed."),
        (f"$\\frac{{a}}{{b}}$ is a fraction.\n\n{PROSE}", PROSE),
        ("A [link](/a) and a :smile:", "A link and a :smile:"),
        ("![](a.png)\n\nPhoto walks are fun.", "Photo walks are fun."),
        ("![](a.png)\n\nFigure 1 shows the layout.", "Figure 1 shows the layout."),
        ("![](a.png)\n\n사진 3장을 골랐다.", "사진 3장을 골랐다."),
        ("A \x1bbell\x07.", "A bell."),
    ],
)
def test_a_summary_is_a_quotation(including, body, expected):
    assert summary(including, body) == expected


@pytest.mark.parametrize(
    "extra",
    [
        "<details><summary>Ending</summary>He dies.</details>",
        "<div class='post-spoiler'>He dies.</div>",
        "<p hidden>Secret</p>",
        "<figure><img src=a.png alt=A><figcaption>A caption</figcaption></figure>",
        "![alt](a.png)\n*Photo by Kim*",
        "![alt](a.png)\n\n_Photo by Kim_",
        "![alt](a.png)\n▲ 협재 해변의 모습",
        "![alt](a.png)\n\n(사진 출처: 관광공사)",
        "![alt](a.png)\n\n[그림 1] 전체 구조",
        "![alt](a.png)\n\nFigure 1: the layout",
        "![alt](a.png)\n\nPhoto by [Jane](/jane) on [a site](/site)",
        ">! The butler did it.",
        '!!! warning "Old" Do not.',
        "| a | b |\n|---|---|\n| cell | cell |",
        "https://a.example/video",
        "Source: <https://a.example/page>",
        "<video src=a.mp4>Your browser is too old.</video>",
        "> [!NOTE]\n> This is outdated.",
        "<div class=toc><ul><li>Contents</li></ul></div>",
        "- [One](#one)\n- [Two](#two)",
        "[TOC]",
        "{% youtube abc %}",
        "    " + "code " * 1000,
    ],
)
def test_what_is_not_prose_neither_opens_nor_ends_a_summary(including, extra):
    assert summary(including, f"{extra}\n\n{PROSE}\n\n{extra}") == PROSE


@pytest.mark.parametrize(
    ("metadata", "expected"),
    [
        ({"summary": "Mine", "description": "For robots"}, "Mine"),
        ({"summary": "", "description": "For robots"}, "For robots"),
        ({"summary": "![only](a.png)"}, PROSE),
        ({"description": "Styling the <select> or <img> tag"}, "Styling the <select> or <img> tag"),
        ({"summary": "A List<T> of *one*"}, "A List<T> of one"),
        ({"description": "<b>Tom</b> &amp; Jerry, a < b"}, "Tom & Jerry, a < b"),
    ],
)
def test_the_authors_summary_comes_first(including, metadata, expected):
    assert summary(including, PROSE, **metadata) == expected


def terms(site, **settings):
    site.build(RELATED_TFIDF_SHOW=["terms"], **settings)
    return [[term.text() for term in card.css(".related-terms span")] for card in cards(site)]


def test_terms_are_those_that_a_title_or_a_tag_names(including):
    assert terms(including) == [[]]  # 냄비 and 두부 are only in the texts
    including.sample("kimchi", tags="김치, 두부")
    including.sample("doenjang", title="냄비 하나로")
    assert sorted(terms(including)[0]) == ["냄비", "두부"]


def test_a_word_of_only_one_title_needs_a_large_share(including):
    words = " ".join(f"word{n}" for n in range(25))
    including.post("kimchi", f"shows the {words}", "Kimchi", tags="word1")
    including.post("doenjang", f"{words} shows", "Doenjang shows")
    assert "shows" in including.build()["kimchi"].related_matches[0].terms
    assert terms(including) == [["word1"]]


def test_a_card_has_three_terms_at_most_and_whole_phrases(including):
    for slug in ("kimchi", "doenjang"):
        including.post(slug, slug, "Visual Studio Code", tags="alpha, beta, gamma, delta")
    (shown,) = terms(including)
    assert (shown[0], len(shown)) == ("Visual Studio Code", 3)


def test_a_lone_chinese_character_is_a_term_only_as_a_tag(including):
    for slug in ("kimchi", "doenjang"):
        including.post(slug, slug, "猫, 狗", tags="茶")
    assert terms(including) == [["茶"]]


def test_a_filled_pick_is_marked_and_has_no_terms(including):
    for slug in ("kimchi", "doenjang"):
        including.sample(slug, tags="두부")
    assert terms(including) == [["두부"]]
    assert terms(including, RELATED_TFIDF_MIN_POSTS=1, RELATED_TFIDF_MIN_SCORE=1) == [[]]
    assert cards(including)[0].attrs["class"] == "related-filled"


def test_a_slug_with_a_space_gives_one_id(including):
    including.sample("kimchi", save_as="kimchi.html")
    file = including.content / "kimchi.md"
    file.write_text(file.read_text("utf-8").replace("Slug: kimchi", "Slug: my post"), "utf-8")
    including.build()
    nav = cards(including)[0].parent.parent
    assert nav.attrs["aria-labelledby"] == nav.css_first("h2").id == "related-posts-my-post"
