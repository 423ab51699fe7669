import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

import pytest
from conftest import SAMPLES, Site
from hypothesis import given, settings
from hypothesis import strategies as st

from pelican_related_tfidf import cache
from pelican_related_tfidf.analysis import analyzers, store
from pelican_related_tfidf.settings import NAMES


def test_only_changed_content_is_analysed(blog):
    blog.build()
    assert blog.analysed == 6
    (blog.content / "comet.md").rename(blog.content / "renamed.md")
    blog.sample("docker", date="2020-02-02")
    blog.build(RELATED_POSTS_MAX=1, RELATED_TFIDF_FIELDS={"title": 1})
    assert blog.analysed == 0

    file = blog.content / "kimchi.md"
    times = file.stat()
    file.write_bytes(file.read_bytes().replace("두부".encode(), "도커".encode()))
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert "도커" in blog.build()["kimchi"].top_terms
    assert blog.analysed == 1


@pytest.mark.parametrize("analyzer", ["mecab", "okt"])
def test_an_unchanged_site_loads_nothing_heavy(blog, analyzer):
    blog.run(RELATED_TFIDF_ANALYZER=analyzer)
    cold = blog.pages()
    heavy = ["numpy", "scipy", "mecab_ko", "jpype", "konlpy", "selectolax"]
    blog.run(before=f"sys.modules.update(dict.fromkeys({heavy}))", RELATED_TFIDF_ANALYZER=analyzer)
    assert blog.pages() == cold


def test_listed_words_take_effect_on_the_next_build(blog):
    assert blog.lists()["kimchi"] == ["doenjang"]
    assert blog.lists(RELATED_TFIDF_STOPWORDS=["냄비", "두부"])["kimchi"] == []
    assert blog.lists(RELATED_TFIDF_SYNONYMS=[["혜성", "김치찌개"]])["comet"] == ["kimchi"]


def test_another_version_rebuilds_the_cache(blog, monkeypatch):
    blog.build()
    monkeypatch.setattr(store, "code_version", lambda: "next")
    blog.build()
    assert (blog.analysed, blog.warnings) == (6, [])


@pytest.mark.parametrize("share", [0, 0.02, 0.2, 0.5, 0.8, 0.999])
@pytest.mark.parametrize("harm", ["cut", "flip"])
def test_a_damaged_cache_costs_only_time(blog, harm, share):
    blog.build()
    expected = blog.pages()
    for file in blog.cache.iterdir():
        data = bytearray(file.read_bytes())
        position = int(share * len(data))
        data[position] ^= 1
        file.write_bytes(data[:position] if harm == "cut" else data)
    blog.build()
    assert (blog.pages(), blog.analysed, blog.warnings) == (expected, 6, [])


def test_a_cache_that_cannot_be_written(blog):
    blog.write("../cache", "a file where the folder should be")
    assert blog.lists()["kimchi"] == ["doenjang"]
    assert blog.warnings == []


def test_the_cache_can_be_turned_off(blog):
    assert blog.lists(RELATED_TFIDF_CACHE=False)["kimchi"] == ["doenjang"]
    assert not blog.cache.parent.exists()


def test_a_build_killed_in_mid_write_is_cleaned_up_after(blog):
    blog.write("../cache/related_tfidf/notes.txt", "not the plugin's")
    kill = "import os, pathlib; pathlib.Path.replace = lambda *_: os._exit(9)"
    assert blog.run(before=kill, check=False).returncode == 9
    assert len(list(blog.cache.iterdir())) == 2
    for file in blog.cache.iterdir():
        os.utime(file, (0, 0))
    assert blog.lists()["kimchi"] == ["doenjang"]
    assert sorted(os.listdir(blog.cache)) == ["lists", "notes.txt", "terms", "tokens"]


def test_builds_at_once_share_a_cache_folder(blog, tmp_path):
    sites = [Site(tmp_path / str(n)) for n in range(3)]
    for n, site in enumerate(sites):
        site.settings["CACHE_PATH"] = blog.settings["CACHE_PATH"]
        site.post("a", "두부 냄비")
        site.post(f"b{n}", f"두부 냄비 word{n}")
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda site: [site.run(), site.run()], sites))
    assert [site.listed("a") for site in sites] == [["b0"], ["b1"], ["b2"]]


def test_the_cache_forgets_old_text(blog):
    sizes = set()
    for edit in range(10, 16):
        blog.post("diary", f"word{edit}")
        blog.build()
        sizes.add(sum(file.stat().st_size for file in blog.cache.iterdir()))
    assert len(sizes) == 1


_names = st.sampled_from("abcde")
_sentences = st.lists(st.sampled_from([body for _, body in SAMPLES.values()]), max_size=3)
_changes = st.one_of(
    st.tuples(st.just("write"), _names, _sentences, st.sampled_from(["published", "draft"])),
    st.tuples(st.just("rename"), _names, _names),
    st.tuples(st.just("delete"), _names),
)


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(st.lists(_changes, min_size=4, max_size=8))
def test_warm_equals_cold_after_any_changes(changes):
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        site.settings |= {"DELETE_OUTPUT_DIRECTORY": True, "DRAFT_SAVE_AS": "{slug}.html"}
        site.sample("docker", path="a.md")
        site.sample("compose", path="b.md")
        for step, (action, name, *rest) in enumerate(changes):
            file = site.content / f"{name}.md"
            if action == "write":
                site.post(f"s{step}", " ".join(rest[0]), path=file.name, status=rest[1])
            elif action == "rename" and file.exists():
                file.replace(site.content / f"{rest[0]}.md")
            elif action == "delete":
                file.unlink(missing_ok=True)
            site.build()
            warm = site.pages()
            site.build(CACHE_PATH=f"{folder}/cold{step}")
            assert site.pages() == warm


