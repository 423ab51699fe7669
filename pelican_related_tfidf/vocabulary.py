"""A key for every term, the same however it is cased or spaced, and whatever the cache held.

Keys come from a polynomial hash, which gives the hash of two terms joined from the hashes of the
two. So the pair 머신 + 러닝 has the key of the word 머신러닝, and no string is built to learn that.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from . import stopwords
from .arrays import Flags, Ints, find, frequent, offsets, totals
from .corpus import POST_BITS, Batch
from .settings import Settings
from .text import normalize
from .tokens import ATTACHED, MARKS, fold

KEY_BITS = 63 - POST_BITS
LANGUAGE_SHARE = 0.15  # a language's stop list applies if it has this share of a post's words,
LANGUAGE_WORDS = 3  # and this many different ones

_ALWAYS = 1  # the first of a spelling's stop bits; the others are stopwords.BY_LANGUAGE
_BASE = np.uint64(0x9E3779B97F4A7C15)


class _Hashes(NamedTuple):
    values: Ints
    shifts: Ints  # the base to the power of the length


def _hash(spellings: Sequence[str]) -> _Hashes:
    codes = _code_points(fold("\0".join([*spellings, ""])))
    lengths = np.diff(np.flatnonzero(codes == 0), prepend=-1)
    starts = offsets(lengths)[:-1]
    powers = np.cumprod(np.r_[np.uint64(1), np.full(lengths.max(initial=0), _BASE)])
    places = np.arange(len(codes)) - np.repeat(starts, lengths)
    return _Hashes(np.add.reduceat(codes * powers[places], starts), powers[lengths - 1])


def _code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def _keys(hashes: Ints) -> Ints:
    mixed = (hashes ^ (hashes >> 32)) * _BASE
    keys: Ints = (mixed >> (64 - KEY_BITS)).astype(np.int64)
    return keys


class Vocabulary:
    """What is known of each spelling, by token number."""

    def __init__(self, spellings: list[str], settings: Settings) -> None:
        synonyms = _synonyms(settings.synonyms)
        self._aliases, self._meanings = _sorted_aliases(synonyms)
        self._hashes = _hash(spellings)
        alias = find(self._aliases, _keys(self._hashes.values))
        for own, meant in zip(self._hashes, self._meanings, strict=True):
            own[alias >= 0] = meant[alias[alias >= 0]]
        self.keys = _keys(self._hashes.values)

        ignored = [fold(normalize(word)) for word in settings.stopwords]
        ignored = [synonyms.get(word, word) for word in ignored]
        built_in = sorted(stopwords.EVERYWHERE) if settings.tuned else []
        self._stop_keys = np.sort(_keys(_hash(ignored + built_in).values))
        self._stop = _stop_bits(spellings) if settings.tuned else np.zeros(len(spellings), np.uint8)
        self._stop[find(np.sort(_keys(_hash(ignored).values)), self.keys) >= 0] = _ALWAYS

        codes = _code_points("\0".join(["", *spellings]) + "\0\0")
        first = np.flatnonzero(codes == 0)[: len(spellings)] + 1
        self.is_term: Flags = np.arange(len(spellings)) >= len(MARKS)
        self.is_attached: Flags = codes[first] == ord(ATTACHED)
        letter, following = codes[first + self.is_attached], codes[first + self.is_attached + 1]
        self.is_syllable: Flags = (letter >= 0x3400) & (letter <= 0xD7A3) & (following == 0)

    def pair_keys(self, left: Ints, right: Ints) -> Ints:
        """The keys of tokens joined two by two; -1 where they spell a stop word."""
        values, shifts = self._hashes
        keys = _keys(values[left] + shifts[left] * values[right])
        alias = find(self._aliases, keys)
        keys[alias >= 0] = _keys(self._meanings.values[alias[alias >= 0]])
        keys[find(self._stop_keys, keys) >= 0] = -1
        return keys

    def is_stop(self, batch: Batch, is_term: Flags) -> Flags:
        """Which tokens are stop words in the post where they stand."""
        bits, keys = self._stop[batch.numbers], self.keys
        words = totals(batch.posts, is_term, 0)
        applies = np.full(len(words), _ALWAYS, np.uint8)
        foreign = np.flatnonzero((bits > _ALWAYS) & is_term)
        for bit in (2 << language for language in range(len(stopwords.BY_LANGUAGE))):
            uses = foreign[bits[foreign] & bit > 0]
            heavy = np.bincount(batch.posts[uses], minlength=len(words)) > LANGUAGE_SHARE * words
            if heavy.any():
                distinct = frequent(batch.posts[uses] << KEY_BITS | keys[batch.numbers[uses]], 1)
                varied = np.bincount(distinct >> KEY_BITS, minlength=len(words)) >= LANGUAGE_WORDS
                applies[heavy & varied] |= bit
        return bits & applies[batch.posts] > 0


def _synonyms(groups: Sequence[Sequence[str]]) -> dict[str, str]:
    """Each word's stand-in. Groups that share a word are one group."""
    group_of: dict[str, set[str]] = {}
    for group in groups:
        words = {fold(normalize(word)) for word in group}
        merged = words.union(*(group_of.get(word, ()) for word in words))
        group_of.update(dict.fromkeys(merged, merged))
    return {word: min(group) for word, group in group_of.items()}


def _sorted_aliases(synonyms: dict[str, str]) -> tuple[Ints, _Hashes]:
    aliases, meanings = _keys(_hash(list(synonyms)).values), _hash(list(synonyms.values()))
    order = np.argsort(aliases)
    return aliases[order], _Hashes(meanings.values[order], meanings.shifts[order])


def _stop_bits(spellings: list[str]) -> Ints:
    bits: dict[str, int] = {}
    for bit, words in enumerate([stopwords.EVERYWHERE, *stopwords.BY_LANGUAGE.values()]):
        for word in words:
            bits[word] = bits.get(word, 0) | 1 << bit
    folded = fold("\0".join(spellings)).split("\0")
    stop = np.array([bits.get(word, 0) for word in folded], np.uint8)
    stop[[n for n in np.flatnonzero(stop).tolist() if spellings[n] in stopwords.ACRONYMS]] = 0
    return stop
