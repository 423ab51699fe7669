"""From a subsite's anchors to edits that its author can paste, in any order."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...adapter.loading import Subsite
from ...linking.anchors import Anchor, AnchorFinder
from ...records import Post
from .placing import places
from .prose import html_prose
from .syntaxes import BY_SUFFIX, address_of


class Suggestion(NamedTuple):
    anchor: Anchor
    post: Post
    target: Post
    phrase: str  # as it stands in the source
    line: int | None  # None for a source that we cannot write for, such as a notebook
    link: str | None  # what replaces the phrase


class LinkSuggester:
    def __init__(self, subsite: Subsite) -> None:
        self._subsite = subsite

    @cached_property
    def _finder(self) -> AnchorFinder:
        return AnchorFinder(self._subsite.pipeline.model, self._subsite.pipeline.analyses)

    def suggest(self, posts: Collection[int], targets: Collection[int]) -> list[Suggestion]:
        """From these posts to those, the best first."""
        anchors: dict[int, list[Anchor]] = defaultdict(list)
        for anchor in self._finder.anchors(posts, set(targets)) if posts and targets else ():
            anchors[anchor.post].append(anchor)
        return _without_conflicts(self._subsite, anchors)


def _without_conflicts(subsite: Subsite, anchors: dict[int, list[Anchor]]) -> list[Suggestion]:
    pipeline = subsite.pipeline
    suggestions: list[Suggestion] = []
    for index, in_post in anchors.items():
        file, _ = subsite.sources[pipeline.posts[index].file]
        chosen: list[Suggestion] = []
        for suggestion in _placed(in_post, pipeline.posts, file):
            if not any(_conflict(suggestion, other) for other in chosen):
                chosen.append(suggestion)
        suggestions += chosen
    return sorted(suggestions, key=best_first)


def best_first(suggestion: Suggestion) -> tuple[float, str, str]:
    return -suggestion.anchor.strength, suggestion.post.file, suggestion.target.file


def _placed(anchors: list[Anchor], posts: list[Post], file: Path) -> Iterator[Suggestion]:
    """Every way to link one post's anchors."""
    post, syntax = posts[anchors[0].post], BY_SUFFIX.get(file.suffix.lower())
    try:
        source = file.read_text("utf-8-sig") if syntax else ""
    except (OSError, ValueError):  # a plugin made the post, or reads another encoding
        syntax = None
    if not syntax:  # the rendered page still tells prose from code and links
        source = post.source.html.replace("\n", " ")
    prose = syntax.prose(source) if syntax else html_prose(source)
    for anchor in anchors:
        target = posts[anchor.target]
        for place in places(anchor, source, prose):
            if not syntax:
                yield Suggestion(anchor, post, target, anchor.phrase, None, None)
            elif place.is_first and (link := syntax.link(source, place, address_of(target.file))):
                phrase = source[place.start : place.end]
                yield Suggestion(anchor, post, target, phrase, place.line, link)


def _conflict(one: Suggestion, other: Suggestion) -> bool:
    """A target gets one phrase, and no pasted link may hold the next text to replace."""
    return one.target is other.target or (
        one.line == other.line
        and (one.phrase in (other.link or other.phrase) or other.phrase in (one.link or one.phrase))
    )
