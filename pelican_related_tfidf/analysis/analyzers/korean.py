"""From an engine's nouns to the terms of a Korean word, mending what all engines get wrong."""

import re
from collections.abc import Callable
from itertools import product

from ..terms import stop_words
from ..tokens import ATTACHED, skipped
from .engines import Nouns

LONGEST_WORD = 40

_CASES = """
에 에서 에게 에게서 한테 한테서 께 께서 로 으로 로서 으로서 로써 으로써 로부터 으로부터 에서부터 와
과 랑 이랑 하고 보다 처럼 만큼 마다 부터 까지 조차 마저 밖에 대로 뿐 만 에만 에서만 로만 으로만
"""
_TOPICS = "은 는 도 의 이 가 을 를 나 이나 라도 이라도 야 이야"
_COPULAS = "다 고 며 면 지만 란 라 라고 라는 라면 라서 든 든지 므로 기도 죠 네요 니 니까"
_VERBS = """
인 인데 인지 인가 인가요 일 일까 일까요 입니다 이에요 예요 였다 였고 였던 였는데 였습니다 이었다
이었고 이었던 이었는데 이었습니다 하는 하기 하면 하여 한다 할 한 해서 했다 합니다 했습니다 되는 된
된다 됩니다
"""
PARTICLES = frozenset(
    "".join(parts)
    for parts in (
        *product(["", "들"], ["", *_CASES.split()], ["", *_TOPICS.split()]),
        *product(["", "들"], ["", "이"], _COPULAS.split()),
        *product(["", "들"], _VERBS.split()),
    )
)
"""What may follow a noun within its word, the empty string included."""

# Syllables that end a word before a noun, or start a suffix after one, and are no part of it.
_ENDINGS = frozenset("은는을를의에이가와과도로서고한할된될인적던며면게그첫몇각매")
_SUFFIXES = (
    _ENDINGS | stop_words("ko") | frozenset("하해했함합되돼됐됨됩임여라요야님씩별용상당쯤째뿐든")
)
_has_stutter = re.compile(r"(.{1,4})\1{3}").search


def tokenizer(nouns: Nouns) -> Callable[[str], list[str]]:
    if not nouns("학교에서"):
        raise RuntimeError("it finds no noun in a known sentence")

    def tokenize(word: str) -> list[str]:
        # Engines take the 로 of "Docker로" for a noun, and stall on key-mashing.
        if word in PARTICLES or (len(word) > 7 and (word[LONGEST_WORD:] or _has_stutter(word))):
            return [skipped(word)]
        forms: list[str] = []
        last, rest = "", word
        for noun in nouns(word):
            between, found, after = rest.partition(noun)
            if not found or noun.endswith("니다"):  # a verb that the engine does not know
                continue
            rest = after
            if between and (len(between) > 2 or between[-1] in _ENDINGS):
                last = noun
                forms += (skipped(between), noun)
            elif not last:
                last = between + noun  # a new word's first syllables may be misread: 에어 + 팟
                forms.append(last)
            elif between or len(last) == 1:
                last += between + noun  # too short to be a word: 리 + 액트
                forms[-1] += between + noun
            else:
                last = noun
                forms.append(noun if len(noun) == 1 and noun in _SUFFIXES else ATTACHED + noun)
        if last and rest not in PARTICLES:
            if rest[0] not in _SUFFIXES and rest[1:] in PARTICLES:
                # Its last syllable: 웹 + 팩 is one term, 러닝 + 화 two.
                forms.append((forms.pop() if len(last) == 1 else ATTACHED) + rest[0])
                rest = rest[1:]
            elif len(last) == 1:
                forms.pop()  # the first syllable of a word that the engine does not know
        if rest:
            forms.append(skipped(rest))
        return forms

    return tokenize
