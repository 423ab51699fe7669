"""Where a sentence quotes a title, or has some of its words side by side."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..analysis.analyzers.scripts import LETTER
from ..analysis.tokenizer import Tokenized
from ..analysis.tokens import Token
from .titles import Title, numbers_in

# Between two words of a phrase: a particle, a sign, or one short word as in "backup of Gmail".
_JOINT = re.compile(
    r"(?:'s|[가-힣]{1,3})? ?(?:[-/&+·・]|[^\W가-힣]{1,4}'?|[\d.]+)? ?",
)
_inside_word = re.compile(rf"(?<={LETTER}){LETTER}").match
# Matched at an end of a phrase, these succeed if it is part of a longer word, path or version.
_continues_before = re.compile(rf"(?:(?<={LETTER})|(?<={LETTER}[-./])){LETTER}").match
_continues_after = re.compile(rf"(?<={LETTER})[-./]?{LETTER}|[+#]| v?\d").match
_NUMERAL = re.compile(r"(?:^|(?<=[ (#]))v?\d")  # and not the 3 of "S3"
_BRACKETS = "([<“«「『《【", ")]>”»」』》】"


class Word(NamedTuple):
    start: int
    end: int
    token: Token
    bigrams: set[str]  # with the words beside it


class Phrase(NamedTuple):
    title: Title
    start: int
    end: int
    is_quote: bool  # of the whole title, letter for letter
    terms: set[str]  # of the title
    length: int  # in distinct words and numbers


def locate_words(text: str, sentences: Sequence[Tokenized]) -> list[Word]:
    """`sentences` are the text, tokenised. A word that the analyser respelled is left out."""
    words, position, lowered = [], 0, _lower(text)
    for sentence in sentences:
        for token in sentence.tokens:
            start = lowered.find(_lower(token.text), position)
            while start > 0 and _inside_word(text, start):  # the "art" of "part"
                start = lowered.find(_lower(token.text), start + 1)
            if start >= 0:
                position = start + len(token.text)
                pairs = [pair for pair in sentence.pairs if token in (pair.left, pair.right)]
                words.append(Word(start, position, token, {pair.term for pair in pairs}))
    return words


def find_phrases(text: str, words: Sequence[Word], title: Title) -> Iterator[Phrase]:
    """Those of two words or more that have the title's numbers, and no others."""
    spans = [(*span, True) for span in _quotes(text, title)]
    spans += [(*_with_numbers(text, run, title), False) for run in _runs(text, words, title)]
    for start, end, is_quote in spans:
        inside = [word for word in words if word.start < end and word.end > start]
        if inside and _stands_alone(text, start, end, inside):
            terms = [term for word in inside for term in _terms(word, title)]
            length = len({word.token.key for word in inside} | {*_NUMERAL.findall(text[start:end])})
            is_named = length > 1 and len(set(terms)) + len(title.numbers) > 1
            if is_named and numbers_in(text[start:end]) == title.numbers:
                yield Phrase(title, start, end, is_quote, set(terms), length)


def _quotes(text: str, title: Title) -> Iterator[tuple[int, int]]:
    """In any case, spacing and punctuation; but "add pasta, sauce" is not "Pasta sauce"."""
    opening, middle, closing = re.findall(r"(?s)^(\W*)(.*?)(\W*)$", title.text)[0]
    between = r"\W{0,4}" if "," in middle else r"[^\w,;]{0,4}"
    letters = between.join(re.findall(r"\w", middle))
    opening, closing = (re.escape(signs.strip(" .!?。")) for signs in (opening, closing))
    for found in re.finditer(f"(?:{opening})?{letters}(?:{closing})?", text, re.IGNORECASE):
        yield found.span()


def _runs(text: str, words: Sequence[Word], title: Title) -> Iterator[list[Word]]:
    """Words of the title, with no other word among them. Two must be in the title's order."""
    runs: list[list[Word]] = [[]]
    for word in words:
        if not _terms(word, title):
            runs.append([])
        elif runs[-1] and _JOINT.fullmatch(text, runs[-1][-1].end, word.start):
            runs[-1].append(word)
        else:
            runs.append([word])
    order = list(title.weights)
    for run in runs:
        places = [min(map(order.index, _terms(word, title))) for word in run]
        if len(run) > 2 or (run and places == sorted(places)):
            yield run


def _terms(word: Word, title: Title) -> set[str]:
    """The title's terms that a word stands for. It must be the title's from end to end."""
    token, known = word.token, title.weights.keys() | title.bigrams
    as_one_word = word.bigrams & title.weights.keys()  # "web site", for a title with "website"
    if token.key in known or {token.first, token.last} <= known:
        return title.terms_in({token.key, *token.terms}) | as_one_word
    return as_one_word


def _with_numbers(text: str, run: list[Word], title: Title) -> tuple[int, int]:
    """The run's span, and the title's numbers that follow it, as in "Ubuntu 12.10"."""
    numbers = re.compile(r"(?: v?\d+(?:\.\d+)*)*").match(text, run[-1].end)
    return run[0].start, numbers.end() if numbers and title.numbers else run[-1].end


def _stands_alone(text: str, start: int, end: int, inside: list[Word]) -> bool:
    phrase = text[start:end]
    return (
        start <= inside[0].start
        and inside[-1].end <= end
        and not (_continues_before(text, start) or _continues_after(text, end))
        and all(
            phrase.count(left) == phrase.count(right)
            for left, right in zip(*_BRACKETS, strict=True)
        )
    )


def _lower(text: str) -> str:
    """Of the same length, so that positions carry over."""
    return text.replace("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "i").lower()
