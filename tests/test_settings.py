import pytest

from pelican_related_tfidf.records import SetupError


@pytest.mark.parametrize(
    ("name", "value", "mend"),
    [
        ("RELATED_POSTS_MAX", "5", "whole number"),
        ("RELATED_POSTS_MAX", -1, "0 or more"),
        ("RELATED_POSTS_MAX", True, "whole number"),
        ("RELATED_POSTS_SKIP_SAME_CATEGORY", "no", "True or False"),
        ("RELATED_TFIDF_ANALYZER", "Okt", "'okt'"),
        ("RELATED_TFIDF_ANALYZER", str.split, "module:function"),
        ("RELATED_TFIDF_WEIGHTING", ["tuned"], "'classic'"),
        ("RELATED_TFIDF_MIN_SCORE", 10, "from 0 to 1"),
        ("RELATED_TFIDF_MIN_SCORE", float("nan"), "from 0 to 1"),
        ("RELATED_TFIDF_FIELDS", {"heading": 1}, "'headings'"),
        ("RELATED_TFIDF_FIELDS", {"title": -1}, "from 0"),
        ("RELATED_TFIDF_STOPWORDS", "블로그", "list of strings"),
        ("RELATED_TFIDF_WORDS", [1], "list of strings"),
        ("RELATED_TFIDF_SYNONYMS", ["도커", "Docker"], "list of lists"),
        ("RELATED_TFIDF_SAME_LANGUAGE", None, "True or False"),
        ("RELATED_TFIDF_EXCLUDE", "notes/*", "list of strings"),
        ("RELATED_TFIDF_MIN_POSTS", -1, "0 or more"),
        ("RELATED_TFIDF_INSERT", "no", "True or False"),
        ("RELATED_TFIDF_SHOW", "date", "a list of any of 'date'"),
        ("RELATED_TFIDF_SHOW", ["dates"], "a list of any of 'date'"),
        ("RELATED_TFIDF_CACHE", "cache", "True or False"),
    ],
)
def test_a_wrong_setting_stops_the_build_before_any_output(blog, name, value, mend):
    with pytest.raises(SetupError, match=f"^{name} must be .*{mend}"):
        blog.build(**{name: value})
    assert not blog.output.exists()


def test_the_command_line_shows_it_as_one_message(blog):
    done = blog.run("-e", 'RELATED_POSTS_MAX="3"', check=False)
    assert done.returncode == 1
    (line,) = done.log.splitlines()
    assert "RELATED_POSTS_MAX must be" in line


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("RELATED_TFIDF_ANALYSER", "RELATED_TFIDF_ANALYZER"),
        ("RELATED_TFIDF_STOP_WORDS", "RELATED_TFIDF_STOPWORDS"),
        ("RELATED_TFIDF_MAX", "RELATED_POSTS_MAX"),
    ],
)
def test_a_misspelt_setting_gets_the_nearest_name(blog, typed, meant):
    blog.build(**{typed: 1})
    assert blog.warnings == [f"{typed} is not a setting. Did you mean {meant}?"]


@pytest.mark.parametrize("word", ["", " ", "-", "\u200b", "\x00", "a.*(", "\ud83d"])
def test_odd_listed_words_do_no_harm(blog, word):
    lists = blog.lists(
        RELATED_TFIDF_STOPWORDS=[word],
        RELATED_TFIDF_WORDS=[word],
        RELATED_TFIDF_SYNONYMS=[[word], []],
    )
    assert lists["kimchi"] == ["doenjang"]
