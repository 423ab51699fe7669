import re
import shutil
import subprocess
import sys
import unicodedata

import pytest
from playwright.sync_api import expect

HOSTILE = "</script><img src=x onerror=alert(1)> 혜성"


def titles(page):
    return page.locator("article h3").all_text_contents()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def open_report(site, page, address="", **settings):
    site.command("report", "-o", "report.html", **settings)
    page.goto((site.root / "report.html").as_uri() + address)


def shows(page, expected):
    expect(page.locator("article h3")).to_have_text(expected)


def card(page, title):
    return page.locator("article", has=page.get_by_role("heading", name=title, exact=True))


def test_views_and_search(blog, page):
    blog.sample("comet", title=HOSTILE)
    blog.post("copy", "냄비에 된장과 두부, 감자를 넣는다.", "된장찌개")
    for n in range(60):
        blog.post(f"filler{n}", f"word{n}", related_posts="docker")
    open_report(blog, page)
    assert fits(page)
    assert page.locator("article h3").first.bounding_box()["y"] < 400
    assert len(titles(page)) == 50
    page.press("#more", "Enter")
    assert len(titles(page)) == 67
    expect(page.locator("article h3").nth(50)).to_be_focused()

    for view, expected in [
        ("empty", [HOSTILE]),
        ("crowded", ["도커 입문"]),
        ("twins", ["된장찌개"]),
    ]:
        page.click(f"[data-view={view}]")
        shows(page, expected)
    page.click("[data-view=unseen]")
    expect(page.locator("#count")).to_have_text("62 found")
    assert page.locator("img").count() == 0

    page.click("[data-view=all]")
    expect(page.locator("#count")).to_have_text("67 found")
    for typed in ("김치 찌개", "김치ㅉ", "돼직", "돼지고기"):  # an IME shows 돼직 on the way
        page.fill("#search", typed)
        assert titles(page) == ["김치찌개"]


def test_views_and_posts_have_addresses(blog, page):
    text = " ".join(f"word{n}" for n in range(30))
    blog.post("docker", text, "도커 입문")
    blog.post("advanced-docker", text, "심화")
    open_report(blog, page, "#view=twins")
    shows(page, ["도커 입문"])
    expect(page.locator(".duplicates")).to_contain_text("This one is kept")
    page.locator(".duplicates").get_by_role("link", name="심화").press("Enter")
    shows(page, ["심화"])
    expect(page.locator("article")).to_contain_text("it is a copy of docker.md")
    assert page.locator(".remedy").count() == 0
    expect(page.locator("article h3")).to_be_focused()
    expect(page.locator("article h3")).to_be_in_viewport()
    page.click("[data-view=unseen]")
    expect(card(page, "혜성")).to_be_visible()
    unseen = titles(page)
    page.reload()
    shows(page, unseen)
    page.go_back()
    shows(page, ["심화"])
    page.go_back()
    shows(page, ["도커 입문"])


def test_files_and_titles_that_look_alike_are_told_apart(blog, page):
    for form in ("NFC", "NFD"):
        path = unicodedata.normalize(form, "여행.md")
        blog.post(form, "제주 바다와 한라산을 보러 비행기를 탔다.", "여행", path=path)
    if len(list(blog.content.iterdir())) < 8:
        pytest.skip("this file system takes the two names for one")
    blog.sample("kimchi", related_posts="one, two")
    blog.post("one", "apple", title="같은 제목", path="a  b.md")
    blog.post("two", "brick", title="같은 제목")
    open_report(blog, page)
    rows = card(page, "김치찌개").locator(".related a").all_inner_texts()
    assert rows == ["같은 제목 a  b.md", "같은 제목 two.md"]
    page.click("[data-view=twins]")
    shows(page, ["여행"])
    expect(page.locator(".duplicates")).to_contain_text("Delete the file with the decomposed name")
    assert page.locator(".duplicates code").text_content() == unicodedata.normalize(
        "NFD", "여행.md"
    )
    for view in ("all", "empty", "unseen"):
        page.click(f"[data-view={view}]")
        expect(page.locator(f"[data-view={view}]")).to_have_attribute("aria-current", "true")
        assert titles(page).count("여행") == 1


