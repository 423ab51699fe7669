"""From a post's text to sentences of tokens."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from ..records import Fields
from ..text.cleaning import BLOCK_END, ITEM_END, LINE_END
from . import analyzers
from .languages import detect, without_implied
from .lexicon import Lexicon
from .records import Options
from .tokens import GAP, Context, Pair, Token
from .user_words import UserWords

_PARAGRAPH = re.compile(rf"([^\s][^{BLOCK_END}{ITEM_END}]*+)(\s*+)")  # and the breaks after it


class Tokenized(NamedTuple):
    """A sentence."""

    text: str
    is_item: bool
    tokens: list[Token]
    pairs: list[Pair]


class _Split(NamedTuple):
    """A sentence in pieces, and the lexicon to read them with."""

    text: str
    is_item: bool
    pieces: list[str]
    lexicon: Lexicon


class Tokenizer:
    def __init__(self, options: Options) -> None:
        """Starts the analyser, or raises SetupError."""
        self._options, self._analyzer = options, analyzers.start(options.analyzer)
        self._user_words = UserWords(options)
        self._lexicon = cache(self._new_lexicon)
        ends = rf"(?<=[.!?]){self._user_words.not_inside()} |(?<=[。।؟])|{LINE_END}"
        self._split_sentences = re.compile(ends).split

    def _new_lexicon(self, context: Context) -> Lexicon:
        return Lexicon(self._analyzer, self._user_words, context, tuned=self._options.tuned)

    def tokenize(
        self, texts: Fields[str], languages: tuple[str, ...], declared: str
    ) -> Fields[list[Tokenized]]:
        """`languages` are those of the whole post."""
        split: Fields[list[_Split]] = Fields._make(
            list(self._split(field, text, languages, declared))
            for field, text in texts._asdict().items()
        )
        prose = set(chain.from_iterable(sentence.pieces for sentence in split.title + split.body))
        corrections = self._analyzer.corrections(prose)
        tokenized: Fields[list[Tokenized]] = Fields._make(
            [self._tokenize(sentence, corrections) for sentence in field] for field in split
        )
        for tag, sentence in zip(split.tags, tokenized.tags, strict=True):
            _add_whole_tag(sentence, tag.lexicon)
        return tokenized

    def _split(
        self, field: str, text: str, languages: tuple[str, ...], declared: str
    ) -> Iterator[_Split]:
        for paragraph, breaks in _PARAGRAPH.findall(text):
            # Code is in English, and its comments are in the language of the post.
            own = (*languages, "en") if field == "code" else detect(paragraph, languages)
            context = Context(without_implied(own), declared, field in ("title", "tags"))
            lexicon = self._lexicon(context)
            sentences = self._sentences(paragraph) if field != "tags" else [paragraph]
            is_item = ITEM_END in breaks and len(sentences) == 1
            for sentence in sentences:
                pieces = self._user_words.split(sentence, self._analyzer.split)
                yield _Split(sentence, is_item, pieces, lexicon)

    def _sentences(self, paragraph: str) -> list[str]:
        if self._analyzer.takes_paragraphs:
            return [paragraph.replace(LINE_END, "\n").strip()]
        sentences = self._split_sentences(paragraph.replace("\n", " "))
        return [" ".join(words) for words in map(str.split, sentences) if words]

    def _tokenize(self, sentence: _Split, corrections: dict[str, str]) -> Tokenized:
        text, is_item, pieces, lexicon = sentence
        if corrections:
            pieces = [corrections.get(piece, piece) for piece in pieces]
        tokens = list(chain.from_iterable(map(lexicon.tokens, pieces)))
        pairs = [
            Pair(term, left, right, position)
            for position, (left, right) in enumerate(pairwise(tokens))
            if left.last and right.first and (term := lexicon.pair(left, right))
        ]
        return Tokenized(text, is_item, tokens, pairs if self._options.tuned else [])


def _add_whole_tag(tag: Tokenized, lexicon: Lexicon) -> None:
    """A tag is a term even where its words give none, as with "6502" or "The Who"."""
    whole = lexicon.tag(tag.text)
    found = {pair.term for pair in tag.pairs}.union(*(token.terms for token in tag.tokens))
    if whole is not GAP and whole.key not in found:
        tag.tokens.append(whole)
