"""The phrases by which an author names a post's subject: its tags, and the words of its title."""

import re
from collections.abc import Iterator
from functools import reduce

from ..records import Fields
from .records import Keyphrases
from .spelling import LONGEST_PHRASE
from .tokenizer import Tokenized
from .tokens import HAN, Pair, join_words

_is_one_han_character = re.compile(f"[{HAN}]").fullmatch  # which is seldom a word


def find_keyphrases(fields: Fields[list[Tokenized]]) -> Keyphrases:
    tags, title = {}, {}
    for tag in fields.tags:
        terms = [term for token in tag.tokens for term in token.terms]
        terms += [pair.term for pair in tag.pairs]
        if terms:
            tags[tag.text] = tuple(dict.fromkeys(terms))
    for sentence in fields.title:
        for run in _runs(sentence.pairs):
            words = [run[0].left, *[pair.right for pair in run]]
            terms = [term for word in words for term in word.terms] + [pair.term for pair in run]
            title[reduce(join_words, [word.text for word in words])] = tuple(dict.fromkeys(terms))
        for token in sentence.tokens:
            if not _is_one_han_character(token.text):
                title[token.text] = tuple(token.terms)
    return Keyphrases(tags, title)


def _runs(pairs: list[Pair]) -> Iterator[list[Pair]]:
    """Each stretch of adjacent words, up to the longest phrase."""
    for start, first in enumerate(pairs):
        for length, last in enumerate(pairs[start : start + LONGEST_PHRASE - 1], 1):
            if last.position - first.position == length - 1:
                yield pairs[start : start + length]
