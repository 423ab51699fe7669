"""Which picture a card has, and its thumbnail."""

import posixpath
import shutil
from io import BytesIO

import pytest
from conftest import PLUGIN, cards
from PIL import Image, ImageCms

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}/>'


@pytest.fixture
def site(site):
    site.settings["RELATED_TFIDF_SHOW"] = ["image"]
    return site


def save(site, path, image=RED, size=(400, 300), **options):
    (site.content / path).parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", size, image) if isinstance(image, tuple) else image
    image.save(site.content / path, **options)


def card_image(site, body="", settings=None, **metadata):
    """The <img> on the card of a post in food/."""
    (site.content / "doenjang.md").unlink(missing_ok=True)
    site.post("doenjang", body, path="food/doenjang.md", **metadata)
    site.sample("kimchi", related_posts="doenjang", date="2025-01-01")
    site.build(**settings or {})
    return cards(site)[0].css_first("img")


def thumbnail(site, img):
    return Image.open(
        BytesIO((site.output / "related_tfidf" / posixpath.basename(img.attrs["src"])).read_bytes())
    )


def colour(image, place=(5, 5)):
    """To the nearest corner of the colour cube."""
    return tuple(255 * (value > 127) for value in image.convert("RGB").getpixel(place))


def thumbnails(site):
    return list(site.output.glob("related_tfidf/*.webp"))


@pytest.mark.parametrize(
    ("metadata", "body"),
    [
        ({"image": "images/a b.png"}, "![]({static}/images/other.png)"),
        ({"cover": "/images/a b.png"}, ""),
        ({"cover": "/blog/images/a%20b.png?v=2"}, ""),
        ({"cover": "http://www.me.example/blog/images/a b.png"}, ""),
        ({"cover": "\n    image: images/a b.png\n    alt: A b"}, ""),
        ({"featured_image": "{static}/images/a b.png"}, ""),
        ({"og_image": "a b.png"}, ""),
        ({"thumbnail": "beside.png"}, "[x]({attach}beside.png)"),
        ({"image": "gone.png", "cover": "a b.png"}, ""),
        ({"image": "{static}near.png"}, "![]({static}/images/near.png) [x]({static}near.png)"),
        ({"cover": "Photo by Kim / Unsplash", "banner": "true"}, "![x]({static}near.png)"),
        ({}, "![x]({attach}near.png)"),
        ({}, "![x](../../images/a%20b.png)"),
        ({}, "![x](/images/gone.png) ![x]({static}gone.png) ![x](/blog/images/a%20b.png)"),
        ({}, "![x](https://you.example/a.jpg) ![x]({static}near.png)"),
        ({}, "![x](/images/icon.png) ![x]({static}near.png)"),
        ({}, "<img src=/images/other.png width=16> ![x]({static}near.png)"),
        ({}, "<img src=/images/other.png style='height: 1.2em'> ![x]({static}near.png)"),
        ({}, "<picture><img srcset='/images/a%20b.png 1x, /images/other.png 2x'></picture>"),
        ({}, "<img src=/images/other.png hidden> ![x]({static}near.png)"),
        ({}, "<details><img src=/images/other.png></details>\n\n![x]({static}near.png)"),
        ({}, "<img src=/images/other.png data-src='/images/a b.png' width=50%>"),
    ],
)
def test_the_right_picture(including, metadata, body):
    for path in ("images/a b.png", "food/near.png", "food/beside.png"):
        save(including, path)
    for path in ("images/other.png", "images/near.png", "near.png"):
        save(including, path, BLUE)
    save(including, "images/icon.png", BLUE, (32, 32))
    settings = {"SITEURL": "https://me.example/blog", "ARTICLE_URL": "{date:%Y}/{slug}/"}
    settings["STATIC_PATHS"] = ["images", "near.png"]
    img = card_image(including, body, settings, **metadata)
    assert img.attrs["src"].startswith("https://me.example/blog/related_tfidf/")
    assert colour(thumbnail(including, img)) == RED


@pytest.mark.parametrize(
    "first",
    [
        "https://img.shields.io/pypi/v/x",
        "https://github.example/me/x/actions/workflows/ci.yml/badge.svg",
        "https://you.example/pixel.gif?id=1",
        "javascript:alert(1)",
    ],
)
def test_another_sites_first_real_picture(including, first):
    real = "https://you.example/pixel-8-review.jpg"
    assert card_image(including, f'<img src="{first}"><img src="{real}">').attrs["src"] == real


