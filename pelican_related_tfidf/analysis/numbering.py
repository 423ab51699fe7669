"""What a post's title or `Series:` says of its place in a series."""

import re
import unicodedata
from functools import cache

from .records import SeriesPart
from .stop_lists import months, stop_words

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


def declared_part(series: str, index: str) -> SeriesPart:
    """Parts with no index come last, as in pelican-series."""
    name = " ".join(_WORD.findall(_plain(series)))
    return SeriesPart(name, _numbers(index) or [float("inf")])


def part_by_title(title: str, language: str) -> SeriesPart:
    title = _plain(title)
    for pattern in (_PART, _BARE_PART) if _may_be_numbered(title) else ():
        if part := pattern.search(title):
            name, mark = _name(title[: part.start()], language), title[: part.end()]
            # "The day 3 servers died" has nothing in common with "The day 2 kids came".
            if not stop_words(language).issuperset(name.split()):
                roman = part.groupdict().get("roman")
                place = _numbers(mark) + ([_ROMAN.index(roman) + 1] if roman else [])
                return SeriesPart(name, place, mark, is_doubtful=pattern is _BARE_PART)

    name, numbers = _name(title, language), _numbers(title)
    years = [number for number in numbers if _is_year(number)]
    # A title with a day and a month may have them in either order, so the post's date decides.
    is_date = len(numbers) > len(years) + 1 or _has_month(title, language)
    return SeriesPart(name, years if is_date else numbers, title if numbers or is_date else "")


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
