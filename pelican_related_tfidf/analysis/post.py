"""The analysis of one post: HTML → text by field → tokens → terms by sentence."""

import marshal

from ..cache import digest
from ..records import Fields, Source
from ..text.reading import Text, read
from .keyphrases import find_keyphrases
from .languages import detect, main_language
from .numbering import part_by_title
from .records import Analysis, Sentence, pack_surface_forms
from .surface_forms import find_surface_forms
from .tokenizer import Tokenized, Tokenizer


def analyze(source: Source, tokenizer: Tokenizer) -> Analysis:
    text = read(source)
    prose = " ".join([text.fields.title, text.fields.summary, text.fields.body])
    languages = detect(prose, (source.language,))
    tokenized = tokenizer.tokenize(text.fields, languages, source.language)
    language = main_language(prose, languages)
    return Analysis(
        sentences=Fields._make(map(_with_terms, tokenized)),
        series_part=part_by_title(source.title, language),
        language=language,
        links=text.links,
        link_lines=_link_lines(text, tokenizer),
        pictures=text.pictures,
        fingerprint=_fingerprint(tokenized, text),
        past_limit=text.past_limit,
        packed_surface_forms=pack_surface_forms(find_surface_forms(tokenized)),
        packed_keyphrases=marshal.dumps(tuple(find_keyphrases(tokenized))),
    )


def _with_terms(field: list[Tokenized]) -> list[Sentence]:
    return [
        Sentence(
            each.text,
            each.length,
            each.is_item,
            " ".join([term for token in each.tokens for term in token.terms]),
            " ".join([bigram.term for bigram in each.bigrams]),
        )
        for each in field
        if each.tokens
    ]


def _link_lines(text: Text, tokenizer: Tokenizer) -> dict[str, list[str]]:
    sentences: dict[str, list[str]] = {}
    for href, line in text.link_lines:
        sentences.setdefault(href, []).extend(tokenizer.split_sentences(line))
    return sentences


def _fingerprint(fields: Fields[list[Tokenized]], text: Text) -> str:
    """The same for copies of a post, whatever their titles, tags and line breaks."""
    sentences = (fields.headings + fields.body + fields.code) or fields.summary
    written = " ".join([sentence.text for sentence in sentences])
    return digest(written, *text.links, *text.pictures) if written or text.pictures else ""