def test_a_yaml_cover_and_one_of_pelican_photos(including):
    save(including, "images/a.png")
    head = "---\ntitle: x\ndate: 2024-01-01\nslug: doenjang\n"
    including.write("doenjang.md", f"{head}cover:\n  image: images/a.png\n---\n")
    including.sample("kimchi", related_posts="doenjang, comet")
    including.sample("comet", image="{photo}trip/a.jpg")
    photos = """
import pelican
def add(post):
    post.photo_image = ("a.jpg", "photos/trip/aa.jpg", "photos/trip/at.jpg")
pelican.signals.content_object_init.connect(add)
"""
    including.run(before=photos, PLUGINS=["yaml_metadata", PLUGIN])
    cover, photo = (card.css_first("img") for card in cards(including))
    assert (colour(thumbnail(including, cover)), photo.attrs["src"]) == (RED, "/photos/trip/aa.jpg")


def test_missing_metadata_is_named_on_request_and_fails_no_build(including):
    assert card_image(including, image="gone.png") is None
    assert "food/doenjang.md: image: 'gone.png'" in including.run("-v", "--fatal", "warnings").log


@pytest.mark.parametrize(("others", "expected"), [(1, BLUE), (2, RED)])
def test_a_picture_that_many_texts_share_is_passed_over(including, others, expected):
    save(including, "images/meme.png", BLUE)
    save(including, "images/mine.png")
    meme = "![]({static}/images/meme.png)"
    for n in range(others):
        including.post(f"other{n}", "![](/images/meme.png)")
    including.post("draft", meme, status="draft")
    including.post("locked", meme, password="x")
    including.post("other0", meme, path="other0-en.md", lang="en")
    img = card_image(including, f"{meme} ![](/images/mine.png)")
    assert colour(thumbnail(including, img)) == expected
    assert colour(thumbnail(including, card_image(including, image="meme.png"))) == BLUE


@pytest.mark.parametrize(
    "address",
    ["../private.png", "/private.png", "../../outside.png", "{static}../../outside.png", "@"],
)
def test_no_address_leads_to_a_file_that_is_not_published(including, address):
    save(including, "private.png")
    save(including, "../outside.png")
    address = address.replace("@", (including.content / "private.png").as_posix())
    including.output = including.root / "deep/output"  # Pelican copies a {static} beside it
    including.settings["OUTPUT_PATH"] = str(including.output)
    assert card_image(including, f'<img src="{address}">', image=address) is None
    assert thumbnails(including) == []


def test_cards_move_no_file(including):
    save(including, "p.png")
    including.post("deploy", "![x]({attach}p.png)", date="2024-06-01")
    including.post("doenjang", "![x]({static}p.png)", date="2023-01-01")
    including.sample("kimchi", related_posts="doenjang", date="2025-01-01")
    including.settings |= {"ARTICLE_SAVE_AS": "{slug}/index.html", "RELATIVE_URLS": True}
    including.run("--fatal", "warnings")
    assert [file.parent.name for file in including.output.rglob("p.png")] == ["deploy"]
    src = cards(including, "kimchi/index.html")[0].css_first("img").attrs["src"]
    assert (including.output / "kimchi" / src).is_file()


def test_a_thumbnail_is_small_upright_and_has_no_exif(including):
    photo, exif = Image.new("RGB", (3000, 2000), RED), Image.Exif()
    photo.paste(BLUE, (1500, 0, 3000, 2000))
    exif.update({0x0112: 6, 0x010F: "Camera"})  # turned by a quarter
    save(including, "images/a.jpg", photo, exif=exif)
    img = card_image(including, image="a.jpg")
    small = thumbnail(including, img)
    assert small.size == (int(img.attrs["width"]), int(img.attrs["height"])) == (427, 640)
    assert (colour(small, (400, 5)), colour(small, (5, 600))) == (RED, BLUE)
    assert not small.getexif()


def drawing(ink):
    image = Image.new("RGBA", (200, 200))
    image.paste(ink, (50, 50, 150, 150))
    return image


def profile_with_red_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


@pytest.mark.parametrize(
    ("name", "image", "options", "expected"),
    [
        ("a.png", drawing("black"), {}, (255, 255, 255)),
        ("a.png", drawing("white"), {}, (0, 0, 0)),
        ("a.gif", drawing("black"), {}, (255, 255, 255)),
        ("a.gif", RED, {"save_all": True, "append_images": [drawing("blue")]}, RED),
        ("a.jpg", Image.new("CMYK", (200, 200), (255, 0, 255, 0)), {}, GREEN),
        ("a.png", Image.new("I;16", (200, 200), 9000), {}, (0, 0, 0)),
        ("a.jpg", RED, {"icc_profile": profile_with_red_and_blue_swapped()}, BLUE),
        ("a.jpg", RED, {"icc_profile": b"broken"}, RED),
    ],
)
def test_its_colours(including, name, image, options, expected):
    save(including, f"images/{name}", image, **options)
    small = thumbnail(including, card_image(including, image=name))
    assert (small.mode, small.n_frames, colour(small)) == ("RGB", 1, expected)


