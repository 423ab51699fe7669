"""Tells a mistyped name from another post's name."""

import re
import unicodedata

SHORTEST = 4  # letters; in a shorter word, one letter makes another word: "c" and "r"
_NUMBER = re.compile(r"\d+|[ivx]+")


def words_of(name: str) -> list[str]:
    """Decomposed, so that Hangul is compared letter by letter."""
    return re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFD", name.casefold()))


def is_typo(typed: list[str], right: list[str]) -> bool:
    """Whether two names differ only in case and punctuation, or by one slip in one word.

    Another number is never a slip: it names another part, year or version.
    """
    if len(typed) != len(right):
        return "".join(typed) == "".join(right) and _numbers(typed) == _numbers(right)
    differing = [pair for pair in zip(typed, right, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return bool(typed) and not differing
    one, other = differing[0]
    is_long = max(len(one), len(other)) >= SHORTEST
    return is_long and _is_one_edit(one, other) and _numbers(typed) == _numbers(right)


def _numbers(words: list[str]) -> list[str]:
    return list(filter(_NUMBER.fullmatch, words))


def _is_one_edit(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    is_swap = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]
