"""Words in scripts that have no spaces, by ICU's dictionaries."""

from ..stop_lists import stop_words
from ..tokens import ATTACHED, skipped

_LONGEST_COMPOUND = 6  # characters; a longer run of Han is a clause of Chinese
_CHINESE_SUFFIXES = frozenset(
    "库庫器性化者员員式型法率机機端层層度量学學论論站图圖表码碼包池栈棧集师師"
)


def tokenize_han(run: str) -> list[str]:
    words = _break(run) if len(run) > 2 else [run]
    if len(words) == 1:
        return words
    if len(run) <= _LONGEST_COMPOUND and not _has_function_word(words):
        return [words[0], *(ATTACHED + word for word in words[1:])]  # 機械学習
    return [
        ATTACHED + word if word in _CHINESE_SUFFIXES and len(before) > 1 else word  # 数据库
        for before, word in zip(["", *words], words, strict=False)
    ]


def tokenize_clause(run: str) -> list[str]:
    """Of Thai, Lao, Khmer or Burmese."""
    return [word if word[1:] and word[0].isalpha() else skipped(word) for word in _break(run)]


def _has_function_word(words: list[str]) -> bool:
    return not stop_words("zh").isdisjoint(words)


def _break(run: str) -> list[str]:
    from icu4py.breakers import WordBreaker

    # ICU takes time as the square of the length, and no real clause is as long.
    parts = (run[start : start + 500] for start in range(0, len(run), 500))
    return [word for part in parts for word in WordBreaker(part, "")]
