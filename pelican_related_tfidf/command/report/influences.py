"""What shapes the lists without showing in them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from ...analysis.records import Analysis
from ...facts.boilerplate import without_boilerplate
from ...model import Model
from ...pipeline import Pipeline

SHOWN = 30


def repeated_text(pipelines: Sequence[Pipeline]) -> list[tuple[str, int]]:
    """The ignored sentences that the most posts have, and how many do."""
    ignored: dict[str, set[str]] = {}  # by file, which several subsites may have
    for pipeline in (each for each in pipelines if each.settings.tuned):
        kept = without_boilerplate(pipeline.posts, pipeline.analyses)
        for post, before, after in zip(pipeline.posts, pipeline.analyses, kept, strict=True):
            if post.in_corpus:
                ignored.setdefault(post.file, set()).update(_texts(before) - _texts(after))
    counts = Counter(text[:300] for texts in ignored.values() for text in sorted(texts))
    return counts.most_common(SHOWN)


def _texts(analysis: Analysis) -> set[str]:
    return {sentence.text for sentence in chain(*analysis.sentences)}


def series(models: Sequence[Model], place: Mapping[str, int]) -> list[tuple[str, list[int]]]:
    """Each series' name and the report's numbers for its parts, the longest first."""
    found = {
        (each.name, tuple(place[model.facts.posts[part].file] for part in each.parts))
        for model in models
        for each in model.facts.series
    }
    return [(name, list(parts)) for name, parts in sorted(found, key=lambda s: (-len(s[1]), s))]
