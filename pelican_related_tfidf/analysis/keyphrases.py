"""The phrases by which an author names a post's subject: its tags, and the words of its title."""

from ..records import Fields
from .records import Keyphrase
from .spelling import join_words
from .tokenizer import Tokenized


def find_keyphrases(fields: Fields[list[Tokenized]]) -> list[Keyphrase]:
    found: list[Keyphrase] = []
    for tag in fields.tags:
        terms = [term for token in tag.tokens for term in token.terms]
        terms += [pair.term for pair in tag.pairs]
        if terms:
            found.append((tag.text, tuple(dict.fromkeys(terms))))
    for sentence in fields.title:
        for pair in sentence.pairs:
            text = join_words(pair.left.text, pair.right.text)
            found.append((text, (*pair.left.terms, *pair.right.terms, pair.term)))
        for token in sentence.tokens:
            if not _is_one_han_character(token.text):
                found.append((token.text, tuple(token.terms)))
    return found


def _is_one_han_character(text: str) -> bool:
    """Alone, it is seldom a word."""
    return len(text) == 1 and "\u3400" <= text <= "\u9fff"
