"""Which posts are parts of one series: by `Series:`, or by titles that differ in a number."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis.numbering import declared_part
from ..analysis.records import Analysis, SeriesPart
from ..records import Post


@dataclass(eq=False)  # two may have one name, in different languages
class Series:
    name: str
    parts: list[int]  # in order


def find_series(posts: Sequence[Post], analyses: Sequence[Analysis]) -> list[Series]:
    groups: dict[tuple[str, str], dict[int, SeriesPart]] = defaultdict(dict)
    for index, post in enumerate(posts):
        if post.in_corpus:
            part = (
                declared_part(post.series, post.series_index)
                if post.series
                else analyses[index].series_part
            )
            groups[post.language, part.name][index] = part

    found = []
    for (_, name), parts in groups.items():
        is_declared = any(posts[index].series for index in parts)
        if name and len(parts) > 1 and (is_declared or _differ_enough(list(parts.values()))):
            order = sorted((part.place, posts[n].timestamp, n) for n, part in parts.items())
            found.append(Series(name, [index for *_, index in order]))
    return found


def _differ_enough(parts: list[SeriesPart]) -> bool:
    """Two numbers make a series, but it takes three that may be versions."""
    are_doubtful = all(part.is_doubtful for part in parts if part.mark)
    return len({part.mark for part in parts}) >= (3 if are_doubtful else 2)
