"""The phrases by which an author names a post's subject: its tags, and the words of its title."""

import re
from collections.abc import Iterator

from ..records import Fields
from .records import Keyphrases
from .surface_forms import LONGEST_PHRASE, text_of, words_of
from .tokenizer import Tokenized
from .tokens import HAN, Bigram

_is_one_han_character = re.compile(f"[{HAN}]").fullmatch  # which is seldom a word


def find_keyphrases(fields: Fields[list[Tokenized]]) -> Keyphrases:
    tags, title = {}, {}
    for tag in fields.tags:
        terms = [term for token in tag.tokens for term in token.terms]
        terms += [bigram.term for bigram in tag.bigrams]
        if terms:
            tags[tag.text] = tuple(dict.fromkeys(terms))
    for sentence in fields.title:
        for run in _runs(sentence.bigrams):
            words = words_of(run)
            terms = [term for word in words for term in word.terms] + [
                bigram.term for bigram in run
            ]
            title[text_of(words)] = tuple(dict.fromkeys(terms))
        for token in sentence.tokens:
            if not _is_one_han_character(token.text):
                title[token.text] = tuple(token.terms)
    return Keyphrases(tags, title)


def _runs(bigrams: list[Bigram]) -> Iterator[list[Bigram]]:
    """Each stretch of adjacent words, up to the longest phrase."""
    for start, first in enumerate(bigrams):
        for length, last in enumerate(bigrams[start : start + LONGEST_PHRASE - 1], 1):
            if last.position - first.position == length - 1:
                yield bigrams[start : start + length]
