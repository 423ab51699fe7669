"""The list shows by itself where no template shows it."""

import os
import re
import shlex
import subprocess
import sysconfig

import pytest
from conftest import ROOT, SAMPLES
from selectolax.lexbor import LexborHTMLParser

NAV = re.compile(r'\n<nav class="related-posts.*?</nav>\n', re.S)


@pytest.fixture
def plain(blog):
    (blog.root / "templates/article.html").unlink()
    return blog


def files(site):
    found = (file for file in site.output.rglob("*") if file.suffix in (".html", ".xml"))
    return {file.relative_to(site.output).as_posix(): file.read_text("utf-8") for file in found}


def links(html):
    return [link.attrs["href"] for link in LexborHTMLParser(html).css(".related-posts a")]


@pytest.mark.parametrize("theme", ["simple", "notmyidea"])
def test_it_follows_the_text_on_the_articles_own_page_and_nowhere_else(plain, theme):
    plain.write("pages/stews.md", "Title: 찌개\nSlug: stews\n\n냄비에 김치와 두부")
    plain.settings |= {"THEME": theme, "DIRECT_TEMPLATES": ["index", "archives"]}
    plain.settings |= {"FEED_ALL_ATOM": "all.xml", "SITEURL": "https://me.example"}
    plain.build(RELATED_TFIDF_INSERT=False)
    before = files(plain)
    articles = plain.build()
    after = files(plain)
    assert {name for name in after if after[name] != before[name]} == {
        f"{slug}.html" for slug in SAMPLES if slug != "comet"
    }
    assert {name: NAV.sub("", page) for name, page in after.items()} == before
    assert '끓인다.</p>\n<nav class="related-posts"' in after["kimchi.html"]
    assert links(after["kimchi.html"]) == ["https://me.example/doenjang.html"]
    assert "related" not in articles["kimchi"].content + articles["kimchi"].summary


@pytest.mark.parametrize(
    ("name", "source", "inserts"),
    [
        ("part.html", '{% include "related_posts.html" %}', False),
        ("part.html", "{% for p in article.related_posts %}{% endfor %}", False),
        ("deep/macro.j2", "{{ article['related_matches'] }}", False),
        ("part.html", "{# article.related_posts #}<p class='related_posts'>", True),
        ("part.html", "{{ article.top_terms }}", True),
    ],
)
def test_any_template_that_uses_the_lists_turns_it_off(plain, name, source, inserts):
    plain.write(f"../templates/{name}", source)
    (plain.root / "templates/logo.png").write_bytes(b"\x89PNG\xff")
    plain.build()
    assert bool(links(files(plain)["kimchi.html"])) == inserts


def test_a_sites_own_version_of_the_include_is_the_one_inserted(plain):
    plain.write("../templates/related_posts.html", "[{{ article.related_posts[0].slug }}]")
    plain.build()
    assert "끓인다.</p>\n[doenjang]" in files(plain)["kimchi.html"]


@pytest.mark.parametrize("body", [SAMPLES["kimchi"][1], ""])
@pytest.mark.parametrize(
    "template",
    [
        "<main>{{ article.content }}</main>",
        "<main>{{ article.content | replace('<p>', '<p class=a>') }}</main>",
        "{{ article.summary }}<main>{{ article.content }}</main>{{ article.summary }}",
        "<meta content='{{ article.content }}'><main>{{ article.content }}</main>"
        "<script>{{ article.content }}</script><!-- {{ article.content }} -->",
        "<meta content='{{ article.content | length }}'><main>{{ article.content }}</main>",
        "<main>{{ article.content }}</main>{{ article.content | length }} letters",
    ],
)
def test_it_finds_the_text_however_a_theme_prints_it(plain, template, body):
    plain.post("kimchi", body, "된장 두부 냄비")
    plain.write("../templates/article.html", template)
    plain.build(RELATED_TFIDF_INSERT=False)
    before = files(plain)["kimchi.html"]
    plain.build()
    after = files(plain)["kimchi.html"]
    assert (NAV.sub("", after), after.count("<nav")) == (before, 1)
    assert "</nav>\n</main>" in after


