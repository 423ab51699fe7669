"""RELATED_TFIDF_SHOW."""

import posixpath
from urllib.parse import unquote

import pytest
from selectolax.lexbor import LexborHTMLParser

EVERYTHING = ["date", "summary", "image", "terms"]


@pytest.fixture
def including(blog):
    blog.write(
        "../templates/article.html", '{{ article.content }}{% include "related_posts.html" %}'
    )
    return blog


def cards(site, page="kimchi.html"):
    return LexborHTMLParser((site.output / page).read_bytes()).css(".related-posts li")


def test_by_default_the_include_is_a_bare_list(including):
    including.write("../templates/article.html", '{% include "related_posts.html" %}')
    including.build()
    assert including.pages()["kimchi.html"].decode().splitlines() == [
        '<nav class="related-posts" aria-labelledby="related-posts-kimchi">',
        '  <h2 id="related-posts-kimchi">관련 글</h2>',
        "  <ul>",
        '    <li><a href="/doenjang.html">된장찌개</a></li>',
        "  </ul>",
        "</nav>",
    ]


@pytest.mark.parametrize("detail", EVERYTHING)
def test_each_detail_alone(including, detail):
    including.sample("doenjang", image="stew.jpg")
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


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize(
    ("metadata", "body", "file"),
    [
        ({"image": "images/a b.png"}, "![](other.png)", "images/a b.png"),
        ({"cover": "/images/a b.png"}, "", "images/a b.png"),
        ({"featured_image": "{static}/images/a b.png"}, "", "images/a b.png"),
        ({"og_image": "a b.png"}, "", "images/a b.png"),
        ({"thumbnail": "near.png"}, "![x]({attach}near.png)", "2024/doenjang/near.png"),
        ({"banner": "true"}, "![x]({static}near.png)", "food/near.png"),
        ({}, "![x]({attach}near.png)", "2024/doenjang/near.png"),
        ({}, "![x](../../images/a%20b.png)", "images/a b.png"),
        ({}, "<img src=dot.gif width=1 alt=x>![x]({static}/images/a%20b.png)", "images/a b.png"),
    ],
)
def test_the_images_url_is_right_from_another_page(including, relative, metadata, body, file):
    site = including
    site.write("images/a b.png", "png")
    site.write("food/near.png", "png")
    (site.content / "doenjang.md").unlink()
    site.post("doenjang", f"두부 냄비 {body}", path="food/doenjang.md", **metadata)
    site.sample("kimchi", save_as="a/b/c/kimchi.html", related_posts="doenjang", date="2025-01-01")
    site.build(
        RELATED_TFIDF_SHOW=["image"],
        ARTICLE_URL="{date:%Y}/{slug}/",
        ARTICLE_SAVE_AS="{date:%Y}/{slug}/index.html",
        SITEURL="https://me.example/blog",
        RELATIVE_URLS=relative,
    )
    url = unquote(cards(site, "a/b/c/kimchi.html")[0].css_first("img").attrs["src"])
    if relative:
        assert posixpath.normpath(f"a/b/c/{url}") == file
    else:
        assert url == f"https://me.example/blog/{file}"
    assert (site.output / file).is_file()


def test_an_svg_in_rest(including):
    including.write("images/a.svg", "<svg/>")
    source = (
        "Loaf\n####\n\n:date: 2024-01-01\n\nCrust\n\n.. image:: {static}/images/a.svg\n   :alt: x\n"
    )
    including.write("loaf.rst", source)
    including.sample("kimchi", related_posts="loaf")
    including.build(RELATED_TFIDF_SHOW=["image", "summary"])
    (card,) = cards(including)
    assert (card.css_first("img").attrs["src"], card.css_first("p").text()) == (
        "/images/a.svg",
        "Crust",
    )


def test_a_subsite_shows_the_main_sites_image(including):
    including.write("images/a.png", "png")
    for slug in ("docker", "compose"):
        including.post(
            slug, f"Docker {slug}", path=f"{slug}-en.md", lang="en", image="images/a.png"
        )
    including.settings["PLUGINS"].append("i18n_subsites")
    including.run(
        I18N_SUBSITES={"en": {}},
        DEFAULT_METADATA={"lang": "ko"},
        RELATED_TFIDF_SHOW=["image"],
        SITEURL="https://me.example",
    )
    url = cards(including, "en/docker.html")[0].css_first("img").attrs["src"]
    assert url == "https://me.example/images/a.png"
