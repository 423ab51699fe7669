"""Words in scripts that have no spaces, from the segments that ICU finds in a run of them."""

import re

from ..stop_lists import stop_words
from ..tokens import Word

_LONGEST_COMPOUND = 6  # characters; a longer run of kanji is several words
_NUMERALS = frozenset("二三四五六七八九十百千")
_MOST_PARTS = 3  # of a Chinese word
_CHINESE_PARTICLES = frozenset("的了是在有我你他她它们們这這那吗嗎呢吧啊也很就和把么麼都没沒")
# ICU's dictionary has these as words: 我在, 這篇, 去了.
_is_grammar = re.compile("[我你他她这這那].$|.{1,2}[了吗嗎呢]$").match
_may_be_noun = re.compile("(?![っんゃゅょー])[ぁ-ゖー]{2,}(?<![るたてだでっ])$").match
_MAKES_A_CLAUSE = frozenset("する した ある いる なる ない できる ため こと もの とき".split())
_CHINESE_SUFFIXES = frozenset(
    "库庫器性化者员員式型法率机機端层層度量学學论論站图圖表码碼包池栈棧集师師"
)


def han_words(found: list[str], *, is_japanese: bool) -> list[Word]:
    """Kana ends a Japanese word, so a run is one: 機械学習. In Chinese it is a whole clause."""
    if is_japanese and sum(map(len, found)) <= _LONGEST_COMPOUND:
        return [found]
    words: list[Word] = []
    for text in found:
        last = words[-1][-1] if words and words[-1] else ""
        if _is_grammar(text):
            words.append([])
        elif last in _NUMERALS and len(text) == 2:  # with no measure word, it is a name: 三明治
            words[-1][-1] += text
        elif last and len(words[-1]) < _MOST_PARTS and _continues(last, text):
            words[-1].append(text)
        else:
            words.append([text])
    return words


def _continues(last: str, text: str) -> bool:
    """A suffix does, as in 数据 + 库. So does a word that ICU lacks and spells out: 赏 + 樱."""
    if text in _CHINESE_SUFFIXES:
        return last[-1] not in _CHINESE_PARTICLES
    return len(last) == len(text) == 1 and stop_words("zh").isdisjoint({last, text} - _NUMERALS)


def hiragana_words(found: list[str]) -> list[Word]:
    """The likely nouns, such as the うどん of さぬきうどん. Most hiragana is grammar."""
    # ICU lacks many of them, but a particle shows where one ends: たけのこ + の.
    marked = re.fullmatch("([^のをがはとにでもへや].{1,4})[のをがはと]", "".join(found))
    if marked and _may_be_noun(marked[1]) and _MAKES_A_CLAUSE.isdisjoint(found[:-1]):
        return [[], [marked[1]], []]
    words: list[Word] = [[]]
    for before, text, after in zip(["", *found], found, [*found[1:], ""], strict=False):
        # Two kana are mostly a scrap of a verb, unless particles stand on both sides.
        stands_alone = {before, after} <= {"", *"のをがはと"}
        if _may_be_noun(text) and (len(text) > 2 or stands_alone):
            words += [[text], []]
    return words


def clause_words(found: list[str]) -> list[Word]:
    """Of Thai, Lao, Khmer or Burmese."""
    return [[text] if len(text) > 1 and text[0].isalpha() else [] for text in found]
