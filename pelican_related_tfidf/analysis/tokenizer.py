"""From posts to tokens: split each text into pieces, and analyse each distinct piece once.

Each step is done for many posts before the next starts. That takes about a fifth less time than a
post at a time, probably because the parser, the analyser and the tables do not push each other out
of the processor's cache.
"""

import struct
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from ..records import Fields, Progress, SetupError
from ..text.reading import read
from . import analyzers
from .languages import IMPLIED, detect
from .terms import Normalizer
from .tokens import SENTENCE_END, Findings, Options, Source, Tokens, new_table, token

_ID = struct.Struct("<i")
_AS_IT_IS = "\0"  # starts a piece that is a form already
_PIECES_PER_REPORT = 500
_POSTS_AT_ONCE = 2000  # bounds the memory held between steps


class _Lexicon:
    """The distinct pieces of posts in the same languages, by number, and their token ids."""

    def __init__(self, analyzer: analyzers.Analyzer, encode_form: Callable[[str], bytes]) -> None:
        self._analyzer, self._encode_form = analyzer, encode_form
        self._number_of: dict[str, int] = defaultdict(count().__next__)
        self._pieces: list[str] = []
        self._ids: list[bytes] = []

    def number(self, pieces: list[str]) -> list[int]:
        return list(map(self._number_of.__getitem__, pieces))

    def analyze_new_pieces(self, progress: Progress) -> None:
        new = list(islice(self._number_of, len(self._pieces), None))
        in_order = sorted(new)  # as in the engine's dictionary
        forms: list[list[str]] = []
        for done in range(0, len(new), _PIECES_PER_REPORT):
            progress("Analysing words", done, len(new))
            forms += map(self._tokenize, in_order[done : done + _PIECES_PER_REPORT])
        encoded = [b"".join(map(self._encode_form, each)) for each in forms]
        self._pieces += new
        self._ids += map(dict(zip(in_order, encoded, strict=True)).__getitem__, new)

    def _tokenize(self, piece: str) -> list[str]:
        return [piece[1:]] if piece[:1] == _AS_IT_IS else self._analyzer.tokenize(piece)

    def encode(self, fields: Fields[list[int]], *, is_korean: bool) -> Iterator[bytes]:
        pieces = map(self._pieces.__getitem__, {*fields.title, *fields.body}) if is_korean else ()
        corrections = self._analyzer.corrections(pieces).items()
        better = {self._number_of[wrong]: self._number_of[right] for wrong, right in corrections}
        for numbers in fields:
            corrected = map(better.get, numbers, numbers) if better else numbers
            yield b"".join(map(self._ids.__getitem__, corrected))


class _Split(NamedTuple):
    languages: list[str]
    lexicon: _Lexicon
    fields: Fields[list[int]]


class _Splitter:
    def __init__(self, options: Options) -> None:
        self._options, self._analyzer = options, analyzers.start(options.analyzer)
        self.id_of = new_table(map(_ID.pack, count()))
        self.lexicons: dict[tuple[str, ...], _Lexicon] = {}
        self._user_words = None
        if options.listed_words or options.whole_words:
            from .user_words import UserWords

            self._user_words = UserWords(options.listed_words, options.whole_words)

    def split(self, source: Source, texts: Fields[str]) -> _Split:
        try:
            pieces: Fields[list[str]] = Fields._make(map(self._pieces, texts))
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {self._options.analyzer!r} failed on {source.path}: {error!r}"
            raise SetupError(message) from error
        languages = detect(pieces.title + pieces.summary + pieces.body, source.language)
        lexicon = self._lexicon(tuple([each for each in languages if each not in IMPLIED]))
        return _Split(languages, lexicon, Fields._make(map(lexicon.number, pieces)))

    def _pieces(self, text: str) -> list[str]:
        if not text:
            return []
        if not self._user_words:
            return self._analyzer.split(text)
        pieces = []
        for ordinary, form in self._user_words.split(text):
            pieces += self._analyzer.split(ordinary)
            if form:
                pieces.append(_AS_IT_IS + form)
        return pieces

    def _lexicon(self, languages: tuple[str, ...]) -> _Lexicon:
        if languages not in self.lexicons:
            normalize = Normalizer(languages, self._options, stems=self._analyzer.stems).token
            id_of = self.id_of  # not through `self`: a cycle would keep every piece in memory
            encode_form = cache(lambda form: id_of[normalize(form)])
            self.lexicons[languages] = _Lexicon(self._analyzer, encode_form)
        return self.lexicons[languages]


def tokenize(sources: Sequence[Source], options: Options, progress: Progress) -> Tokens:
    splitter = _Splitter(options)
    end = splitter.id_of[token(SENTENCE_END)]
    findings, lengths, ids = [], [], bytearray()
    for start in range(0, len(sources), _POSTS_AT_ONCE):
        progress("Reading posts", start, len(sources))
        some = sources[start : start + _POSTS_AT_ONCE]
        texts = [read(each.title, each.summary, each.tags, each.html) for each in some]
        splits = list(map(splitter.split, some, (text.fields for text in texts)))
        for lexicon in splitter.lexicons.values():
            lexicon.analyze_new_pieces(progress)
        for text, (languages, lexicon, fields) in zip(texts, splits, strict=True):
            findings.append(Findings(languages[0], "\n".join(text.links), text.refusal))
            for field in lexicon.encode(fields, is_korean="ko" in languages):
                lengths.append(len(field) // _ID.size + 1)
                ids += field + end
    digests = [source.digest for source in sources]
    return Tokens(digests, findings, "\n".join(splitter.id_of), lengths, memoryview(ids))
