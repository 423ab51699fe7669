import json
import re
import unicodedata

import pytest
from selectolax.lexbor import LexborHTMLParser

TITLE = "Sourdough starter"
ABOUT = "Flour, water and yeast ferment in a jar. Feed the sourdough starter with rye flour."
LEAD = "Rye flour, water and yeast ferment in the jar."  # makes a post related to that one
ADDRESS = "{filename}/starter.md"
RST_HEAD = "Loaf {0}\n" + "=" * 30 + "\n\n:date: 2024-01-01\n:slug: {0}\n\n"
HTML_PAGE = """<html><head><title>Loaf {0}</title><meta name="slug" content="{0}">
<meta name="date" content="2024-01-01"></head><body>
{1}
</body></html>"""


@pytest.fixture
def bakery(site):
    """A post to link to, and three on other subjects."""
    for slug in ("kimchi", "doenjang", "comet"):
        site.sample(slug)
    site.post("starter", ABOUT, TITLE)
    site.write("../templates/article.html", "{{ article.content }}")
    site.settings |= {
        "DEFAULT_LANG": "en",
        "RELATED_TFIDF_SAME_LANGUAGE": False,
        "RELATED_TFIDF_INSERT": False,
    }
    return site


def links(site, *arguments, **settings):
    return json.loads(site.command("links", "--json", *arguments, **settings).stdout)


def phrases(site, *arguments, **settings):
    """By the post's file name, less its extension."""
    found = links(site, *arguments, **settings)
    by_name = {each["path"].rpartition(".")[0]: each["phrase"] for each in found}
    assert len(by_name) == len(found)
    return by_name


def write_probes(site, suffix, bodies):
    site.settings["RELATED_TFIDF_WEIGHTING"] = "count"  # or their lead is ignored as repeated text
    for name, body in bodies.items():
        if suffix == "md":
            site.post(name, f"{LEAD}\n\n{body}", f"Loaf {name}")
        elif suffix == "rst":
            site.write(f"{name}.rst", f"{RST_HEAD.format(name)}{LEAD}\n\n{body}\n")
        else:
            site.write(f"{name}.html", HTML_PAGE.format(name, f"<p>{LEAD}</p>\n{body}"))


def paste(site, suggestions):
    """As a script would: the first such text on the line, with all else left as it is."""
    for each in suggestions:
        file = site.content / each["path"]
        lines = file.read_bytes().decode().split("\n")
        assert each["phrase"] in lines[each["line"] - 1]
        lines[each["line"] - 1] = lines[each["line"] - 1].replace(each["phrase"], each["link"], 1)
        file.write_bytes("\n".join(lines).encode())


def paste_and_build(site):
    """Each link must arrive, change no word of its page, and not be offered again."""

    def pages():
        site.run("--fatal", "warnings")
        return {name: LexborHTMLParser(page).body for name, page in site.pages().items()}

    suggestions, before = links(site), pages()
    paste(site, suggestions)
    after = pages()
    assert {name: page.text() for name, page in after.items()} == {
        name: page.text() for name, page in before.items()
    }
    assert links(site) == []
    arrived = {
        name.removesuffix(".html"): [
            (link.text(), link.attrs["href"])
            for link in page.css("a[href]")
            if link.html not in [old.html for old in before[name].css("a")]
        ]
        for name, page in after.items()
    }
    assert sum(map(len, arrived.values())) == len(suggestions)
    return {name: found for name, found in arrived.items() if found}


