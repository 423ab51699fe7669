import json
import re

import pytest
from conftest import PLUGIN, SAMPLES


def test_export_gives_the_builds_lists_whether_cold_or_warm(blog):
    blog.sample("kimchi", related_posts="comet, ...", tags="찌개", date="2024-01-01 09:00+09:00")
    blog.post("secret", "도커", status="draft")
    cold = blog.command("export").stdout
    assert blog.command("export").stdout == cold
    posts = json.loads(cold)["posts"]
    assert [post["path"] for post in posts] == sorted(
        file.name for file in blog.content.iterdir() if file.stem != "secret"
    )
    assert "secret" in blog.command("export", "--unpublished").stdout

    articles = blog.build()
    assert blog.analysed == 0
    for post in posts:
        article = articles[post["slug"]]
        assert post["top_terms"] == article.top_terms
        assert [(r["slug"], r["score"], r["terms"], r["pinned"]) for r in post["related"]] == [
            (m.post.slug, round(m.score, 3), m.terms, m.pinned) for m in article.related_matches
        ]


def test_the_sites_output_is_never_touched(blog):
    blog.write("../output/kept.html", "kept")
    blog.write(
        "../eager.py",
        "import pathlib, pelican\n"
        "def write(site):\n"
        "    print('noise')\n"
        "    pathlib.Path(site.output_path, 'eager.html').write_text('')\n"
        "def register():\n"
        "    pelican.signals.initialized.connect(write)\n",
    )
    done = blog.command("export", DELETE_OUTPUT_DIRECTORY=True, PLUGINS=["eager"])
    assert len(json.loads(done.stdout)["posts"]) == 6
    assert blog.pages() == {"kept.html": b"kept"}


def test_markdown_is_converted_again_only_when_its_text_or_options_change(blog):
    blog.write(
        "../counting.py",
        "from markdown import Markdown\n"
        "def register():\n"
        "    convert = Markdown.convert\n"
        "    Markdown.convert = lambda *a: print('RENDER') or convert(*a)\n",
    )
    blog.write("../mine.py", "from markdown.extensions.toc import makeExtension")
    blog.settings["PLUGINS"] = ["counting", PLUGIN]

    def rendered(**settings):
        return blog.command("show", "docker", **settings).stderr.count("RENDER")

    assert (rendered(), rendered(RELATED_POSTS_MAX=1)) == (6, 0)
    blog.post("comet", "바뀐 글")
    blog.run()
    assert (rendered(), rendered(MARKDOWN={"extensions": ["toc"]})) == (1, 6)
    unknown = {"extensions": ["mine"]}
    assert (rendered(MARKDOWN=unknown), rendered(MARKDOWN=unknown)) == (6, 6)


def top_terms(site, **settings):
    posts = json.loads(site.command("export", **settings).stdout)["posts"]
    return {post["slug"]: post["top_terms"] for post in posts}


def test_an_edited_reader_and_its_new_dependency_take_effect(site):
    reader = """
from pelican import readers, signals
class Reader(readers.MarkdownReader):
    def read(self, path):
        html, metadata = super().read(path)
        try:
            from dependency import WORD
        except ImportError:
            WORD = {!r}
        return html + WORD, metadata
def add(all):
    all.reader_classes["md"] = Reader
def register():
    signals.readers_init.connect(add)
"""
    site.post("a")
    site.settings["PLUGINS"] = ["local", PLUGIN]
    for word in ("apple", "avocado"):
        site.write("../local.py", reader.format(word))
        assert top_terms(site) == {"a": [word]}
    site.write("../dependency.py", "WORD = 'cloud'")
    assert top_terms(site) == {"a": ["cloud"]}


def test_a_changed_jinja_include_takes_effect(site):
    site.post("a", "({%- include 'part.txt' %} {% from 'macro.txt' import word %} {{ word }}")
    for included, imported in [("apple", "brick"), ("cloud", "drum")]:
        site.write("part.txt", included)
        site.write("macro.txt", f"{{% set word = '{imported}' %}}")
        found = top_terms(site, PLUGINS=["jinja2content", PLUGIN])
        assert sorted(found["a"]) == [included, imported]


