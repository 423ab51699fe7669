"""What analysis takes and gives, and the bytes in which its result is kept."""

import marshal
from typing import NamedTuple

from ..records import Fields


class Options(NamedTuple):
    """As much of the settings as analysis needs."""

    analyzer: str
    tuned: bool  # with stems, stop lists and bigrams
    stop_words: tuple[str, ...]
    whole_words: tuple[str, ...]
    synonyms: tuple[tuple[str, ...], ...]


class Sentence(NamedTuple):
    text: str  # "Docker images are small."
    length: int  # in tokens and gaps
    is_item: bool  # of a list, or a table's cell
    terms: str  # "docker imag small"
    bigrams: str  # the terms of adjacent words: "dockerimag"


class Keyphrases(NamedTuple):
    """How an author names a post's subject. Each phrase has its terms: {"Images": ("imag",)}."""

    tags: dict[str, tuple[str, ...]]
    title: dict[str, tuple[str, ...]]  # each word, and each few adjacent ones


class SurfaceForms(NamedTuple):
    """How a post writes its terms."""

    # What a term is shown as, if not as itself: {"imag": "images", "러닝": "머신러닝"}
    phrases: dict[str, str]
    fragments: dict[str, str]  # for a term that is only part of its phrase: {"studio": "Studio"}
    halves: dict[str, tuple[str, str]]  # for a bigram in no phrase: {"redcar": ("red", "car")}


class SeriesPart(NamedTuple):
    """What a post says of its series. "Advent 2022 Day 3" has the name "advent"."""

    name: str
    place: list[float]  # sorts the parts: [2022, 3]
    mark: str = ""  # tells the parts apart: "advent 2022 day 3"
    is_doubtful: bool = False


class Analysis(NamedTuple):
    sentences: Fields[list[Sentence]]  # those that have a term
    series_part: SeriesPart  # by its title
    language: str  # that it is written in
    links: list[str]
    link_lines: dict[str, list[str]]  # by href, the sentences of the lines that are only that link
    pictures: list[str]
    fingerprint: str  # of its text, links and pictures; empty if it has none
    past_limit: str  # which of text/limits.py, in words; usually empty
    # Most builds need neither of these.
    packed_surface_forms: bytes
    packed_keyphrases: bytes

    def surface_forms(self) -> SurfaceForms:
        return SurfaceForms(*marshal.loads(self.packed_surface_forms))

    def keyphrases(self) -> Keyphrases:
        return Keyphrases(*marshal.loads(self.packed_keyphrases))


def pack_surface_forms(forms: SurfaceForms) -> bytes:
    return marshal.dumps(tuple(forms))


def pack(analysis: Analysis) -> bytes:
    sentences = [list(map(tuple, field)) for field in analysis.sentences]
    return marshal.dumps((sentences, tuple(analysis.series_part), *analysis[2:]))


def unpack(packed: bytes) -> Analysis:
    sentences, series_part, *rest = marshal.loads(packed)
    return Analysis(
        Fields._make(list(map(Sentence._make, field)) for field in sentences),
        SeriesPart._make(series_part),
        *rest,
    )
