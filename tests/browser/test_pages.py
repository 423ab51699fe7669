import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

HOSTILE = "</script><img src=x onerror=alert(1)> 혜성"


@pytest.fixture
def page():
    """A phone-sized page. The test fails on a script error or on any use of the network."""
    faults = []
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        page = playwright.chromium.launch(executable_path=path).new_page(
            viewport={"width": 375, "height": 700}, offline=True
        )
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith("file:") or faults.append(r.url))
        yield page
    assert faults == []


def titles(page):
    return page.locator("article h3").all_text_contents()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_report(blog, page):
    blog.sample("comet", title=HOSTILE)
    blog.post("copy", "냄비에 된장과 두부, 감자를 넣는다.", "된장찌개")
    for n in range(60):
        blog.post(f"filler{n}", f"word{n}", related_posts="docker")
    blog.command("report", "-o", "report.html")
    page.goto((blog.root / "report.html").as_uri())
    assert page.locator("svg").get_by_text("minimum 0.0").is_visible()
    assert fits(page)
    assert len(titles(page)) == 50
    page.click("#more")
    assert len(titles(page)) == 67

    for view, expected in [
        ("listless", [HOSTILE]),
        ("crowded", ["도커 입문"]),
        ("twins", ["된장찌개"] * 2),
    ]:
        page.click(f"[data-view={view}]")
        assert titles(page) == expected
    page.click("[data-view=unoffered]")
    assert page.inner_text("#count") == "61 found"
    assert page.locator("img").count() == 0

    page.click("[data-view=all]")
    for typed in ("김치 찌개", "김치ㅉ", "돼지고기"):
        page.fill("#search", typed)
        assert titles(page) == ["김치찌개"]


def test_the_example_site_on_a_phone(example, page):
    subprocess.run([sys.executable, "-m", "pelican"], cwd=example, check=True)
    page.goto((example / "output/docker-basics.html").as_uri())
    assert fits(page)
    page.get_by_role("link", name="Docker 이미지 크기 줄이기").click()
    assert page.inner_text("h1") == "Docker 이미지 크기 줄이기"
