"""Tokens, and the form in which a site's are cached.

An analyser gives *forms*: a word as it is written, or a mark. Two marks end a sentence. The others
stand for skipped text, so that the terms around it are not taken for adjacent, and so that
sentences with the same terms can be told apart.

A *token* is a form with what is known of it, as one line: its kind, the form and its stem, with
tabs between. A post is a run of token ids for each field.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from enum import IntFlag
from typing import NamedTuple

from ..records import T

MARKS = [chr(0xE000 + number) for number in range(256)]  # their token ids are their positions
SENTENCE_END, ITEM_END = MARKS[:2]  # the second ends a list item or a table cell
END_MARKS, ITEM_END_ID = 2, 1
_SKIPS = MARKS[END_MARKS:]
ATTACHED = "\x1f"
"""Starts a form that continues a word, as 러닝 does in 머신러닝."""


class Kind(IntFlag):
    ATTACHED = 1
    STOP_WORD = 2


def token(form: str, stem: str = "", *, is_stop_word: bool = False) -> str:
    kind = (form[0] == ATTACHED) + 2 * is_stop_word  # see Kind, whose own operators are slow
    return f"{kind}\t{form.lstrip(ATTACHED)}\t{stem}"


def new_table(ids: Iterator[T]) -> dict[str, T]:
    """Gives each token the next of `ids` when it is first looked up. The marks come first."""
    return defaultdict(ids.__next__, zip(map(token, MARKS), ids, strict=False))


def skipped(text: str) -> str:
    """The mark for text that holds no term."""
    return _SKIPS[zlib.crc32(text.encode()) % len(_SKIPS)]


def fold(form: str) -> str:
    """What a word has in common with itself in other case, spacing or hyphenation."""
    lower = form.casefold().replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")  # Turkish
    return lower.replace(ATTACHED, "").replace("-", "").replace(" ", "")


class Source(NamedTuple):
    """As much of a post as its analysis needs."""

    digest: str
    path: str
    title: str
    summary: str
    tags: tuple[str, ...]
    html: str
    language: str  # as declared


class Options(NamedTuple):
    """As much of the settings as analysis needs."""

    analyzer: str
    listed_words: tuple[str, ...]  # stop words and synonyms
    whole_words: tuple[str, ...]


class Findings(NamedTuple):
    """What is learnt of a post besides its tokens."""

    language: str  # that it is written in
    links: str  # a line each
    refusal: str  # the limit that it is past, if any


class Tokens(NamedTuple):
    """The analysis of several posts."""

    digests: list[str]  # of each post's content
    findings: list[Findings]
    table: str  # the token for each id, a line each; as a list it would pin much more memory
    lengths: list[int]  # of each field of each post
    ids: memoryview  # 32 bits each

    def to_bytes(self) -> bytes:
        head = json.dumps(self[:-1], ensure_ascii=False).encode()
        padding = b" " * (3 - len(head) % 4)  # aligns the ids, so that numpy need not copy them
        return b"".join([head, padding, b"\n", self.ids])

    @staticmethod
    def from_bytes(data: bytes) -> "Tokens":
        head = data.index(b"\n") + 1
        digests, findings, table, lengths = json.loads(data[:head])
        ids = memoryview(data)[head:]
        return Tokens(digests, list(map(Findings._make, findings)), table, lengths, ids)