def test_a_suggestion_says_where_and_what_to_paste_and_changes_no_file(bakery):
    bakery.post("loaf", f"{LEAD}\nThen I fed both Sourdough Starters again.", "A first loaf")
    files = {file: file.read_bytes() for file in bakery.content.iterdir()}
    link = f"[Sourdough Starters]({ADDRESS})"
    assert links(bakery) == [
        {
            "path": "loaf.md",
            "line": 6,
            "phrase": "Sourdough Starters",
            "target": "starter.md",
            "link": link,
        }
    ]
    shown = (
        "loaf.md:6\n  Then I fed both >>Sourdough Starters<< again.\n"
        f"  To:      {TITLE}\n  Replace: Sourdough Starters\n  With:    {link}\n"
    )
    assert bakery.command("links").stdout.endswith(shown)
    outgoing, incoming = bakery.command("links", "starter").stdout.split("link to it")
    assert "other posts: none." in outgoing
    assert incoming.endswith(shown)
    assert shown in bakery.command("links", "loaf").stdout.split("link to it")[0]
    assert links(bakery, "comet") == []
    assert {file: file.read_bytes() for file in bakery.content.iterdir()} == files


def test_the_whole_site_comes_best_first_with_a_count_of_the_rest(bakery):
    for number, letter in enumerate("abcdefghijklmnopqrstuv"):
        bakery.post(letter, f'See "sourdough starter". Crumb{number} crust{number}.', letter)
    bakery.post("z", f"{LEAD} Feed the sourdough starter.", "z")
    shown = bakery.command("links").stdout
    assert re.findall(r"(\w)\.md:\d", shown)[0] == "z"
    assert shown.count("Replace:") == 20
    assert "There are 3 more." in shown
    assert len(links(bakery)) == 23


def test_a_phrase_may_differ_in_inflection_spacing_and_case_and_leaves_out_its_particle(bakery):
    bakery.post(
        "model", "머신러닝 모델은 데이터로 학습한다. 머신러닝 모델의 오차.", "머신러닝 모델 소개"
    )
    bakery.post("joined", "데이터로 머신러닝 모델을 학습하고 오차를 잰다.")
    bakery.post("spaced", "데이터로 머신 러닝 모델에서 학습 오차를 줄였다.")
    bakery.post("host", "A web site backup copies the database nightly.", "My web site backup")
    bakery.post("cron", "Nightly website backups copy the database.")
    bakery.post("rust", "러스트 빌림 검사기와 수명.", "Rust 소유권")
    bakery.post("mixed", "빌림 검사기와 수명은 rust의 소유권이라는 규칙이다.")
    assert phrases(bakery) == {
        "joined": "머신러닝 모델",
        "spaced": "머신 러닝 모델",
        "cron": "website backups",
        "mixed": "rust의 소유권",
    }


def test_ordinary_words_are_not_taken_for_a_title(bakery):
    bakery.post("yeast", f"{LEAD} Yeast is alive.", "Yeast")
    bakery.post("news", "Parcels came today. " * 5, "Fresh beginning")
    bakery.post("oven", f"{LEAD} Ovenware firmware is out.", "Ovenware firmware 2.1")
    bakery.post("label", "Install the interpreter and a linter.", "[Python] Editor setup")
    bakery.post("knee", "통증이 생겼다.", "달리기 뒤에 무릎이 아플 때")
    probes = {
        "wordy": "달리기 뒤에 무릎이 아플 때는 쉰다.",
        "one-word": "The yeast was old.",
        "scattered": "A sourdough needs patience, warmth and a starter.",
        "listed": "We had sourdough, starter and dessert.",
        "reversed": "It is a starter sourdough.",
        "unrelated": "It was a fresh beginning for the bakery.",
        "other-version": "I run Ovenware firmware 2.10 now, and had Ovenware firmware 1.4.",
        "no-version": "I updated the Ovenware firmware.",
        "path": "It is in /srv/sourdough-starter/notes now.",
        "other-label": "My editor setup is plain.",
        "version": "I run Ovenware firmware 2.1 now.",
        "quoted": "I wrote “Fresh beginning” that day.",
    }
    write_probes(bakery, "md", probes)
    assert phrases(bakery) == {
        "version": "Ovenware firmware 2.1",
        "quoted": "Fresh beginning",
        "wordy": "달리기 뒤에 무릎이 아플 때",
    }