def outcome(site, **settings):
    """All that a build gives, for a site with a page and two languages too."""
    return site.lists(**settings), site.pages(), site.warnings


@pytest.fixture
def varied(blog):
    blog.settings |= {"RELATED_TFIDF_MIN_SCORE": 0.05, "DRAFT_SAVE_AS": "{slug}.html"}
    blog.settings |= {"DELETE_OUTPUT_DIRECTORY": True, "ARTICLE_LANG_SAVE_AS": "{slug}-{lang}.html"}
    for n in (1, 2, 3):
        blog.post(
            f"part{n}", f"도커 서버 Kindern word{n}", series="연재", series_index=n, tags="ops"
        )
    blog.sample("compose", category="ops")
    blog.post("deploy", "컨테이너 서버 [](/to-docker.html) [](/docker.html)", category="ops")
    blog.post("english", "도커 Docker", lang="en")
    blog.write("pages/about.md", "Title: 도커 소개\n\n도커 이미지")
    return blog


EDITS = {
    "title": "김치",
    "body": "김치 두부",
    "slug": "renamed",
    "summary": "김치 두부",
    "description": "김치 두부",
    "subtitle": "김치 두부",
    "tags": "김치",
    "keywords": "김치",
    "lang": "de",
    "category": "ops",
    "date": "2025-01-01",
    "series": "다른 연재",
    "series_index": 9,
    "status": "draft",
    "save_as": "",
    "url": "to-docker.html",
    "password": "hush",
    "related_posts": "comet",
    "related_exclude": "part2, part3",
    "related_offered": "false",
}


@pytest.mark.parametrize("field", EDITS)
def test_warm_equals_cold_after_a_change_to_any_field(varied, field):
    post = {"body": "도커 서버 Kindern", "slug": "part0", "series": "연재", "series_index": 1}
    varied.post(**post, path="part0.md")
    before = outcome(varied)
    varied.post(**post | {field: EDITS[field]}, path="part0.md")
    assert before != outcome(varied) == outcome(varied, RELATED_TFIDF_CACHE=False)


def test_a_posts_language_is_part_of_its_digest(site):
    assert site.terms("See", DEFAULT_LANG="de") == ["See"]
    assert site.terms("See", DEFAULT_LANG="en") == []


CHANGED_SETTINGS = {
    "RELATED_POSTS_MAX": 1,
    "RELATED_POSTS_SKIP_SAME_CATEGORY": True,
    "RELATED_TFIDF_ANALYZER": "words",
    "RELATED_TFIDF_WEIGHTING": "classic",
    "RELATED_TFIDF_MIN_SCORE": 0.5,
    "RELATED_TFIDF_FIELDS": {"title": 1},
    "RELATED_TFIDF_STOPWORDS": ["도커"],
    "RELATED_TFIDF_WORDS": ["도커 입문"],
    "RELATED_TFIDF_SYNONYMS": [["혜성", "도커"]],
    "RELATED_TFIDF_SAME_LANGUAGE": False,
    "RELATED_TFIDF_EXCLUDE": ["tag:ops"],
    "RELATED_TFIDF_SERIES_MAX": 0,
    "RELATED_TFIDF_SKIP": ["linked"],
    "RELATED_TFIDF_OFFER_PAGES": True,
    "RELATED_TFIDF_MIN_POSTS": 3,
    "DEFAULT_CATEGORY": "ops",
    "DEFAULT_LANG": "en",
    "ARTICLE_URL": "to-{slug}.html",
}


NO_EFFECT_ON_LISTS = {"RELATED_TFIDF_CACHE", "RELATED_TFIDF_INSERT", "RELATED_TFIDF_SHOW"}


@pytest.mark.parametrize("name", sorted({*CHANGED_SETTINGS, *NAMES} - NO_EFFECT_ON_LISTS))
def test_warm_equals_cold_after_a_change_to_any_setting(varied, name):
    varied.settings["RELATED_POSTS_MAX"] = 3
    before = outcome(varied)
    varied.settings[name] = CHANGED_SETTINGS[name]
    assert before != outcome(varied) == outcome(varied, RELATED_TFIDF_CACHE=False)


def test_the_hash_seed_changes_nothing(blog):
    blog.sample("docker", path="copy.md", save_as="copy.html")
    results = []
    for seed in "123":
        shutil.rmtree(blog.cache, ignore_errors=True)
        blog.run(env={"PYTHONHASHSEED": seed})
        results.append(blog.pages())
    assert results[0] == results[1] == results[2]


def test_any_file_of_the_package_is_part_of_its_version(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    (tmp_path / "new/folder").mkdir(parents=True)
    before = cache.code_version()
    (tmp_path / "new/folder/list.txt").write_text("word")
    assert cache.code_version() != before


def test_an_editors_lock_file_in_the_package_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    before = cache.code_version()
    try:
        (tmp_path / ".#cache.py").symlink_to("me@host.123")
    except OSError:
        pytest.skip("links need a privilege here")
    assert cache.code_version() == before


def test_a_custom_analyzers_cache_depends_on_the_libraries_that_read_text(monkeypatch):
    before = analyzers.version("string:capwords")
    monkeypatch.setattr(metadata.PathDistribution, "version", "0.0.1")
    assert analyzers.version("string:capwords") != before
