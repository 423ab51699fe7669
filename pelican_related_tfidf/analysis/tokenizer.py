"""From a post's text to sentences of tokens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise

from ..records import Fields
from ..text.cleaning import BLOCK_END, ITEM_END, LINE_END
from . import analyzers
from .languages import detect, without_implied
from .lexicon import Lexicon
from .records import Options
from .tokens import Bigram, Context, Token
from .user_words import UserWords

_PARAGRAPH = re.compile(rf"([^\s][^{BLOCK_END}{ITEM_END}]*+)(\s*+)")  # and the breaks after it


@dataclass(slots=True)
class Tokenized:
    """A sentence."""

    text: str
    is_item: bool
    lexicon: Lexicon
    length: int  # in tokens and gaps
    tokens: list[Token]
    bigrams: list[Bigram]


class Tokenizer:
    def __init__(self, options: Options) -> None:
        """Starts the analyser, or raises SetupError."""
        self._options, self._analyzer = options, analyzers.start(options.analyzer)
        self._user_words = UserWords(options)
        self._lexicon = cache(self._new_lexicon)
        # A stop that no space follows ends nothing, as in "Node.js".
        goes_on = "|".join(["(?! )", *self._user_words.inner_stops()])
        text = rf"[^.!?。।؟{LINE_END}]*+"
        self._find_sentences = re.compile(
            rf"{text}(?:[.!?](?:{goes_on}){text})*+[.!?。।؟]?"
        ).findall

    def _new_lexicon(self, context: Context) -> Lexicon:
        return Lexicon(self._analyzer, self._user_words, context, tuned=self._options.tuned)

    def tokenize(
        self, texts: Fields[str], languages: tuple[str, ...], declared: str
    ) -> Fields[list[Tokenized]]:
        """`languages` are those of the whole post."""
        self._analyzer.prefetch("\n".join(texts))
        fields: Fields[list[Tokenized]] = Fields._make(
            list(self._field(field, text, languages, declared))
            for field, text in texts._asdict().items()
        )
        for tag in fields.tags:
            _add_whole_tag(tag)
        return fields

    def _field(
        self, field: str, text: str, languages: tuple[str, ...], declared: str
    ) -> Iterator[Tokenized]:
        for paragraph, breaks in _PARAGRAPH.findall(text):
            # Code is in English, and its comments are in the language of the post.
            detected = (*languages, "en") if field == "code" else detect(paragraph, languages)
            context = Context(without_implied(detected), declared, field in ("title", "tags"))
            lexicon = self._lexicon(context)
            sentences = (
                self.split_sentences(paragraph)
                if field != "tags"
                else [" ".join(paragraph.split())]
            )
            is_item = ITEM_END in breaks and len(sentences) == 1
            for sentence in sentences:
                chunks = self._user_words.split(sentence, self._analyzer.split)
                yield self._sentence(sentence, is_item, chunks, lexicon)

    def split_sentences(self, paragraph: str) -> list[str]:
        if self._analyzer.takes_paragraphs:
            return [paragraph.replace(LINE_END, "\n").strip()]
        sentences = self._find_sentences(paragraph.replace("\n", " "))
        return [" ".join(words) for words in map(str.split, sentences) if words]

    def _sentence(self, text: str, is_item: bool, chunks: list[str], lexicon: Lexicon) -> Tokenized:
        found = list(chain.from_iterable(map(lexicon.tokens, chunks)))
        bigrams = [
            Bigram(term, left, right, position)
            for position, (left, right) in enumerate(pairwise(found) if self._options.tuned else ())
            if left
            and right
            and left.last
            and right.first
            and (term := lexicon.bigram(left, right))
        ]
        return Tokenized(text, is_item, lexicon, len(found), [*filter(None, found)], bigrams)


def _add_whole_tag(tag: Tokenized) -> None:
    """A tag is a term even where its words give none, as with "8080" or "The Who"."""
    whole = tag.lexicon.tag(tag.text)
    found = {bigram.term for bigram in tag.bigrams}.union(*(token.terms for token in tag.tokens))
    if whole and whole.key not in found:
        tag.tokens.append(whole)
