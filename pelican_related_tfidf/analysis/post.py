"""The analysis of one post: HTML → text by field → tokens → terms by sentence."""

from itertools import chain

from ..cache import digest
from ..records import Fields, Source
from ..text.reading import Text, read
from .languages import detect, main_language
from .records import Analysis, Sentence, pack_spelling
from .spelling import spell
from .tokenizer import Tokenized, Tokenizer


def analyze(source: Source, tokenizer: Tokenizer) -> Analysis:
    text = read(source)
    prose = " ".join([text.fields.title, text.fields.summary, text.fields.body])
    languages = detect(prose, (source.language,))
    tokenized = tokenizer.tokenize(text.fields, languages, source.language)
    return Analysis(
        sentences=Fields._make(map(_with_terms, tokenized)),
        language=main_language(prose, languages),
        links=text.links,
        pictures=text.pictures,
        fingerprint=_fingerprint(text),
        refusal=text.refusal,
        packed_spelling=pack_spelling(spell(tokenized)),
    )


def _with_terms(field: list[Tokenized]) -> list[Sentence]:
    sentences = []
    for text, is_item, tokens, pairs in field:
        if terms := " ".join(chain.from_iterable([token.terms for token in tokens])):
            pair_terms = " ".join([pair.term for pair in pairs])
            sentences.append(Sentence(text, len(tokens), is_item, terms, pair_terms))
    return sentences


def _fingerprint(text: Text) -> str:
    """The same for copies of a post, whatever their titles, tags and white space."""
    fields = text.fields
    written = "".join(f"{fields.headings}{fields.body}{fields.code}".split()) or fields.summary
    return digest(written, *text.links, *text.pictures) if written or text.pictures else ""
