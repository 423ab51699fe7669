"""Gathers the facts that the other files here find."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..analysis.records import Analysis
from ..records import Post, Problem
from ..settings import Settings
from .exclusions import excluded
from .labels import labels_of
from .languages import with_true_languages
from .links import Link, resolve_links
from .overrides import Overrides, resolve
from .series import Series, find_series


class Facts(NamedTuple):
    """Here and in later stages, a post is known by its index in `posts`."""

    posts: list[Post]  # the newest first, with their true languages
    labels: list[set[str]]  # of each post
    links: list[Link]
    series: list[Series]
    series_of: dict[int, Series]
    overrides: dict[int, Overrides]
    exclusions: dict[str, list[int]]  # the posts for each entry of RELATED_TFIDF_EXCLUDE
    past_limit: dict[int, str]  # the posts that are too large to read, and why
    problems: list[Problem]

    def are_of_one_series(self, one: int, other: int) -> bool:
        return one in self.series_of and self.series_of[one] is self.series_of.get(other)


def gather(
    posts: Sequence[Post],
    analyses: Sequence[Analysis],
    settings: Settings,
    url_of: Callable[[Post], str],
) -> Facts:
    written_in = [analysis.language for analysis in analyses]
    posts = with_true_languages(posts, written_in)
    series = find_series(posts, analyses)
    overrides, problems = resolve(posts)
    past_limit = {index: each.past_limit for index, each in enumerate(analyses) if each.past_limit}
    for index, reason in past_limit.items():
        problems.append(Problem(posts[index].path, f"Left out of related posts: {reason}."))
    return Facts(
        posts=posts,
        labels=labels_of(posts, settings),
        links=list(resolve_links(posts, [analysis.links for analysis in analyses], url_of)),
        series=series,
        series_of={index: each for each in series for index in each.parts},
        overrides=overrides,
        exclusions=excluded(posts, settings.exclude, settings.content_folder),
        past_limit=past_limit,
        problems=problems,
    )
