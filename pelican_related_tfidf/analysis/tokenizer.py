"""From posts to tokens: split each text into pieces, and analyse each distinct piece once."""

import struct
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, count

from ..records import Fields, Progress, SetupError
from ..text.cleaning import BLOCK_END, clean
from ..text.limits import PastLimitError
from ..text.markup import extract
from . import analyzers
from .languages import IMPLIED, detect
from .terms import Normalizer
from .tokens import MARKS, SENTENCE_END, Findings, Options, Source, Tokens, token
from .user_words import UserWords

_ID = struct.Struct("<i")
_AS_IT_IS = "\0"  # starts a piece that is a form already


class _Tokenizer:
    def __init__(self, options: Options) -> None:
        self._options, self._analyzer = options, analyzers.start(options.analyzer)
        self._user_words = UserWords(options.listed_words, options.whole_words)
        fresh = map(_ID.pack, count())
        self.id_of = defaultdict(fresh.__next__, zip(map(token, MARKS), fresh, strict=False))
        self._encoder = cache(self._new_encoder)

    def encode(self, source: Source) -> tuple[list[bytes], Findings]:
        """The token ids of each field."""
        try:
            (texts, links), refusal = (
                read(source.title, source.summary, source.tags, source.html),
                "",
            )
        except PastLimitError as error:
            texts, links, refusal = Fields._make("" for _ in Fields._fields), "", str(error)
        try:
            pieces: Fields[list[str]] = Fields._make(map(self._split, texts))
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {self._options.analyzer!r} failed on {source.path}: {error!r}"
            raise SetupError(message) from error
        languages = detect(pieces.title + pieces.summary + pieces.body, source.language)
        # Posts share an encoder unless they depart from the language that a script implies.
        encode = self._encoder(tuple(each for each in languages if each not in IMPLIED))
        end = self.id_of[token(SENTENCE_END)]
        fields = [b"".join(map(encode, field)) + end for field in pieces]
        if better := self._analyzer.corrections(chain(*pieces)):
            fields = [b"".join(map(encode, map(better.get, own, own))) + end for own in pieces]
        return fields, Findings(languages[0], links, refusal)

    def _split(self, text: str) -> list[str]:
        pieces: list[str] = []
        for ordinary, form in self._user_words.split(text):
            if ordinary:
                pieces += self._analyzer.split(ordinary)
            if form:
                pieces.append(_AS_IT_IS + form)
        return pieces

    def _new_encoder(self, languages: tuple[str, ...]) -> Callable[[str], bytes]:
        normalizer = Normalizer(languages, self._options, stems=self._analyzer.stems)
        analyze = self._analyzer.tokenize

        @cache
        def encode_form(form: str) -> bytes:
            return self.id_of[normalizer.token(form)]

        @cache
        def encode_piece(piece: str) -> bytes:
            forms = [piece[1:]] if piece[:1] == _AS_IT_IS else analyze(piece)
            return b"".join(map(encode_form, forms))

        return encode_piece


def tokenize(sources: Sequence[Source], options: Options, progress: Progress) -> Tokens:
    tokenizer = _Tokenizer(options)
    findings, lengths, ids = [], [], bytearray()
    for done, source in enumerate(sources):
        progress("Reading posts", done, len(sources))
        fields, found = tokenizer.encode(source)
        findings.append(found)
        lengths += [len(field) // _ID.size for field in fields]
        ids += b"".join(fields)
    digests = [source.digest for source in sources]
    return Tokens(digests, findings, "\n".join(tokenizer.id_of), lengths, memoryview(ids))


def read(title: str, summary: str, tags: Sequence[str], html: str) -> tuple[Fields[str], str]:
    """The text of each field, and the links."""
    content = extract(html)
    texts = Fields(
        title=clean(title),
        summary=summary and clean(extract(summary).body),
        headings=clean(content.headings),
        body=clean(content.body),
        tags=clean(BLOCK_END.join(tags)),
        code=clean(content.code, math=False),
    )
    return texts, "\n".join(content.links)