@pytest.mark.parametrize(
    ("own", "other", "settings", "reason", "remedy"),
    [
        ({"related_posts": "false"}, {}, {}, "its Related_posts says so", "Related_posts: true"),
        ({"related_posts": "doenjan"}, {}, {}, "its pin 'doenjan' is no post's", ": doenjang"),
        ({}, {}, {"RELATED_TFIDF_MIN_SCORE": 0.9}, "no published post reaches", "doenjang, ..."),
    ],
)
def test_an_empty_list_has_a_reason_and_a_remedy(blog, page, own, other, settings, reason, remedy):
    blog.sample("kimchi", **own)
    blog.sample("doenjang", **other)
    open_report(blog, page, "#post=kimchi.md", **settings)
    advice = page.locator(".advice").first
    expect(advice).to_contain_text(f"Shows no related posts: {reason}")
    expect(advice.locator("li a")).to_have_text(["된장찌개"])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    advice.locator("li a").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(advice.get_by_role("button")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(remedy)
    blog.sample("kimchi", related_posts=copied.partition(": ")[2])
    assert blog.lists(**settings)["kimchi"] == ["doenjang"]


def test_a_post_says_which_lists_it_is_on_or_why_none(blog, page):
    open_report(blog, page, RELATED_TFIDF_EXCLUDE=["kimchi.md"])
    expect(card(page, "김치찌개")).to_contain_text(
        "Never recommended: it is excluded by 'kimchi.md'"
    )
    card(page, "된장찌개").get_by_text("Recommended on 1 list").click()
    expect(card(page, "된장찌개").locator("details a")).to_have_text(["김치찌개"])


def test_the_preview_gives_what_a_build_would(example, site, page):
    shutil.copytree(example / "content", site.content, dirs_exist_ok=True)
    open_report(site, page, "#view=minimum")
    assert fits(page)
    for minimum in (0.07, 0.47):
        page.fill("#value", str(minimum))
        built = site.build(RELATED_TFIDF_MIN_SCORE=minimum).values()
        lengths = [len(post.related_posts) for post in built if post.status == "published"]
        effect = page.inner_text("#effect")
        assert re.findall(r"(\d+) li", effect) == [str(sum(lengths)), str(sum(map(bool, lengths)))]
        assert page.inner_text("#setting code") == f"RELATED_TFIDF_MIN_SCORE = {minimum}"
    split = page.locator("#plot tr", has_text="0.45–0.50")
    assert (split.locator(".weak").count(), split.locator(".listed").count()) == (1, 1)
    assert re.search(r"\d+ \+ \d+", split.inner_text())
    expect(page.get_by_text("would be left with no list")).to_be_visible()
    expect(page.get_by_role("heading", name="Just below the line")).to_be_visible()


def test_the_preview_counts_matches_and_filled_picks_apart(blog, page):
    blog.sample("deploy", related_posts="docker")
    blog.settings["RELATED_TFIDF_MIN_POSTS"] = 3
    open_report(blog, page, "#view=filled")
    shows(page, ["혜성"])
    page.click("[data-section=minimum]")
    for minimum in (0, 0.3, 0.99):
        page.fill("#value", str(minimum))
        built = blog.build(RELATED_TFIDF_MIN_SCORE=minimum).values()
        filled = [match.filled for post in built for match in post.related_matches]
        counts = re.findall(r"(\d+) (?:matched|filled|lists)", page.inner_text("#effect"))
        assert list(map(int, counts)) == [filled.count(False), filled.count(True), 6]
    summaries = page.locator("#preview summary")
    expect(summaries).to_have_text(["4 posts would be left with only filled picks"])


def test_a_near_duplicate_has_a_line_to_copy(blog, page):
    text = " ".join(f"word{n}" for n in range(15))
    for slug in ("a", "b"):
        head = f"Notes\n#####\n\n:date: 2024-01-01\n:slug: {slug}\n"
        blog.write(f"{slug}.rst", f"{head}\n{text} {text} {slug}x")
    open_report(blog, page, "#view=twins")
    expect(page.locator(".duplicates .remedy")).to_contain_text("is on 1 list, in a.rst add")
    expect(page.locator(".duplicates code")).to_have_text(":related_offered: false")


def test_a_score_stands_beside_the_first_line_of_a_wrapped_title(blog, page):
    blog.sample("doenjang", title="된장찌개 " * 20)
    blog.sample("kimchi", related_posts="doenjang")
    open_report(blog, page, "#post=kimchi.md")
    score, title = (page.locator(f".related {part}").bounding_box() for part in (".score", "a"))
    assert title["height"] > 2 * score["height"]
    assert score["y"] == pytest.approx(title["y"], abs=3)


def test_a_reload_keeps_the_place_and_the_search(blog, page):
    for n in range(120):
        blog.post(f"filler{n:03}", f"word{n}", f"name{n}x", related_posts=f"filler{n + 1:03}")
    open_report(blog, page)
    page.fill("#search", "filler")
    page.click("#more")
    card(page, "name60x").locator("summary").click()
    link = card(page, "name70x").locator(".related a")
    link.focus()
    place = link.bounding_box()

    def is_as_before():
        expect(page.locator("#search")).to_have_value("filler")
        expect(page.locator("article")).to_have_count(100)
        return link.bounding_box() == place

    page.reload()
    assert is_as_before()
    link.press("Enter")
    shows(page, ["name71x"])
    page.reload()
    page.go_back()
    assert is_as_before()


def test_what_shapes_the_lists(blog, page):
    for n in range(1, 4):
        blog.post(f"part{n}", f"해안 word{n}. 구독과 댓글은 큰 힘이 됩니다.", f"제주 여행 {n}편")
    open_report(blog, page, "#view=influences")
    expect(page.locator(".repeated")).to_have_text(["3 posts: 구독과 댓글은 큰 힘이 됩니다."])
    expect(page.locator("#influences summary")).to_have_text(["제주 여행 (3 parts)"])
    expect(page.locator("#influences .chip").first).to_have_text(re.compile("(제주|여행) 6"))


def test_the_example_site_on_a_phone(example, page):
    subprocess.run([sys.executable, "-m", "pelican"], cwd=example, check=True)
    page.goto((example / "output/docker-basics.html").as_uri())
    assert fits(page)
    page.get_by_role("link", name="Docker 이미지 크기 줄이기").click()
    assert page.inner_text("h1") == "Docker 이미지 크기 줄이기"


def test_with_nothing_close_no_list_is_the_right_result(blog, page):
    blog.sample("comet", path="again.md", save_as="again.html")
    blog.post("faint", "망원경 " + " ".join(f"word{n}" for n in range(900)))
    open_report(blog, page, "#post=comet.md")
    expect(page.locator("article")).to_contain_text("no list is the right result")
    assert page.locator(".remedy, .advice .rows").count() == 0


def test_back_keeps_the_place_and_the_focus(blog, page):
    for n in range(120):
        blog.post(f"filler{n:03}", f"word{n}", f"name{n}x", related_posts="docker")
    open_report(blog, page)
    page.click("#more")
    link = card(page, "name70x").locator(".related a")
    link.focus()
    place = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    shows(page, ["도커 입문"])
    page.go_back()
    expect(link).to_be_focused()
    assert (page.evaluate("scrollY"), len(titles(page))) == (place, 100)
    page.click("#more")
    assert len(titles(page)) == 126


def test_focus_survives_enter_on_a_term(blog, page):
    open_report(blog, page, "#view=influences")
    page.locator("#influences .chip").first.press("Enter")
    expect(page.locator("article h3").first).to_be_focused()


@pytest.mark.parametrize("view", ["all", "minimum", "influences"])
def test_targets_are_large_enough_for_a_finger(blog, page, view):
    blog.sample("kimchi", title="국", related_posts="doenjan")
    blog.sample("comet", related_posts="kimchi")
    open_report(blog, page, f"#view={view}")
    targets = page.locator("a, button, summary, input").locator("visible=true").all()
    assert (
        min(min(box["width"], box["height"]) for box in (t.bounding_box() for t in targets)) >= 24
    )
    assert fits(page)


def test_a_post_on_no_list_shows_a_sentence_that_could_link_to_it_first(blog, page):
    blog.sample("comet", title="겨울 밤하늘 혜성 관측")
    blog.post("kimchi", "그날 <b>겨울 밤하늘 혜성 관측</b>을 갔다.", "나들이", related_exclude="x")
    open_report(blog, page, "#post=comet.md", RELATED_TFIDF_MIN_SCORE=0.99)
    box = page.locator(".advice", has_text="Never recommended")
    expect(box.locator("> div").first).to_contain_text("a link in kimchi.md:6")
    expect(box.locator("mark")).to_have_text("겨울 밤하늘 혜성 관측")
    link = "[겨울 밤하늘 혜성 관측]({filename}/comet.md)"
    expect(box.locator(".copyable code").first).to_have_text(link)
