"""Takes out the lines that only link to another post: they name its subject, not this one's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..analysis.records import Analysis
from .links import Link

LITTLE_TEXT = 30  # tokens; a post with fewer, and more in such lines, is an index of its subject


def without_link_lists(links: Iterable[Link], analyses: Sequence[Analysis]) -> list[Analysis]:
    listed: dict[int, set[str]] = defaultdict(set)
    for link in links:
        listed[link.post].update(analyses[link.post].link_lines.get(link.href, ()))
    return [
        _without(listed[index], analysis) if listed.get(index) else analysis
        for index, analysis in enumerate(analyses)
    ]


def _without(texts: set[str], analysis: Analysis) -> Analysis:
    fields = analysis.sentences
    body = [sentence for sentence in fields.body if sentence.text not in texts]
    removed = sum(sentence.length for sentence in fields.body if sentence.text in texts)
    if sum(sentence.length for sentence in body + fields.code) < min(removed, LITTLE_TEXT):
        return analysis
    return analysis._replace(sentences=fields._replace(body=body))