def test_it_says_when_builds_do_not_run_the_plugin(blog):
    assert "to PLUGINS" in blog.command("show", "docker", PLUGINS=[]).stderr
    assert blog.command("show", "docker").stderr == ""


@pytest.mark.parametrize("name", ["a", "a.md", "sport/a", ".\\content\\sport\\a.md"])
def test_ways_to_name_a_post(blog, name):
    blog.post("offside", title="오프사이드", path="sport/a.md")
    assert blog.command("show", name).stdout.startswith("오프사이드")


def test_a_cache_path_of_null_gets_a_message(blog):
    done = blog.command("export", "-e", "CACHE_PATH=null", check=False)
    assert (done.returncode, done.log.count("\n")) == (1, 1)
    assert "CACHE_PATH must be a folder" in done.log


def test_files_that_a_plugin_reads_in_another_format_are_not_mixed_up(blog):
    blog.write("a.txt", "apple")
    blog.write("b.txt", "brick")
    blog.write(
        "../asides.py",
        "import pelican\n"
        "def read(generator):\n"
        "    for name in ('a.txt', 'b.txt'):\n"
        "        print(generator.readers.read_file(generator.path, name, fmt='md')._content)\n"
        "def register():\n"
        "    pelican.signals.article_generator_finalized.connect(read)\n",
    )
    for _ in ("cold", "warm"):
        printed = blog.command("show", "docker", PLUGINS=["asides"]).stderr
        assert re.findall("<p>(.*)</p>", printed) == ["apple", "brick"]


def test_show_on_a_draft(blog):
    blog.sample("kimchi", category="요리", tags="찌개")
    blog.sample("doenjang", category="요리", tags="찌개")
    blog.post("new", "김치찌개와 두부", "[red]새 글\x1b[2J", path="drafts/new.md", status="draft")
    shown = blog.command("show", "content/drafts/new.md").stdout
    assert shown.startswith("[red]새 글 [2J\ndrafts/new.md (not published)")
    assert re.search(r"0\.\d+ +김치찌개 +kimchi +김치찌개, 두부", shown)
    assert "Suggested category: 요리 (new)\nSuggested tags: 찌개 (new)" in shown


@pytest.mark.parametrize("name", ["kimchy", "김치"])
def test_a_wrong_post_gets_the_nearest_names(blog, name):
    done = blog.command("show", name, check=False)
    assert done.returncode == 1
    assert "The nearest: kimchi" in done.stderr


def test_pelicans_options(blog):
    blog.configure(RELATED_POSTS_MAX=0)
    (blog.root / "pelicanconf.py").rename(blog.root / "other.py")
    assert "No related posts" in blog.command("-s", "other.py", "show", "kimchi").stdout
    overrides = ["-e", "RELATED_TFIDF_MIN_SCORE=0", "RELATED_POSTS_MAX=1"]
    assert "doenjang" in blog.command("show", "-s", "other.py", *overrides, "kimchi").stdout
    done = blog.command("show", "kimchi", "-e", "RELATED_POSTS_MAX=many", check=False)
    assert (done.returncode, "Traceback" in done.log) == (1, False)


@pytest.mark.parametrize(
    "arguments",
    [
        "--content export show kimchi",
        "--content=export show kimchi",
        "--content show show kimchi",
        "--content export -e A=1 B=2 show kimchi",
        "show --content export kimchi",
    ],
)
def test_an_options_value_may_be_a_subcommands_name(blog, arguments):
    for folder in ("export", "show"):
        blog.post("kimchi", title="다른 폴더", path=f"../{folder}/kimchi.md")
    assert blog.command(*arguments.split()).stdout.startswith("다른 폴더")


def test_a_subcommands_own_option_may_come_before_it(blog):
    blog.command("-o", "export", "report")
    assert "된장찌개" in (blog.root / "export").read_text("utf-8")


