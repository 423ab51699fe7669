"""Where a sentence quotes a title, or has some of its words side by side."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..analysis.analyzers.scripts import LETTER
from ..analysis.tokenizer import Tokenized
from ..analysis.tokens import Token, aligned_lower, fold
from .titles import Title, numbers_in

LONG = 3  # words and numbers; a shorter phrase is often a title's by chance

# Between two words of a phrase: a particle, a sign, a number, or short words such as "of the".
_JOINT = re.compile(
    rf"(?:'s|[가-힣]{{1,3}})? ?(?:[-/&+·・]|[\d.]+|(?:{LETTER}{{1,4}} )?[^\W가-힣]{{1,4}}'?)? ?"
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
    is_long: bool


def locate_words(text: str, sentences: Sequence[Tokenized]) -> list[Word]:
    """`sentences` are the text, tokenised. A word that the analyser respelled is left out."""
    words, position, lowered = [], 0, aligned_lower(text)
    for sentence in sentences:
        for token in sentence.tokens:
            start = lowered.find(aligned_lower(token.text), position)
            while start > 0 and _inside_word(text, start):  # the "art" of "part"
                start = lowered.find(aligned_lower(token.text), start + 1)
            if start >= 0:
                position = start + len(token.text)
                bigrams = [
                    bigram for bigram in sentence.bigrams if token in (bigram.left, bigram.right)
                ]
                words.append(Word(start, position, token, {bigram.term for bigram in bigrams}))
    return words


def find_phrases(text: str, words: Sequence[Word], title: Title) -> Iterator[Phrase]:
    """Those of two words or more that have the title's numbers, and no others."""
    spans = [(*span, True) for span in _quotes(text, title)] if may_quote(text, title) else []
    spans += [(*_with_numbers(text, run, title), False) for run in _runs(text, words, title)]
    for start, end, is_quote in spans:
        inside = [word for word in words if word.start < end and word.end > start]
        if inside and _stands_alone(text, start, end, inside):
            terms = {term for word in inside for term in _terms(word, title)}
            phrase = text[start:end]
            length = len({word.token.key for word in inside}) + len(_NUMERAL.findall(phrase))
            # "Data base" is as much one word as the title "Database" is.
            is_one_word = length < 2 or title.length(terms) < 2
            is_long = length >= LONG or (is_quote and title.is_wordy)
            if (is_long or not is_one_word) and numbers_in(phrase) == title.numbers:
                yield Phrase(title, start, end, is_quote, terms, is_long)


def may_quote(text: str, title: Title) -> bool:
    return letters(title.text) in letters(text)


@lru_cache(maxsize=10_000)  # a sentence is compared with many titles
def letters(text: str) -> str:
    """The same in any case, spacing and punctuation."""
    return re.sub(r"\W+", "", fold(text))


def _quotes(text: str, title: Title) -> Iterator[tuple[int, int]]:
    """In any case, spacing and punctuation; but "add pasta, sauce" is not "Pasta sauce"."""
    opening, middle, closing = re.findall(r"(?s)^(\W*)(.*?)(\W*)$", title.text)[0]
    between = r"\W{0,4}" if "," in middle else r"[^\w,;]{0,4}"
    words = between.join(re.findall(r"\w", middle))
    opening, closing = (re.escape(signs.strip(" .!?。")) for signs in (opening, closing))
    for found in re.finditer(f"(?:{opening})?{words}(?:{closing})?", text, re.IGNORECASE):
        yield found.span()


def _runs(text: str, words: Sequence[Word], title: Title) -> Iterator[list[Word]]:
    """Words of the title, each once, with no other word among them."""
    runs: list[list[Word]] = [[]]
    for word in words:
        run, terms = runs[-1], _terms(word, title)
        if not terms:
            runs.append([])
        elif (
            run
            and _JOINT.fullmatch(text, run[-1].end, word.start)
            and not any(word.token.key in earlier.token.terms for earlier in run)
        ):
            run.append(word)
        else:
            runs.append([word])
    for run in filter(None, runs):
        if len(run) != 2 or _is_as_in_title(text, run[0], run[1], title):
            yield run


def _is_as_in_title(text: str, left: Word, right: Word, title: Title) -> bool:
    """Two words meet by chance too often, unless they are close and in the title's order."""
    order = list(title.weights)
    first, second = (min(map(order.index, _terms(word, title))) for word in (left, right))
    return first <= second and text.count(" ", left.end, right.start) <= 2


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