@pytest.mark.parametrize(
    "template", ["{{ article.title }}", "<script>{{ article.content }}</script>"]
)
def test_with_no_place_for_it_the_build_says_so_once(plain, template):
    plain.write("../templates/article.html", template)
    log = plain.run("--fatal", "warnings").log
    assert log.count('Add {% include "related_posts.html" %}') == 1
    assert "<nav" not in files(plain)["kimchi.html"]
    assert "Related" not in plain.run("-q").log + plain.run(RELATED_TFIDF_INSERT=False).log


def test_drafts_translations_and_locked_posts_with_relative_urls(plain):
    plain.sample("kimchi", status="draft")
    plain.post("locked", "hush", "된장찌개 두부", password="x")
    for slug in ("docker", "compose"):
        plain.post(slug, f"Docker container {slug}", path=f"{slug}-en.md", lang="en")
    plain.build(RELATIVE_URLS=True, SITEURL="https://me.example")
    pages = files(plain)
    assert "../doenjang.html" in links(pages["drafts/kimchi.html"])
    assert links(pages["locked.html"]) == ["./doenjang.html"]
    assert links(pages["docker-en.html"]) == ["./compose-en.html"]


def test_on_a_subsite(plain):
    for slug in ("docker", "compose"):
        plain.post(slug, f"Docker container {slug}", path=f"{slug}-en.md", lang="en")
    plain.settings["PLUGINS"].append("i18n_subsites")
    plain.run(I18N_SUBSITES={"en": {}}, DEFAULT_METADATA={"lang": "ko"})
    assert links(files(plain)["en/docker.html"]) == ["/en/compose.html"]
    assert links(files(plain)["kimchi.html"]) == ["/doenjang.html"]


@pytest.mark.parametrize("show", [[], ["date", "summary", "terms"]])
def test_with_other_delimiters_and_strict_settings(plain, show):
    from jinja2 import StrictUndefined

    plain.write("../templates/article.html", "<< article.content | safe >>")
    environment = {
        "block_start_string": "<%",
        "block_end_string": "%>",
        "variable_start_string": "<<",
        "variable_end_string": ">>",
        "autoescape": True,
        "undefined": StrictUndefined,
    }
    plain.build(JINJA_ENVIRONMENT=environment, CATEGORY_SAVE_AS="", RELATED_TFIDF_SHOW=show)
    assert links(files(plain)["kimchi.html"]) == ["/doenjang.html"]


@pytest.mark.parametrize("layer", ["reader", "generator"])
def test_with_pelicans_content_cache(plain, layer):
    plain.settings |= {"CACHE_CONTENT": True, "LOAD_CONTENT_CACHE": True}
    plain.settings |= {"CONTENT_CACHING_LAYER": layer, "RELATED_TFIDF_SHOW": ["summary", "image"]}
    plain.post("bare", title="된장 두부")
    plain.run("--fatal", "warnings")
    first = files(plain)
    plain.run("--fatal", "warnings")
    assert files(plain) == first
    assert first["bare.html"].count('<nav class="related') == 1


@pytest.mark.parametrize("readme", ["README.md", "README.ko.md"])
def test_the_readmes_start_shows_a_list(plain, readme):
    start = re.search(r"```sh\n(.*?)```", (ROOT / readme).read_text("utf-8"), re.S)[1]
    build = shlex.split(start.splitlines()[-1], comments=True)
    plain.write("../pelicanconf.py", "TIMEZONE = 'UTC'")
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    subprocess.run(build, cwd=plain.root, check=True, env={**os.environ, "PATH": path})
    assert links(files(plain)["kimchi.html"]) == ["/doenjang.html"]
