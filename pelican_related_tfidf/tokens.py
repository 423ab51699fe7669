"""Analysed posts, in the form that is cached: one run of numbers a field.

Each number is a position in `spellings`. The first ones are no terms but marks: 0 ends a
sentence, and the rest stand for skipped text. Those keep terms from seeming adjacent, and tell
apart sentences that have the same terms.
"""

import json
import zlib
from functools import lru_cache
from typing import NamedTuple

MARKS = [chr(0xE000 + number) for number in range(256)]
SENTENCE_END = MARKS[0]
ATTACHED = "\x1f"
"""Starts the spelling of a term that continues a word, as 러닝 does in 머신러닝."""

FIELDS = TITLE, HEADINGS, BODY, TAGS, CODE = range(5)


@lru_cache(maxsize=4096)
def skipped(text: str) -> str:
    """The mark for text that holds no term."""
    return MARKS[1 + zlib.crc32(text.encode()) % 255]


def fold(spelling: str) -> str:
    """What all spellings of one term have in common."""
    return spelling.casefold().replace(ATTACHED, "").replace("-", "").replace(" ", "")


class Source(NamedTuple):
    """As much of a post as its analysis needs."""

    digest: str
    path: str
    title: str
    tags: tuple[str, ...]
    html: str


class Recipe(NamedTuple):
    """As much of the settings as analysis needs."""

    analyzer: str
    listed: tuple[str, ...]  # stop words and synonyms
    whole: tuple[str, ...]


class Tokens(NamedTuple):
    digests: list[str]  # of each post's content
    refusals: dict[str, str]  # why a post, by digest, was not read
    spellings: str  # a line each
    lengths: list[int]  # of each field of each post
    numbers: memoryview  # 32 bits each

    def to_bytes(self) -> bytes:
        head = json.dumps(self[:-1], ensure_ascii=False).encode()
        padding = b" " * (3 - len(head) % 4)  # so that the numbers can be used where they lie
        return b"".join([head, padding, b"\n", self.numbers])

    @staticmethod
    def from_bytes(data: bytes) -> "Tokens":
        head = data.index(b"\n") + 1
        return Tokens._make([*json.loads(data[:head]), memoryview(data)[head:]])
