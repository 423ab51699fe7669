"""`evaluate`: one row of grades for each analyser and weighting."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from selectolax.lexbor import LexborHTMLParser

from ..model import Model
from ..records import Post, Source
from ..settings import Settings, read_settings
from ..terminal import progress_bar
from .blog import Blog
from .grading import Grader, Grades
from .printing import print_table, say, stderr

_MEASURES = {
    "Same category": "categories are too few, too uniform or only dates",
    "Vote accuracy": "",
    "Tag nDCG": "tags are too few, too uniform or only dates",
    "Links found": "posts do not link to one another",
}


def print_grades(blog: Blog, top: int, analyzers: Sequence[str], weightings: Sequence[str]) -> None:
    choices = [
        read_settings({"RELATED_TFIDF_ANALYZER": analyzer, "RELATED_TFIDF_WEIGHTING": weighting})
        for analyzer, weighting in product(
            _split(analyzers) or [blog.settings.analyzer],
            _split(weightings) or [blog.settings.weighting],
        )
    ]
    results = {(choice.analyzer, choice.weighting): Grades([], [], [], []) for choice in choices}
    chance = Grades([], [], [], [])
    with progress_bar(stderr) as progress:
        for pipeline in blog.pipelines:
            if not any(post.in_corpus for post in pipeline.posts):
                continue
            grader, posts = Grader(pipeline.model, top), _blind_posts(pipeline.model)
            grader.grade_chance(chance)
            for (analyzer, weighting), grades in results.items():
                settings = _blind(pipeline.settings, top)._replace(
                    analyzer=analyzer, weighting=weighting
                )
                lists = pipeline.trial(posts, settings, progress).result.lists
                grader.grade([[pick.post for pick in picks] for picks in lists], grades)

    count = sum(entry.post.in_corpus for entry in blog.entries)
    say(f"Posts: {count}. Neighbours each: {top}. Tags, categories and links are withheld.")
    rows = [
        [*name, *("-" if mean is None else f"{mean:.3f}" for mean in grades.means())]
        for name, grades in (*results.items(), (("chance", ""), chance))
    ]
    print_table(["Analyser", "Weighting", *_MEASURES], rows)
    for why, mean in zip(_MEASURES.values(), chance.means(), strict=True):
        if why and mean is None:
            say(f"Not graded: the site's {why}.")


def _split(values: Sequence[str]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",")]


def _blind(settings: Settings, top: int) -> Settings:
    return settings._replace(
        max_posts=top,
        series_max=top,
        min_score=0,
        min_posts=0,
        skip_same_category=False,
        skip=(),
        fields=settings.fields._replace(tags=0),
    )


def _blind_posts(model: Model) -> list[Post]:
    """With no category, no say from their authors, and no links to each other, nor their text."""
    hrefs = defaultdict(set)
    for link in model.facts.links:
        hrefs[link.post].add(link.href)
    return [
        post._replace(
            source=_without_links(post.source, hrefs[index]) if index in hrefs else post.source,
            category="",
            categories=(),
            offered=index not in model.rules.never_offered,
            pins=(),
            automatic=True,
            excludes=(),
        )
        for index, post in enumerate(model.facts.posts)
    ]


def _without_links(source: Source, hrefs: set[str]) -> Source:
    tree = LexborHTMLParser(source.html)
    for link in reversed(tree.css("a[href]")):  # the innermost first
        if (link.attrs.get("href") or "").strip() in hrefs:
            link.replace_with(" ")
    return source._replace(html=tree.html or "")
