"""The list and the cards, as readers see them."""

import pytest
from PIL import Image
from playwright.sync_api import expect

EVERYTHING = ["date", "summary", "image", "terms"]
TITLE = "</script><img src=x onerror=alert(1)> 혜성 " + "x" * 80
MENU = """
#top nav { position: fixed; height: 2em; overflow: visible }
#top nav ul { display: flex; justify-content: flex-end; list-style: none }
#top nav ul li { display: flex; flex-direction: column-reverse; float: left; white-space: nowrap }
a:focus { outline: none }
"""


@pytest.fixture
def show(blog, page):
    """Opens a post with five picks: a photo, a book cover, a drawing and two with no picture."""
    blog.write(
        "images/c.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="3000"/>'
    )
    Image.new("RGB", (1200, 800), "red").save(blog.content / "images/a.jpg")
    Image.new("RGB", (800, 1200), "blue").save(blog.content / "images/b.jpg")
    images = {"compose": "a.jpg", "deploy": "b.jpg", "kimchi": "c.svg", "doenjang": "", "comet": ""}
    tags = "도커, 이미지, 컨테이너"
    for slug, image in images.items():
        blog.post(slug, f"{slug} 도커 이미지와 컨테이너 " * 30, TITLE, image=image, tags=tags)
    floated = "<img src=images/b.jpg alt=x width=200 height=300 style='float: left'>"
    blog.post("docker", f"도커 {floated}", related_posts=", ".join(images), tags=tags)
    (blog.root / "templates/article.html").unlink()

    def open_page(width, details=EVERYTHING, theme="simple"):
        blog.build(THEME=theme, RELATIVE_URLS=True, RELATED_TFIDF_SHOW=details)
        page.set_viewport_size({"width": width, "height": 900})
        page.goto((blog.output / "docker.html").as_uri())
        page.evaluate("document.documentElement.id = 'top'")
        page.locator(".related-posts").scroll_into_view_if_needed()
        return page.locator(".related-posts li")

    return open_page


def boxes(elements):
    return [each.bounding_box() for each in elements.all()]


def bottom(box):
    return box["y"] + box["height"]


@pytest.mark.parametrize("theme", ["simple", "notmyidea"])
def test_cards_take_the_themes_font_and_not_its_menus_layout(show, page, theme):
    cards = show(1100, theme=theme)
    page.add_style_tag(content=MENU + "body { color: #eee; font-family: monospace }")
    assert len({box["x"] for box in boxes(cards)}) >= 3
    image, title = boxes(cards.first.locator("img, a"))
    assert bottom(image) <= title["y"]
    expect(cards.first.locator("img")).to_have_js_property("naturalWidth", 640)
    expect(cards.first.locator(".related-summary")).to_have_css("color", "rgb(238, 238, 238)")
    expect(cards.first.locator(".related-summary")).to_have_css("font-family", "monospace")
    cards.last.click(position={"x": 5, "y": boxes(cards)[-1]["height"] - 5})
    page.wait_for_url("**/comet.html")


def test_a_cover_is_whole_and_a_title_stands_in_for_a_missing_picture(show):
    cards = show(1400)
    fits = cards.locator("img").evaluate_all("all => all.map(i => getComputedStyle(i).objectFit)")
    assert fits == ["cover", "scale-down", "scale-down"]
    picture, title = boxes(cards.first.locator("img"))[0], boxes(cards.last.locator("a"))[0]
    assert title["width"] == pytest.approx(picture["width"], abs=1)
    assert title["height"] >= picture["height"] - 1


@pytest.mark.parametrize("width", [320, 375])
def test_on_a_phone_five_cards_are_rows_on_one_screen(show, page, width):
    cards = show(width)
    page.add_style_tag(content="body { font-size: 20px }")
    (whole,) = boxes(page.locator(".related-posts"))
    assert (whole["height"] <= 800, whole["x"] + whole["width"] <= width) == (True, True)
    image, title = boxes(cards.first.locator("img, a"))
    assert image["x"] + image["width"] <= title["x"]


@pytest.mark.parametrize("width", [375, 1100])
def test_keyboard_focus_shows(show, page, width):
    cards = show(width)
    page.add_style_tag(content=MENU)
    cards.nth(2).locator("a").focus()
    before = cards.nth(3).screenshot()
    page.keyboard.press("Tab")
    expect(cards.nth(3).locator("a")).to_be_focused()
    assert cards.nth(3).screenshot() != before


def test_the_plain_list_is_a_list_below_a_floated_picture(show, page):
    items = show(1100, details=[])
    page.add_style_tag(content=MENU)
    rows = boxes(items)
    assert [box["y"] for box in rows] == sorted({box["y"] for box in rows})
    assert rows[0]["y"] >= bottom(boxes(page.locator("img"))[0])


def test_the_style_passes_a_strict_policy_and_yields_to_a_sites_own(blog, show, page):
    policy = """<meta http-equiv=Content-Security-Policy content="default-src 'self' file:">"""
    head = f'<!DOCTYPE html>{policy}<link rel=stylesheet href="images/site.css">'
    blog.write("../templates/article.html", head + "{{ article.content }}")
    restyled = "nav.related-cards li .related-image { object-fit: fill }"
    blog.write("images/site.css", ".related-cards { --related-radius: 3px }" + restyled)
    cards = show(1100)
    expect(cards.first).to_have_css("border-radius", "3px")
    expect(cards.first.locator("img")).to_have_css("object-fit", "fill")
