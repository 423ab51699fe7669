"""From an engine's nouns to the words in a chunk of Korean, mending what all engines get wrong."""

import re
from itertools import product

from ..stop_lists import stop_words
from ..tokens import Word
from .engines import Nouns

LONGEST_WORD = 40
_LONGEST_NOUN = 8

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

# These end a word that was typed with no space before the next noun.
_WORD_ENDS = frozenset("은는을를의에와과한할된될인적던며면게")
_DETERMINERS = frozenset("그첫몇각매")
# These are a suffix or start a verb after a noun, and are no part of it.
_SUFFIXES = _WORD_ENDS | frozenset(
    "이가도로서고하해했함합되돼됐됨됩임여였라요야님씩별용상당쯤째뿐든중간등때시후전내들있없받같나으만네"
)
_VERB_STARTS = _SUFFIXES | frozenset("드짜끼차거화스시답입일주지처부까보조마밖")
_VERB_ENDS = _WORD_ENDS | frozenset(["", *"고서어아요다지며"])
_POLITE = ("니다", "세요")
_LOOKS_LIKE_A_PARTICLE = frozenset("이가와과나로도의해")
_has_stutter = re.compile(r"(.{1,4})\1{3}").search


class Korean:
    def __init__(self, nouns: Nouns) -> None:
        if not nouns("학교에서"):
            raise RuntimeError("it finds no noun in a known sentence")
        self._nouns = nouns

    def words(self, chunk: str) -> list[Word]:
        """For "머신러닝을", the word ["머신", "러닝"] and a gap."""
        # Engines take the 로 of "Docker로" for a noun, and stall on key-mashing.
        is_mashed = len(chunk) > LONGEST_WORD or (len(chunk) > 7 and _has_stutter(chunk))
        nouns = [] if chunk in PARTICLES or is_mashed else self._nouns(chunk)
        if not nouns:
            return [[]]
        words, rest = _join(chunk, nouns)
        if words and rest not in PARTICLES:
            rest = _complete(words, rest)
        noun = chunk.removesuffix(rest)
        if words and len(noun) > 2 and noun[-1] == "해" and noun[:-1] in stop_words("ko"):  # 이용해
            return [[]]
        return [*words, []] if rest else words

    def leading_noun(self, text: str) -> str:
        """The noun that the text starts with, as the engine has it; or nothing."""
        nouns = self._nouns(text[:_LONGEST_NOUN]) if not _has_stutter(text[:_LONGEST_NOUN]) else []
        return nouns[0] if nouns and text.startswith(nouns[0]) else ""


def _join(chunk: str, nouns: list[str]) -> tuple[list[Word], str]:
    """The words of a chunk up to its last noun, and the rest of it.

    An engine cuts a word that it does not know into nouns and scraps; those go back together.
    """
    words: list[Word] = []
    rest = chunk
    for noun in nouns:
        between, found, after = rest.partition(noun)
        if not found or noun.endswith(_POLITE):  # a verb that it does not know
            continue
        last = words[-1][-1] if words else ""
        if between and _is_another_word(last, between, noun):
            if not after and noun[1:] in _LOOKS_LIKE_A_PARTICLE:  # 묵은 + 지와
                break
            words += [[], [noun]]
        elif not last:
            words.append([between + noun])  # 에어 + 팟
        elif between or len(last) == 1:  # too short to be a word: 리 + 액트
            words[-1][-1] += between + noun
        elif noun in _SUFFIXES and after in PARTICLES:  # 실행 + 중
            words.append([noun])
        else:
            words[-1].append(noun)
        rest = after
    return words, rest


def _is_another_word(last: str, between: str, noun: str) -> bool:
    """Whether what stands before a noun is a word typed with no space, and not its start."""
    if between[-1] in _WORD_ENDS or between in ("이", "저"):
        # One syllable may well start a noun: 한라산, 이모지.
        return noun in stop_words("ko") or (len(last + between) > 1 and between != "이")
    return len(between) > 3 or between in _DETERMINERS


def _complete(words: list[Word], rest: str) -> str:
    """Add to `words` the end of a noun that the engine left over; give back what still remains."""
    word = words[-1]
    is_short = len("".join(word)) == 1
    if rest[0] not in _SUFFIXES and rest[1:] in PARTICLES:
        if is_short:  # 웹 + 팩
            word[-1] += rest[0]
        else:  # 러닝 + 화
            word.append(rest[0])
        return rest[1:]
    is_verb = rest[0] in _VERB_STARTS or rest[1:2] in _VERB_ENDS
    if not (is_short or is_verb) and rest[2:] in PARTICLES:  # 북마 + 클릿
        word[-1] += rest[:2]
        return rest[2:]
    # A lone syllable is the start of a word that the engine does not know.
    return words.pop()[0] + rest if is_short else rest
