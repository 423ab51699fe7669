import json
import logging
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from pelican import Pelican, signals
from pelican.contents import Static
from pelican.log import LimitFilter
from pelican.settings import read_settings
from selectolax.lexbor import LexborHTMLParser

ROOT = Path(__file__).parent.parent
PLUGIN = "pelican_related_tfidf"
COMMAND = shutil.which("pelican-related-tfidf", path=sysconfig.get_path("scripts"))

# A page is its post's lists as JSON, so that tests see what a template sees.
JSON_PAGE = """{"related": [{% for match in article.related_matches %}{{ {
  "slug": match.post.slug, "url": SITEURL ~ "/" ~ match.post.url, "lang": match.post.lang,
  "score": match.score, "terms": match.terms, "pinned": match.pinned,
} | tojson }}{{ "," if not loop.last }}{% endfor %}], "terms": {{ article.top_terms | tojson }}}"""

SAMPLES = {
    "docker": ("도커 입문", "도커 이미지로 컨테이너를 만들어 서버에 배포한다."),
    "compose": ("도커 컴포즈", "여러 컨테이너와 이미지를 도커 파일 하나로 관리한다."),
    "deploy": ("서버 배포", "컨테이너를 서버에 배포하고 로그를 살핀다."),
    "kimchi": ("김치찌개", "냄비에 김치와 두부, 돼지고기를 넣고 끓인다."),
    "doenjang": ("된장찌개", "냄비에 된장과 두부, 감자를 넣는다."),
    "comet": ("혜성", "망원경으로 밤하늘의 꼬리를 관측했다."),
}


class Site:
    """A Pelican site in a folder, built in this process by `build` or in another by `run`."""

    def __init__(self, root):
        self.root = root
        self.content, self.output = root / "content", root / "output"
        self.cache = root / "cache" / "related_tfidf"
        self.write("../templates/article.html", JSON_PAGE)
        self.content.mkdir(exist_ok=True)
        self.settings = {
            "PATH": str(self.content),
            "OUTPUT_PATH": str(self.output),
            "CACHE_PATH": str(self.cache.parent),
            "PLUGINS": [PLUGIN],
            "TIMEZONE": "UTC",
            "AUTHOR": "Sample",
            "DEFAULT_LANG": "ko",
            "THEME": "simple",
            "THEME_TEMPLATES_OVERRIDES": [str(root / "templates")],
            "DIRECT_TEMPLATES": [],
            **dict.fromkeys(["AUTHOR_SAVE_AS", "TAG_SAVE_AS"], ""),
            **dict.fromkeys(["FEED_ALL_ATOM", "CATEGORY_FEED_ATOM", "TRANSLATION_FEED_ATOM"]),
            **dict.fromkeys(["AUTHOR_FEED_ATOM", "AUTHOR_FEED_RSS"]),
        }

    def write(self, path, text):
        file = Path(os.path.normpath(self.content / path))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())

    def post(self, slug, body="", title="-", path=None, **metadata):
        metadata = {"title": title, "slug": slug, "date": "2024-01-01", **metadata}
        head = "".join(f"{key.capitalize()}: {value}\n" for key, value in metadata.items())
        self.write(path or f"{slug}.md", f"{head}\n{body}\n")

    def sample(self, slug, **metadata):
        title, body = SAMPLES[slug]
        self.post(slug, body, **{"title": title, **metadata})

    def build(self, html=None, **settings):
        """The articles by file name, less its extension. `html` replaces their content."""
        articles, records = {}, []

        def collect(article):
            if isinstance(article, Static):
                return
            name = Path(article.source_path or "").stem
            article._content = (html or {}).get(name, article._content)
            articles[name] = article

        handler, logger = logging.Handler(), logging.getLogger(PLUGIN)
        handler.emit = records.append
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
        LimitFilter._raised_messages.clear()
        try:
            with signals.content_object_init.connected_to(collect):
                Pelican(read_settings(override=self.settings | settings)).run()
        finally:
            logger.removeHandler(handler)
        self.warnings = [r.getMessage() for r in records if r.levelno > logging.INFO]
        self.information = "".join(r.getMessage() for r in records if r.levelno == logging.INFO)
        self.analysed = next(map(int, re.findall(r"(\d+) analysed", self.information)), None)
        return articles

    def lists(self, **settings):
        articles = self.build(**settings)
        return {name: [post.slug for post in a.related_posts] for name, a in articles.items()}

    def terms(self, text, **settings):
        """The top terms of a post with this HTML."""
        self.post("probe")
        return self.build(html={"probe": text}, **settings)["probe"].top_terms

    def configure(self, **settings):
        lines = (f"{name} = {value!a}\n" for name, value in (self.settings | settings).items())
        self.write("../pelicanconf.py", "".join(lines))

    def execute(self, *command, env=None, check=True, **settings):
        self.configure(**settings)
        done = subprocess.run(
            command,
            cwd=self.root,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", "COLUMNS": "500", **(env or {})},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
        )
        done.log = done.stdout + done.stderr
        assert not check or done.returncode == 0, done.log
        return done

    def run(self, *arguments, before="", **options):
        """`pelican` with these arguments, after the Python code in `before`."""
        code = f"import sys\n{before}\nimport pelican\npelican.main()"
        return self.execute(sys.executable, "-c", code, *arguments, **options)

    def command(self, *arguments, **options):
        return self.execute(COMMAND, *arguments, **options)

    def report(self, **settings):
        """The data in the report."""
        self.command("report", "-o", "report.html", **settings)
        page = (self.root / "report.html").read_text("utf-8")
        return json.loads(re.search(r'application/json">(.*?)</script>', page, re.S)[1])

    def page(self, name):
        return json.loads((self.output / f"{name}.html").read_bytes())

    def listed(self, name):
        return [match["slug"] for match in self.page(name)["related"]]

    def pages(self):
        """The bytes of every published page."""
        return {file.name: file.read_bytes() for file in self.output.glob("*.html")}


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "내 블로그")


@pytest.fixture
def blog(site):
    """Three posts on containers, two on stews and one on a comet."""
    for slug in SAMPLES:
        site.sample(slug)
    return site


@pytest.fixture
def including(blog):
    blog.write(
        "../templates/article.html", '{{ article.content }}{% include "related_posts.html" %}'
    )
    return blog


def cards(site, page="kimchi.html"):
    return LexborHTMLParser((site.output / page).read_bytes()).css(".related-posts li")


@pytest.fixture
def page():
    """A phone-sized page. The test fails on a script error or on any use of the network."""
    from playwright.sync_api import sync_playwright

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


@pytest.fixture
def example(tmp_path):
    ignore = shutil.ignore_patterns("output", "cache")
    return shutil.copytree(ROOT / "example_site", tmp_path / "example", ignore=ignore)