def test_the_shares_add_up_to_the_score(blog):
    shown = blog.command("explain", "docker", "deploy").stdout
    match = next(m for m in blog.build()["docker"].related_matches if m.post.slug == "deploy")
    assert f"Score {match.score:.3f}. Listed at rank" in shown
    rows = re.findall(r"^(0\.\d+) +\d+% +(\S+)", shown, re.M)
    assert [term for _, term in rows] == match.terms
    changes = dict(re.findall(r"^([+-]0\.\d+) +(.*?) *$", shown, re.M))
    assert "Their other nearest posts agree" in changes.values()
    total = sum(float(share) for share, _ in rows) + sum(map(float, changes))
    assert total == pytest.approx(match.score, abs=0.003)


@pytest.mark.parametrize(
    ("own", "other", "settings", "reason"),
    [
        ({}, {"status": "draft"}, {}, "not published"),
        ({}, {"related_offered": "false"}, {}, "Related_offered: false"),
        ({}, {"tags": "국"}, {"RELATED_TFIDF_EXCLUDE": ["tag:국"]}, "excluded by 'tag:국'"),
        ({}, {"lang": "en"}, {}, "another language"),
        ({"related_exclude": "doenjang"}, {}, {}, "Related_exclude"),
        ({"related_posts": "comet"}, {}, {}, "sets its whole list"),
        ({}, {}, {"RELATED_TFIDF_EXCLUDE": ["d*"]}, "RELATED_TFIDF_EXCLUDE"),
        ({}, {}, {"RELATED_TFIDF_MIN_SCORE": 0.99}, "below the minimum score"),
        ({"related_posts": "comet, ..."}, {}, {"RELATED_POSTS_MAX": 1}, "its rank is 2"),
    ],
)
def test_explain_says_why_not(blog, own, other, settings, reason):
    blog.sample("kimchi", **own)
    blog.sample("doenjang", **other)
    assert reason in blog.command("explain", "kimchi", "doenjang", **settings).stdout


def test_evaluate_withholds_labels_and_pins(site):
    for slug, body, label in zip("abcd", ["두부", "두부", "혜성", "혜성"], "xxyy", strict=True):
        site.post(
            slug,
            f"{body}{'가' if slug < 'b' else '도'}",
            title="-" * ord(slug),  # or the last two would be copies
            category=label,
            tags=label * 3,
            related_posts="a",
        )
    shown = site.command("evaluate", "--top", "1", "-a", "mecab,words").stdout
    rows = {row[0]: row[-4:-1] for row in map(str.split, shown.splitlines()[3:])}
    assert rows["mecab"] == ["1.000"] * 3
    assert rows["words"] == ["0.500"] * 3  # it cannot tell that 두부가 and 두부도 are one word
    assert list(map(float, rows["chance"])) == pytest.approx([1 / 3] * 3, abs=0.03)


def test_the_same_text_is_converted_again_as_a_summary_and_as_a_post(site):
    """A summary is converted with no metadata, so its first line may look like some."""
    site.write("a.md", "Note: apple\nTitle: brick\nDate: 2024-01-01")
    site.post("b", "cloud", summary="Note: apple\n    Title: brick\n    Date: 2024-01-01")
    exported = top_terms(site)
    assert exported == {a.slug: a.top_terms for a in site.build(RELATED_TFIDF_CACHE=False).values()}
    assert "apple" in exported["b"]


def test_a_pair_of_separate_words_gives_half_its_share_to_each(site):
    site.post("one", "apple brick own1", "-")
    site.post("other", "apple brick own2", "-")
    shown = site.command("explain", "one", "other").stdout
    rows = dict(reversed(row) for row in re.findall(r"^(0\.\d+) +\d+% +(\S+)", shown, re.M))
    changes = re.findall(r"^[+-]0\.\d+", shown, re.M)
    score = float(re.search(r"Score (0\.\d+)", shown)[1])
    assert rows.keys() == {"apple", "brick"}
    assert sum(map(float, [*rows.values(), *changes])) == pytest.approx(score, abs=0.002)


def test_a_neighbour_counts_less_the_later_it_comes(site):
    # The one post with a's tag is its second neighbour, and the reverse; c and d have none.
    site.post("a", "apple apple apple stone", tags="fruit")
    site.post("b", "brick brick brick stone", tags="fruit")
    site.post("c", "apple")
    site.post("d", "brick")
    shown = site.command("evaluate", "--top", "2").stdout
    assert shown.splitlines()[3].split()[-2] == "0.631"  # 1 / log2(3)