def test_a_title_of_stop_words_and_one_term_is_an_idiom_unless_it_is_long(bakery):
    bakery.post("short", "Tarmac and a long road.", "On the road")
    bakery.post("idiom", "We were on the road, on tarmac, by six.")
    bakery.post("long", "It rang twice.", "This is not a telephone")
    bakery.post("quote", "As I said in this is not a telephone, cables fray.")
    assert phrases(bakery) == {"quote": "this is not a telephone"}


def test_a_phrase_that_fits_several_posts_links_to_none(bakery):
    for part in (1, 2):
        bakery.post(f"rye{part}", f"{LEAD} Rye bread, day {part}.", f"Rye bread diary {part}")
    for year, town in enumerate(["Leeds", "York"], 2023):
        bakery.post(f"fair{year}", f"{LEAD} {town}.", "Village baking fair")
        bakery.post(town, f"{LEAD} Pizza dough in {town}.", f"Pizza dough notes from {town}")
    bakery.post("itself", f"{LEAD} My sourdough starter died.", "When a sourdough starter dies")
    probes = {
        "series": "Read the rye bread diary first.",
        "yearly": "Come to the village baking fair.",
        "both": "My pizza dough notes are long.",
        "part": "Read rye bread diary 2 first.",
    }
    write_probes(bakery, "md", probes)
    assert [(each["path"], each["target"]) for each in links(bakery)] == [("part.md", "rye2.md")]


def test_a_target_gets_one_phrase_and_a_phrase_the_longest_title(bakery):
    bakery.post("rescue", f"{LEAD} Pour off the liquid.", "Sourdough starter rescue plan")
    probes = {
        "twice": "A sourdough starter is alive.\n\nA sourdough starter is hungry.",
        "longer": "Follow the sourdough starter rescue plan.",
        "linked": "Follow the sourdough starter rescue plan, [here]({filename}rescue.md).",
    }
    write_probes(bakery, "md", probes)
    found = {(each["path"], each["line"], each["target"]) for each in links(bakery)}
    assert found == {("twice.md", 7, "starter.md"), ("longer.md", 7, "rescue.md")}


@pytest.mark.parametrize(
    ("target", "settings"),
    [
        ({"status": "draft"}, {}),
        ({"status": "hidden"}, {}),
        ({"password": "x"}, {}),
        ({"related_offered": "false"}, {}),
        ({}, {"RELATED_TFIDF_EXCLUDE": ["starter.md"]}),
        ({"lang": "de"}, {"RELATED_TFIDF_SAME_LANGUAGE": True}),
    ],
)
def test_the_rules_of_a_list_hold_for_a_target(bakery, target, settings):
    bakery.post("loaf", f'{LEAD} See "Sourdough starter".', lang="en")
    bakery.post("starter", ABOUT, TITLE, lang="en")
    if settings:
        assert phrases(bakery) == {"loaf": TITLE}
    bakery.post("starter", ABOUT, TITLE, **{"lang": "en", **target})
    assert links(bakery, **settings) == []


def test_what_a_post_links_to_excludes_or_translates_is_not_offered(bakery):
    text = 'See "Sourdough starter".'
    bakery.post("copy", ABOUT, TITLE, date="2025-01-01")
    bakery.post("plain", f"{text} Plain.")
    bakery.post("by-file", f"{text} [Here]({ADDRESS}).")
    bakery.post("by-url", f"{text} [There](/starter.html).")
    bakery.post("to-copy", f"{text} [Yonder](/copy.html).")
    bakery.post("excludes", f"{text} Not that.", related_exclude="starter")
    bakery.post("starter", f"{text} Sauerteig.", "Anstellgut", path="german.md", lang="de")
    assert [(each["path"], each["target"]) for each in links(bakery)] == [
        ("plain.md", "starter.md")
    ]


