"""The lists depend on the posts and the plugin's settings, and on nothing else."""

import os

import pytest
from conftest import PLUGIN, SAMPLES

SUMMARISER = """
from pelican import signals
def summarise(article):
    if "summary" not in article.metadata:
        article.metadata["summary"] = article._summary = {summary}
def summarise_all(generators):
    for article in generators[0].articles:
        summarise(article)
def register():
    signals.{connection}
"""


@pytest.mark.parametrize(
    ("connection", "summary"),
    [
        ("all_generators_finalized.connect(summarise_all)", "article._content"),
        ("all_generators_finalized.connect(summarise_all)", "article.slug + ' 요약 혜성'"),
        ("content_object_init.connect(summarise)", "article._content[:12] + ' …'"),
    ],
)
def test_a_plugins_summary_is_not_the_authors_in_any_order(blog, connection, summary):
    blog.write("../summariser.py", SUMMARISER.format(connection=connection, summary=summary))
    blog.sample("comet", summary="두부 냄비 별자리")
    blog.build()
    expected = blog.pages()
    for plugins in (["summariser", PLUGIN], [PLUGIN, "summariser"]):
        blog.run(PLUGINS=plugins, STATIC_PATHS=[])
        assert blog.pages() == expected


def test_file_times_change_nothing(blog):
    names = ["a", "b", "copy1", "copy2", "part1", "part2", "part3"]
    for name in names:
        head = "Title: 사본" if "copy" in name else "Title: -"
        series = "\nSeries: 하늘" if "part" in name else ""
        own = "" if "copy" in name else f"own{name}"
        blog.write(
            f"{name}.md", f"{head}\nSlug: {name}{series}\n\n{SAMPLES['comet'][1][:10]} {own}"
        )
    results = []
    for order in (names, names[::-1]):
        for day, name in enumerate(order):
            os.utime(blog.content / f"{name}.md", (86400 * day + 1e9,) * 2)
        blog.build(DEFAULT_DATE="fs", RELATED_TFIDF_MIN_SCORE=0)
        results.append(blog.pages())
    assert results[0] == results[1]
    assert len(blog.listed("comet")) == 5
