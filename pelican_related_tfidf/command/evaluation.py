"""`evaluate`: one row of grades for each analyser and weighting."""

from collections.abc import Sequence
from itertools import product

from ..settings import Settings, read_settings
from ..terminal import progress_bar
from .blog import Blog
from .grading import Grader, Grades
from .printing import print_table, say, stderr


def print_grades(blog: Blog, top: int, analyzers: Sequence[str], weightings: Sequence[str]) -> None:
    choices = [
        read_settings({"RELATED_TFIDF_ANALYZER": analyzer, "RELATED_TFIDF_WEIGHTING": weighting})
        for analyzer, weighting in product(
            _split(analyzers) or [blog.settings.analyzer],
            _split(weightings) or [blog.settings.weighting],
        )
    ]
    results = {(choice.analyzer, choice.weighting): Grades([], [], []) for choice in choices}
    chance = Grades([], [], [])
    with progress_bar(stderr) as progress:
        for pipeline in blog.pipelines:
            published = [n for n, post in enumerate(pipeline.posts) if post.published]
            if not published:
                continue
            posts = [pipeline.model.posts[index] for index in published]
            place = {index: place for place, index in enumerate(published)}
            grader = Grader(posts, top, same_language=pipeline.settings.same_language)
            grader.grade_chance(chance)
            for (analyzer, weighting), grades in results.items():
                settings = _blind(pipeline.settings, top)._replace(
                    analyzer=analyzer, weighting=weighting
                )
                lists = pipeline.unpinned_lists(settings, progress)
                grader.grade([[place[n] for n in lists[index]] for index in published], grades)

    count = sum(entry.post.published for entry in blog.entries)
    say(f"{count} posts, {top} neighbours each, with tags and categories withheld.")
    rows = [
        [*name, *("-" if mean is None else f"{mean:.3f}" for mean in grades.means())]
        for name, grades in (*results.items(), (("chance", ""), chance))
    ]
    print_table(["Analyser", "Weighting", "Same category", "Vote accuracy", "Tag nDCG"], rows)
    if None in chance.means():
        say()
        say("A dash: the site has too few categories, or too few shared tags, for that measure.")


def _split(values: Sequence[str]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",")]


def _blind(settings: Settings, top: int) -> Settings:
    return settings._replace(
        max_posts=top,
        min_score=0,
        skip_same_category=False,
        fields=settings.fields._replace(tags=0),
    )