def test_a_draft_is_read_only_when_named_and_a_locked_post_never(bakery):
    bakery.post("draft", f"{LEAD} My secret sourdough starter.", status="draft")
    bakery.post("locked", f"{LEAD} My secret sourdough starter.", password="x")
    bakery.post("rival", LEAD, TITLE, status="draft")
    bakery.post("loaf", f"{LEAD} Feed the sourdough starter.")
    assert list(phrases(bakery)) == list(phrases(bakery, "starter")) == ["loaf"]
    assert list(phrases(bakery, "draft")) == ["draft"]
    assert "secret" not in bakery.command("links", "locked").stdout
    assert "none until it is published" in bakery.command("links", "rival").stdout


S = "sourdough starter"
NOT_PROSE = {
    "md": {
        "fenced": f"```\nFeed the {S} daily.\n```",
        "tildes": f"~~~~text\n\nFeed the {S} daily.\n\n~~~~",
        "indented": f"    Feed the {S} daily.",
        "quoted-code": f"> Look:\n>\n>     Feed the {S} daily.",
        "inline": f"Feed the `{S}` daily.",
        "half-inline": "Feed the `sourdough` starter daily.",
        "ticks": f"Feed ``a ` the\n{S}`` daily.",
        "heading": f"## Feed the {S} daily.",
        "underlined": f"Feed the {S} daily.\n---",
        "link": f"[Feed the\n{S} daily.](https://example.com/)",
        "reference": f"Feed the [{S}][1] daily.\n\n[1]: https://example.com/",
        "title": f'[It](https://example.com/(a) "Feed the {S} daily.")',
        "url": "See https://example.com/?q=sourdough+starter daily.",
        "alt": f"![Feed the {S} daily.](https://example.com/a.png)",
        "attribute": f'<abbr title="a > b. Feed the {S} daily.">It</abbr>',
        "tag-link": f'<a href="https://example.com/">Feed the {S} daily.</a>',
        "comment": f"<!--\n\nFeed the {S} daily.\n\n-->",
        "math": f"$$x_1 = \\text{{a}} Feed the {S} daily.$$",
        "wrapped": "Feed the sourdough\nstarter daily.",
        "cut-emphasis": "**Feed the sourdough** starter daily.",
        "second-on-line": f"Type `{S}` there. Feed the {S} daily.",
    },
    "rst": {
        "literal": f"Look::\n\n    Feed the {S} daily.",
        "directive": f".. code-block:: text\n\n    First.\n\n    Feed the {S} daily.",
        "inline": f"Feed the ``{S}`` daily.",
        "role": f"Feed the :math:`{S}` daily.",
        "heading": f"Feed the {S} daily.\n{'-' * 40}\n\nText.",
        "link": f"Feed the `{S} <https://example.com/>`_ daily.",
        "alt": f".. image:: https://example.com/a.png\n   :alt: Feed the {S} daily.",
        "comment": f".. Feed the {S} daily.",
        "before-star": f"Feed the {S}* daily.",
        "emphasis": f"*Feed the {S} daily.*",
        "grid": f"+{'-' * 35}+\n| Feed the {S} daily. |\n+{'-' * 35}+",
        "table": f"{'=' * 33} ==\nFeed the {S} daily. a\n\nMore.{' ' * 29}b\n{'=' * 33} ==",
    },
    "html": {
        "code": f"<p>Feed the <code>{S}</code> daily.</p>",
        "pre": f"<pre>\nFeed the {S} daily.\n</pre>",
        "heading": f"<H2>Feed the {S} daily.</H2>",
        "link": f'<p><a\nhref="https://example.com/">Feed the <b>{S}</b> daily.</a></p>',
        "alt": f'<img src="https://example.com/a.png" alt="Feed the {S} daily.">',
        "script": f'<script>say("Feed the {S} daily.")</script>',
        "cells": "<table><tr><td>sourdough</td><td>starter</td></tr></table>",
    },
}


