"""Which posts are parts of one series: by `Series:`, or by titles that differ in a number."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ..analysis.stop_lists import months, stop_words
from ..records import Post

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
_PART_WORDS = "part|pt|episode|ep|chapter|vol|volume|teil|folge|partie|parte|часть"
# A number that is plainly a part's, so that a subtitle may follow: "Go 입문 (2): 슬라이스".
_PART = re.compile(
    rf"""[(\[<] \s*\d{{1,3}} (?:/\d{{1,3}})? \s*[)\]>] | \#\d+
      | (?:제|第)? (?<![\d.]) \d+ \s*
        (?: (?:편|부|화|장|강|탄|회|일차|주차)(?![가-힣]) | [回章話话篇期] )
      | (?:\b(?:{_PART_WORDS}|day|week|issue|no)|その|ตอนที่) [\s.:\#_–-]{{0,3}} \d+
      | \b(?:{_PART_WORDS}) [\s.-]{{1,3}}
        (?!i\s+\w|i['’]) (?P<roman>{"|".join(_ROMAN)})\b  # not "The part I hate"
    """,
    re.VERBOSE,
)
# One that may be a version instead: "Python 3: asyncio".
_BARE_PART = re.compile(r"(?<![\d.])\d[\d-]*+(?=[:.]\s|\s[-–—]\s)")
_may_be_numbered = re.compile(r"\d|\b[ivx]{1,5}\b").search  # far quicker than the above
_NUMBER = re.compile(r"(?<![a-z])\d+(?:st|nd|rd|th|년|월|일|年|月|日)?")
_WORD = re.compile(r"[^\s!\"$-*,-/:-@\[-`{-~–—·、。「」]+")  # C++ and C# keep their signs


@dataclass(eq=False)  # two may have one name, in different languages
class Series:
    name: str
    parts: list[int]  # in order


class _Part(NamedTuple):
    """What a post says of its series. "Advent 2022 Day 3" has the name "advent"."""

    name: str
    place: list[float]  # sorts the parts: [2022, 3]
    mark: str = ""  # tells the parts apart: "advent 2022 day 3"
    is_doubtful: bool = False


def find_series(posts: Sequence[Post], languages: Sequence[str]) -> list[Series]:
    """`languages` has the one that each post is written in."""
    groups: dict[tuple[str, str], dict[int, _Part]] = defaultdict(dict)
    for index, post in enumerate(posts):
        if post.counted:
            part = _declared(post) if post.series else _by_title(post.title, languages[index])
            groups[post.language, part.name][index] = part

    found = []
    for (_, name), parts in groups.items():
        is_declared = any(posts[index].series for index in parts)
        if name and len(parts) > 1 and (is_declared or _differ_enough(list(parts.values()))):
            order = sorted((part.place, posts[n].timestamp, n) for n, part in parts.items())
            found.append(Series(name, [index for *_, index in order]))
    return found


def _differ_enough(parts: list[_Part]) -> bool:
    """Two numbers make a series, but it takes three that may be versions."""
    are_doubtful = all(part.is_doubtful for part in parts if part.mark)
    return len({part.mark for part in parts}) >= (3 if are_doubtful else 2)


def _declared(post: Post) -> _Part:
    """Parts with no index come last, as in pelican-series."""
    name = " ".join(_WORD.findall(_plain(post.series)))
    return _Part(name, _numbers(post.series_index) or [float("inf")])


def _by_title(title: str, language: str) -> _Part:
    title = _plain(title)
    for pattern in (_PART, _BARE_PART) if _may_be_numbered(title) else ():
        if part := pattern.search(title):
            name, mark = _name(title[: part.start()], language), title[: part.end()]
            # "The day 3 servers died" has nothing in common with "The day 2 kids came".
            if not stop_words(language).issuperset(name.split()):
                roman = part.groupdict().get("roman")
                place = _numbers(mark) + ([_ROMAN.index(roman) + 1] if roman else [])
                return _Part(name, place, mark, is_doubtful=pattern is _BARE_PART)

    name, numbers = _name(title, language), _numbers(title)
    years = [number for number in numbers if _is_year(number)]
    # A title with a day and a month may have them in either order, so the post's date decides.
    is_date = len(numbers) > len(years) + 1 or _has_month(title, language)
    return _Part(name, years if is_date else numbers, title if numbers or is_date else "")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:300]).casefold()


def _name(title: str, language: str) -> str:
    """A title without its numbers and months."""
    words = _WORD.findall(_NUMBER.sub(" ", title))
    return " ".join([word for word in words if word not in _months(language)])


def _has_month(title: str, language: str) -> bool:
    return not _months(language).isdisjoint(_WORD.findall(title))


@cache
def _months(language: str) -> frozenset[str]:
    """Dates are often left in English."""
    return months(language) | months("en")


def _numbers(text: str) -> list[float]:
    """Years first."""
    return sorted(map(float, re.findall(r"\d{1,9}", text)), key=_is_year, reverse=True)


def _is_year(number: float) -> bool:
    return 1900 <= number < 2100
