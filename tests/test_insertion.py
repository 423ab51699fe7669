"""The list shows by itself where no template shows it."""

import os
import re
import shlex
import subprocess
import sysconfig

import pytest
from conftest import PLUGIN, ROOT, SAMPLES
from pelican import signals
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
    assert "related" not in (articles["kimchi"].content + articles["kimchi"].summary).lower()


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
    article = plain.build()["kimchi"]
    assert "related" not in (article.content + article.summary).lower()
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


def test_another_page_that_prints_the_article_gets_none(plain):
    plain.write("../templates/print.html", "<html>{{ article.content }}")

    def write_more(generator, writer):
        for article in generator.articles:
            template, name = generator.get_template("print"), f"print-{article.slug}.html"
            writer.write_file(name, template, generator.context, article=article)

    with signals.article_writer_finalized.connected_to(write_more):
        plain.build()
    assert [bool(links(files(plain)[f"{n}kimchi.html"])) for n in ("", "print-")] == [True, False]


@pytest.mark.parametrize("show", [[], ["date"]])
@pytest.mark.parametrize(
    ("name", "template", "inserts"),
    [
        ("a.json", '{"html": "{{ article.content }}"}', False),
        ("a.txt", "{{ article.content | striptags }}", False),
        ("a.xml", '<?xml version="1.0"?><post>{{ article.content }}</post>', False),
        ("python-3.12", "<!-- x -->\n<!DOCTYPE html><body>{{ article.content }}", True),
    ],
)
def test_only_html_pages_get_it(plain, name, template, inserts, show):
    plain.write("../templates/other.html", template)
    plain.sample("kimchi", template="other", save_as=name)
    assert "Related posts" not in plain.run(RELATED_TFIDF_SHOW=show).log
    assert ("<nav" in (plain.output / name).read_text("utf-8")) == inserts


@pytest.mark.parametrize("position", ["[ours, env.loader]", "[env.loader, ours]", None])
@pytest.mark.parametrize(
    "source", [None, "{{ article.content }}{% include 'related_posts.html' %}"]
)
def test_with_a_loader_that_cannot_list_its_templates(plain, position, source):
    loader = f"ChoiceLoader({position})" if position else "FunctionLoader(either)"
    plain.write(
        "../loading.py",
        f"""
from jinja2 import ChoiceLoader, FunctionLoader
from pelican import signals
def add(generator):
    env, before = generator.env, generator.env.loader
    ours = FunctionLoader({{"article.html": {source!r}}}.get)
    either = lambda name: ChoiceLoader([ours, before]).get_source(env, name)
    env.loader = {loader}
def register():
    signals.generator_init.connect(add)
""",
    )
    plain.run(PLUGINS=["loading", PLUGIN], PLUGIN_PATHS=["."])
    assert links(files(plain)["kimchi.html"]) == ["/doenjang.html"]


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("related_posts.html", "{{ entry.related.first }}", "related_posts.html failed"),
        ("related_posts.html", "{% unknown %}", "related_posts.html failed"),
        ("related_posts.html", "<nav>{% for p in posts %}{% endfor %}", "does not use article"),
        (
            "article.html",
            "{% if 'related_posts' in PLUGINS %}{{ article.related_posts }}{% endif %}",
            'Remove any condition such as "related_posts" in PLUGINS',
        ),
    ],
)
def test_a_template_that_keeps_the_list_off_is_told_of_once(plain, name, source, words):
    plain.write(f"../templates/{name}", source)
    log = plain.run("--fatal", "warnings").log
    assert (log.count("Related posts are not shown"), words in log) == (1, True)
    assert '<nav class="related' not in files(plain)["kimchi.html"]
    assert "Related posts" not in plain.run(RELATED_TFIDF_INSERT=False).log


THEMES_LIST = "{% for post in article.related_posts %}<i>{{ post.slug }}</i>{% endfor %}"


@pytest.mark.parametrize(
    ("template", "settings", "expected"),
    [
        ("{{ article.content }}" + THEMES_LIST, {}, (False, 1)),
        ("{{ article.content }}" + THEMES_LIST, {"RELATED_TFIDF_INSERT": False}, (True, 0)),
        ("{{ article.content }}" + THEMES_LIST, {"RELATED_TFIDF_SHOW": []}, (True, 0)),
        ("{{ article.content }}{% include 'related_posts.html' %}" + THEMES_LIST, {}, (True, 1)),
        (THEMES_LIST, {}, (True, 0)),  # there is no place for cards
    ],
)
def test_cards_take_the_place_of_a_themes_own_list(plain, template, settings, expected):
    plain.write("../templates/article.html", template)
    articles = plain.build(**{"RELATED_TFIDF_SHOW": ["date"]} | settings)
    page = files(plain)["kimchi.html"]
    assert ("<i>doenjang</i>" in page, len(links(page))) == expected
    assert [post.slug for post in articles["kimchi"].related_posts] == ["doenjang"]


@pytest.mark.parametrize("excluded", [None, ".ad"])
def test_pelican_search_is_told_to_leave_the_list_out(plain, excluded):
    options = {"exclude_html_selector": excluded} if excluded else {}
    made = []

    class SearchSettingsGenerator:
        """As much of pelican-search's as matters. Installed, it would run in every build."""

        def __init__(self, settings, **_):
            self.input_options = settings["STORK_INPUT_OPTIONS"]
            made.append(self)

    with signals.get_generators.connected_to(lambda _: SearchSettingsGenerator):
        plain.build(STORK_INPUT_OPTIONS=options)
    assert options.get("exclude_html_selector") == excluded
    page = LexborHTMLParser(files(plain)["kimchi.html"] + "<p class=ad>Buy</p>")
    for node in page.css(made[0].input_options["exclude_html_selector"]):
        node.decompose()
    text = page.css_first("main").text()
    assert ("끓인다" in text, "된장찌개" in text, "Buy" in page.text()) == (
        True,
        False,
        not excluded,
    )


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


def test_the_mark_does_not_reach_a_summary_that_is_first_read_with_it(plain):
    plain.post("kimchi", "", "된장 두부 냄비")
    template = (
        "{{ article.content }}{% if article.content %}<p title='{{ article.summary }}'>{% endif %}"
    )
    plain.write("../templates/article.html", template)
    assert plain.build()["kimchi"].summary == ""