@pytest.mark.parametrize("suffix", NOT_PROSE)
def test_only_prose_is_offered(bakery, suffix):
    """Each probe stands alone, and again before the same sentence as prose."""
    prose = f"<p>Feed the {S} daily.</p>" if suffix == "html" else f"Feed the {S} daily."
    probes = NOT_PROSE[suffix]
    write_probes(bakery, suffix, probes)
    write_probes(bakery, suffix, {f"{name}-2": f"{probes[name]}\n\n{prose}" for name in probes})
    found = links(bakery)
    assert {each["path"] for each in found} == {f"{name}-2.{suffix}" for name in probes}
    for each in found:
        lines = (bakery.content / each["path"]).read_text("utf-8").split("\n")
        assert each["line"] == len(lines) - 1, each


def test_metadata_is_not_offered(bakery):
    bakery.settings["RELATED_TFIDF_WEIGHTING"] = "count"
    sentence = f"Feed the {S} daily."
    bakery.post("plain", f"{LEAD}\n\n{sentence}", summary=sentence)
    head = f"---\ntitle: Loaf\ndate: 2024-01-01\n\nsummary: >\n  {sentence}\n---\n"
    bakery.write("yaml.md", f"{head}{sentence} {LEAD}\n")
    head = RST_HEAD.format("rest").removesuffix("\n") + f":summary: First.\n  {sentence}\n\n"
    bakery.write("rest.rst", f"{head}{sentence} Rest. {LEAD}\n")
    plugins = [*bakery.settings["PLUGINS"], "yaml_metadata"]
    found = {each["path"]: each["line"] for each in links(bakery, PLUGINS=plugins)}
    assert found == {"plain.md": 8, "yaml.md": 8, "rest.rst": 9}


PROSE = {
    "md": {
        "plain": f"Feed the {S}.",
        "wrapped": f"Every day I feed\nthe {S} and\nwait.",
        "bold-start": "Feed the **sourdough** starter.",
        "italic-end": "Feed the sourdough _starter_.",
        "both": "Feed the ***sourdough*** <em>starter</em>.",
        "within-bold": f"**Feed the {S} daily.**",
        "item": f"- Morning\n    - Feed the {S}.",
        "quote": f"> Feed the {S}.",
        "after-bang": f"Feed it!{S} is hungry.",
        "after-brackets": f"Feed [1] {S} daily.",
        "after-code": f"Type `feed`, and the {S} eats.",
        "html-block": f"<div>\n<p>Feed the {S}.</p>\n</div>",
        "cell": f"| a | b |\n|---|---|\n| Feed the {S} | daily |",
        "footnote": f"Feed it.[^1]\n\n[^1]: The {S}, that is.",
        "prices": f"For $5 a {S}, for $10 two.",
    },
    "rst": {
        "plain": f"Feed the {S}.",
        "brackets": f"Feed it [{S}] daily.",
        "no-break-space": f"Feed the {S}\xa0\ndaily.",
        "before-code": f"Feed the {S} so::\n\n    feed",
        "note": f".. note::\n\n    Feed the {S}.",
        "item": f"* Feed the {S}.\n* Wait.",
    },
    "html": {
        "plain": f"<p>Feed the {S}.</p>",
        "bold": "<p>Feed the <B>sourdough</B> starter.</p>",
        "entity": "<p>Caf&eacute;s feed the sourdough&nbsp;starter.</p>",
    },
}


@pytest.mark.parametrize("suffix", PROSE)
def test_a_pasted_link_resolves(bakery, suffix):
    write_probes(bakery, suffix, PROSE[suffix])
    arrived = paste_and_build(bakery)
    assert arrived.keys() == PROSE[suffix].keys()
    assert {(" ".join(text.split()), href) for [(text, href)] in arrived.values()} == {
        (S, "/starter.html")
    }


