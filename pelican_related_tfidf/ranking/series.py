"""Which posts are parts of one series: by `Series:`, or by titles that differ in a number."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import filterfalse
from typing import NamedTuple

from ..analysis.stop_lists import months
from ..records import Post

# A number that is plainly a part's, so that a subtitle may follow: "Go 입문 (2): 슬라이스".
_PART = re.compile(
    r"""[(\[<] \s*\d{1,3} (?:/\d{1,3})? \s*[)\]>] | \#\d+
      | (?:제|第)? (?<![\d.]) \d+ \s*
        (?: (?:편|부|화|장|강|탄|회|일차|주차)(?![가-힣]) | [回章話话篇期] )
      | (?:\b(?:part|pt|episode|ep|chapter|vol|day|week|issue|no|teil|folge|partie|parte|часть)
         |その|ตอนที่) \.?\s* (?:\d+|[ivx]{1,4}\b)
    """,
    re.VERBOSE,
)
# One that may be a version instead, "Python 3: asyncio"; it takes three parts to believe it.
_BARE_PART = re.compile(r"(?<![\d.])\d[\d-]*+(?=[:.]\s|\s[-–—]\s)")
_may_be_numbered = re.compile(r"\d|\b[ivx]{1,4}\b").search
_NUMBER = re.compile(r"(?<![a-z])\d+(?:st|nd|rd|th|년|월|일|年|月|日)?")
_WORD = re.compile(r"[^\s!\"$-*,-/:-@\[-`{-~–—·、。「」]+")  # C++ and C# keep their signs


class Series(NamedTuple):
    name: str
    parts: list[int]  # in order


def find_series(posts: Sequence[Post], languages: Sequence[str]) -> list[Series]:
    groups: dict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
    for index, post in enumerate(posts):
        if post.counted:
            name, part = _name_and_part(post, languages[index])
            groups[post.language, name].append((part, index))

    def order(member: tuple[str, int]) -> tuple[int, float, list[int]]:
        numbers = [int(number) for number in re.findall(r"\d{1,9}", member[0])]
        is_part_number = len(numbers) == 1 and numbers[0] < 1900
        return numbers[0] if is_part_number else 0, posts[member[1]].timestamp, numbers

    found = []
    for (_, name), members in groups.items():
        parts = {part for part, _ in members}
        least = 3 if all(part.startswith("?") for part in parts if part) else 2
        is_declared = any(posts[index].series for _, index in members)
        if name and len(members) > 1 and (is_declared or len(parts) >= least):
            found.append(Series(name, [index for _, index in sorted(members, key=order)]))
    return found


def _name_and_part(post: Post, language: str) -> tuple[str, str]:
    """What a post's title has in common with the other parts', and what it has not."""
    if post.series:
        return _words(post.series.casefold()), post.series_index
    title = unicodedata.normalize("NFKC", post.title[:300]).casefold()
    if not _may_be_numbered(title):
        return _without_dates(title, language)
    for pattern, doubt in ((_PART, ""), (_BARE_PART, "?")):
        if (part := pattern.search(title)) and (name := _words(title[: part.start()])):
            return _without_dates(name, language)[0], doubt + part[0]
    return _without_dates(title, language)


def _without_dates(title: str, language: str) -> tuple[str, str]:
    rest, numbers = _NUMBER.subn(" ", title)
    words = _WORD.findall(rest)
    name = list(filterfalse(months(language).__contains__, words))
    return " ".join(name), title if numbers or len(name) < len(words) else ""


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text))