@pytest.mark.parametrize(
    ("name", "size", "fit"),
    [
        ("a.jpg", (900, 600), "photo"),
        ("a.jpg", (600, 900), "whole"),
        ("a.png", (900, 600), "whole"),
    ],
)
def test_only_a_wide_photo_may_be_cropped(including, name, size, fit):
    save(including, f"images/{name}", size=size)
    assert card_image(including, image=name).attrs["data-fit"] == fit


@pytest.mark.parametrize("damage", ["cut", "pointer", "format", "pixels", "svg"])
def test_a_file_that_cannot_be_used_is_passed_over(including, damage):
    save(including, "images/good.png")
    name = "bad.svg" if damage == "svg" else "bad.png"
    file = including.content / "images" / name
    if damage == "pixels":
        Image.new("1", (10_000, 10_000)).save(file)
    elif damage in ("cut", "format"):
        Image.effect_noise((300, 300), 50).save(file, "PNG" if damage == "cut" else "TIFF")
        file.write_bytes(file.read_bytes()[: 20_000 if damage == "cut" else None])
    else:
        file.write_text("version https://git-lfs.example/spec/v1\noid sha256:0\nsize 9\n")
    including.post("doenjang", f"![x](/images/{name}) ![x](/images/good.png)", image=name)
    including.sample("kimchi", related_posts="doenjang")
    including.run("--fatal", "warnings")
    assert colour(thumbnail(including, cards(including)[0].css_first("img"))) == RED


def test_an_svg_in_rest_is_used_as_it_is_unless_it_is_an_icon(including):
    including.write("images/icon.svg", SVG.format('width="24" height="24"'))
    including.write("images/a.svg", SVG.format('viewBox="0 0 4 3"'))
    images = "".join(
        f".. image:: {{static}}/images/{name}.svg\n   :alt: x\n" for name in ("icon", "a")
    )
    including.write("loaf.rst", f"Loaf\n####\n\n:date: 2024-01-01\n\nCrust\n\n{images}")
    including.sample("kimchi", related_posts="loaf")
    including.build(RELATED_TFIDF_SHOW=["image", "summary"])
    (card,) = cards(including)
    shown = including.output / card.css_first("img").attrs["src"][1:]
    assert (shown.read_text(), card.css_first("p").text()) == (
        SVG.format('viewBox="0 0 4 3"'),
        "Crust",
    )


def test_a_fresh_clone_with_the_cache_makes_none(including):
    save(including, "images/a.png")
    including.write("images/bad.png", "no picture")
    card_image(including, thumbnail="bad.png", image="a.png")
    (before,) = (file.read_bytes() for file in thumbnails(including))
    shutil.rmtree(including.output)
    (including.content / "images/a.png").touch()
    including.sample("comet", title="혜성 관측")
    watch = "import atexit; atexit.register(lambda: print('Pillow:', 'PIL.Image' in sys.modules))"
    # Without docutils' own use of Pillow, which would hide ours.
    hide = "sys.modules['PIL'] = None; import pelican; del sys.modules['PIL']"
    assert "Pillow: False" in including.run(before=f"{hide}\n{watch}").stdout
    assert [file.read_bytes() for file in thumbnails(including)] == [before]

    save(including, "images/a.png", BLUE)
    assert colour(thumbnail(including, card_image(including, image="a.png"))) == BLUE
    assert len(thumbnails(including)) == 1


@pytest.mark.parametrize("change", ["password", "status", "delete", "no images"])
def test_a_post_that_is_locked_or_gone_leaves_none(including, change):
    save(including, "images/a.png")
    card_image(including, image="a.png")
    (data,) = (file.read_bytes() for file in thumbnails(including))
    including.write("../output/related_tfidf/mine.webp", "")
    if change == "delete":
        (including.content / "food/doenjang.md").unlink()
    elif change != "no images":
        including.post("doenjang", path="food/doenjang.md", image="a.png", **{change: "draft"})
    including.build(RELATED_TFIDF_SHOW=[] if change == "no images" else ["image"])
    assert [file.name for file in thumbnails(including)] == ["mine.webp"]
    assert not any(data in file.read_bytes() for file in including.cache.iterdir())


def test_a_subsite_has_the_main_sites_picture(including):
    save(including, "images/a.png")
    for slug in ("docker", "compose"):
        including.post(
            slug, f"Docker {slug}", path=f"{slug}-en.md", lang="en", image="/b/images/a.png"
        )
    including.settings["PLUGINS"].append("i18n_subsites")
    including.run(
        I18N_SUBSITES={"en": {}}, DEFAULT_METADATA={"lang": "ko"}, SITEURL="https://me.example/b"
    )
    url = cards(including, "en/docker.html")[0].css_first("img").attrs["src"]
    assert (including.output / url.removeprefix("https://me.example/b/")).is_file()
