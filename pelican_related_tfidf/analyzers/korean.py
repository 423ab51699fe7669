"""From an engine's nouns to the terms of a Korean word, mending what all engines get wrong."""

import re
from collections.abc import Callable

from ..stopwords import EVERYWHERE
from ..tokens import ATTACHED, skipped
from .engines import Nouns

LONGEST_WORD = 40

PARTICLES = (
    "들?(?:"
    "(?:에서|에게서?|한테서?|께서?|에|으?로(?:서|써|부터)?|와|과|이?랑|하고|보다|처럼|만큼|마다|부터|까지"
    "|조차|마저|밖에|대로|뿐|만)?(?:만|부터|까지)?(?:은|는|도|의|이|가|을|를|이?나|이?라도|이?야)?"
    "|이?(?:다|고|며|면|지만|란|라고|라는|라면|라서|라|든|든지|므로|기도|죠|네요|니까?)"
    "|인|인데|인지|인가요?|일|일까요?|입니다|이에요|예요|(?:였|이었)(?:다|고|던|는데|습니다|어요)"
    "|하는|하고|하기|하면|하여|한다|할|한|해서|했다|합니다|했습니다|되는|된|된다|됩니다"
    ")"
)
"""What may follow a noun within its word; it matches the empty string too."""

_is_particles = re.compile(PARTICLES).fullmatch
_has_stutter = re.compile(r"(.{1,4})\1{3}").search
_ENDINGS = frozenset("은는을를의에이가와과도로서고한할된될인적던며면게그첫몇각매")


def speller(nouns: Nouns) -> Callable[[str], list[str]]:
    if not nouns("학교에서"):
        raise RuntimeError("it finds no noun in a known sentence")

    def spell(word: str) -> list[str]:
        # Engines stall on key-mashing, and take the 로 of "Docker로" for a noun.
        if len(word) > LONGEST_WORD or _is_particles(word) or (word[7:] and _has_stutter(word)):
            return [skipped(word)]
        spellings: list[str] = []
        last, end = "", 0
        for noun in nouns(word):
            start = word.find(noun, end)
            if start < 0:
                continue
            between, end = word[end:start], start + len(noun)
            if len(between) > 2 or between[-1:] in _ENDINGS:
                spellings += (skipped(between), noun)
                last = noun
            elif not last:
                last = between + noun  # a new word's first syllables, misread: 에어 + 팟
                spellings.append(last)
            elif between or len(last) == 1 or (len(noun) == 1 and noun not in EVERYWHERE):
                last += between + noun  # too short to be words: 리 + 액트
                spellings[-1] += between + noun
            else:
                last = noun
                spellings.append(ATTACHED + noun)
        if end < len(word):
            spellings.append(skipped(word[end:]))
        return spellings

    return spell