@pytest.mark.parametrize(
    "path", ["요리 노트/[국물] 멸치 (1) & 50%_'#'.md", unicodedata.normalize("NFD", "요리/육수.md")]
)
def test_files_as_they_are_saved(bakery, path):
    bakery.settings["RELATED_TFIDF_WEIGHTING"] = "count"
    bakery.post("stock", "멸치와 다시마로 육수를 낸다. 멸치 육수는 얼린다.", "멸치 육수", path=path)
    text = "국수에는 다시마를 넣은 멸치 육수를 붓는다."
    sources = {
        "md": f"Title: 국수\nDate: 2024-01-01\nSlug: {{0}}\n\n{text}\n",
        "rst": f"{RST_HEAD}{text}\n",
        "html": HTML_PAGE.format("{0}", f"<p>{text}</p>"),
    }
    for suffix, source in sources.items():
        windows = "\N{BYTE ORDER MARK}" + source.format(f"w{suffix}").replace("\n", "\r\n")
        bakery.write(f"deep/w{suffix}.{suffix}", windows)
        bakery.write(
            f"m{suffix}.{suffix}", unicodedata.normalize("NFD", source.format(f"m{suffix}"))
        )
    arrived = paste_and_build(bakery)
    assert len(arrived) == 6
    assert {(unicodedata.normalize("NFC", text), href) for [(text, href)] in arrived.values()} == {
        ("멸치 육수", "/stock.html")
    }


def test_links_on_one_line_can_be_pasted_in_any_order(bakery):
    bakery.post("dutch", f"{LEAD} A Dutch oven is heavy.", "Dutch oven")
    bakery.post("banneton", f"{LEAD} Cane.", "Proofing basket", path="rye-crumb.md")
    bakery.post("crumb", f"{LEAD} Crumb.", "Rye crumb")
    probes = {
        "two": f"A {S} and a Dutch oven.",
        "in-path": 'See "Proofing basket" and "rye-crumb".',
    }
    write_probes(bakery, "md", probes)
    found = links(bakery)
    assert sorted(each["path"] for each in found) == ["in-path.md", "two.md", "two.md"]
    paste(bakery, found)
    bakery.run("--fatal", "warnings")
    assert re.findall('href="(.*?)"', bakery.pages()["two.html"].decode()) == [
        "/starter.html",
        "/dutch.html",
    ]


def test_a_source_of_another_kind_gets_its_sentence_without_a_line(bakery):
    bakery.write(
        "../notebooks.py",
        "import json, pathlib, pelican\n"
        "class NotebookReader(pelican.readers.BaseReader):\n"
        "    file_extensions = ['ipynb']\n"
        "    def read(self, path):\n"
        "        date = self.process_metadata('date', '2024-01-01')\n"
        "        path = pathlib.Path(path)\n"
        "        return json.loads(path.read_text()), {'title': path.stem, 'date': date}\n"
        "def add(readers):\n"
        "    readers.reader_classes['ipynb'] = NotebookReader\n"
        "def register():\n"
        "    pelican.signals.readers_init.connect(add)\n",
    )
    bakery.settings["PLUGINS"] = ["notebooks", *bakery.settings["PLUGINS"]]
    bakery.write("prose.ipynb", json.dumps(f"<p>{LEAD} Feed the sourdough\nstarter.</p>"))
    bakery.write("code.ipynb", json.dumps(f"<p>{LEAD} Type <code>{S}</code>.</p>"))
    assert links(bakery) == [
        {"path": "prose.ipynb", "line": None, "phrase": S, "target": "starter.md", "link": None}
    ]
    shown = bakery.command("links").stdout
    assert f"prose.ipynb\n  Feed the >>{S}<<.\n" in shown
    assert ADDRESS in shown


def test_an_authors_words_stay_text(bakery):
    bakery.post("starter", ABOUT, f"{TITLE} [/]")
    bakery.post("loaf", f"{LEAD} Feed [/bold] the {S} :smile:.", path="lo\x1b[2Jaf.md")
    shown = bakery.command("links").stdout
    assert f"Feed [/bold] the >>{S}<< :smile:." in shown
    assert f"{TITLE} [/]" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    "settings", [{"RELATED_TFIDF_ANALYZER": "words"}, {"RELATED_TFIDF_WEIGHTING": "classic"}]
)
def test_other_analysers_and_weightings(bakery, settings):
    bakery.post("loaf", f"{LEAD} Feed the Sourdough Starter daily.")
    assert phrases(bakery, **settings) == {"loaf": "Sourdough Starter"}
