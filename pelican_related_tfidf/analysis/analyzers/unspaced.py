"""Words in scripts that have no spaces, by ICU's dictionaries."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from ..tokens import ATTACHED, skipped

_LONGEST_CLAUSE = 500  # no real one is as long; this bounds ICU's work on any text
_LONGEST_COMPOUND = 6  # characters; a longer run of Han is a clause of Chinese
_CHINESE_PARTICLES = frozenset("的了是在有我你他她它们們这這那吗嗎呢吧啊也很就和把么麼都没沒")
_CHINESE_SUFFIXES = frozenset(
    "库庫器性化者员員式型法率机機端层層度量学學论論站图圖表码碼包池栈棧集师師"
)


def tokenize_han(run: str) -> list[str]:
    words = _break(run) if len(run) > 2 else [run]
    if len(words) == 1:
        return words
    if len(run) <= _LONGEST_COMPOUND and _CHINESE_PARTICLES.isdisjoint(run):
        return [words[0], *(ATTACHED + word for word in words[1:])]  # 機械学習
    forms = words[:1]
    for before, word in pairwise(words):
        is_suffix = word in _CHINESE_SUFFIXES and before[-1] not in _CHINESE_PARTICLES  # 数据库
        forms.append(ATTACHED + word if is_suffix else word)
    return forms


def tokenize_clause(run: str) -> list[str]:
    """Of Thai, Lao, Khmer or Burmese."""
    return [word if word[1:] and word[0].isalpha() else skipped(word) for word in _break(run)]


def _break(run: str) -> list[str]:
    if len(run) > _LONGEST_CLAUSE:
        starts = range(0, len(run), _LONGEST_CLAUSE)
        return [word for at in starts for word in _break(run[at : at + _LONGEST_CLAUSE])]
    return list(_word_breaker()(run, ""))


@cache
def _word_breaker() -> Callable[[str, str], Iterable[str]]:
    from icu4py.breakers import WordBreaker

    return WordBreaker