def test_help_imports_nothing_heavy(blog):
    imported = blog.command("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert re.search(r" click$", imported, re.M)
    assert not re.search(r" (pelican|numpy|rich)$", imported, re.M)


def test_the_report_leaves_out_unpublished_posts(blog):
    blog.post("secret", "도커", "비밀 계획", status="draft")
    blog.command("report", "-o", "report.html")
    page = (blog.root / "report.html").read_text("utf-8")
    assert "된장찌개" in page
    assert "비밀" not in page


def test_evaluate_grades_links_without_seeing_them_or_their_text(site):
    site.post("a", "두부 냄비 [혜성 망원경 꼬리]({filename}b.md)")
    site.post("b", "혜성 망원경 꼬리")
    site.post("c", "두부 냄비 감자 [여기](/a.html)")
    shown = site.command("evaluate", "--top", "1").stdout
    assert shown.splitlines()[3].split()[-1] == "0.667"  # a and c find each other; b finds nothing


def test_month_folders_are_not_suggested_or_graded(blog):
    for n, slug in enumerate(SAMPLES):
        blog.sample(slug, category=f"2018-0{n // 2 + 1}")
    assert "Suggested category: none, since" in blog.command("show", "kimchi").stdout
    assert "Not graded: the site's categories" in blog.command("evaluate").stdout


def test_explain_names_copies_and_series(blog):
    blog.sample("kimchi", path="again.md", save_as="again.html", date="2024-05-05")
    assert "a copy of this post" in blog.command("explain", "kimchi.md", "again").stdout
    assert "a copy of kimchi.md" in blog.command("explain", "doenjang", "again").stdout
    for n in range(1, 4):
        blog.post(f"part{n}", f"망원경 밤하늘 word{n}", f"혜성 관측 {n}편")
    blog.post("other", "망원경 렌즈 삼각대")
    shown = blog.command(
        "explain",
        "part1",
        "part3",
        RELATED_TFIDF_MIN_SCORE=0,
        RELATED_TFIDF_SERIES_MAX=1,
        RELATED_POSTS_MAX=2,
    ).stdout
    assert "its share of the series '혜성 관측'" in shown


def test_perfect_lists_grade_1_on_a_site_of_two_languages(site):
    for n, (lang, word) in enumerate(zip(["ko", "en"] * 4, "aabbaabb", strict=True)):
        site.post(f"p{n}", f"{word}{word}x own{n}", lang=lang, tags=word * 3)
    shown = site.command("evaluate", "--top", "1").stdout
    assert shown.splitlines()[3].split()[-2] == "1.000"


def test_show_gives_the_true_reason_for_an_empty_list(blog):
    blog.sample("doenjang", lang="fr")
    blog.post("bare")
    assert "because it is in another language" in blog.command("show", "kimchi").stdout
    assert "it has no terms" in blog.command("show", "bare").stdout


def test_with_no_path_set_it_reads_what_pelican_content_reads(blog):
    expected = blog.command("export").stdout
    blog.write("../README.md", "Title: 도커\nDate: 2024-01-01\n\n도커 컨테이너")
    del blog.settings["PATH"]
    done = blog.command("export")
    assert (done.stdout, "--content" in done.stderr) == (expected, True)
    assert "README.md" in blog.command("export", "--content", ".").stdout
    assert "README.md" in blog.command("export", PATH=".").stdout


def test_explain_has_no_row_of_nothing(blog):
    common = " ".join(f"word{n}" for n in range(15))
    for n in range(30):
        blog.post(f"p{n}", f"own{n} " * 300 + common.replace(" ", f" own{n} "), f"name{n // 2}x")
    shown = blog.command("explain", "p0", "p1").stdout
    assert ("name0x" in shown.split("Term")[1], "0.000" in shown) == (True, False)


def test_explain_gives_the_limit_that_a_post_is_past(blog):
    blog.write("deep.html", f"<head><title>김치</title></head><body>{'<div>' * 600}</body>")
    for pair in (["deep", "kimchi"], ["kimchi", "deep"]):
        shown = blog.command("explain", *pair, DEFAULT_DATE=(2024, 1, 1)).stdout
        assert "limit of 500 levels" in shown
