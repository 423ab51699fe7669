"""From posts to tokens."""

import struct
from collections.abc import Callable, Sequence

from . import analyzers
from .limits import PastLimitError
from .markup import extract
from .records import Progress, SetupError
from .text import BLOCK_END, clean
from .tokens import CODE, FIELDS, MARKS, SENTENCE_END, Recipe, Source, Tokens

_NUMBER = struct.Struct("<i")


class _Memo(dict[str, bytes]):
    """A function's results; as a dict it answers a repeated word without running any Python."""

    def __init__(self, function: Callable[[str], bytes]) -> None:
        self._function = function

    def __missing__(self, key: str) -> bytes:
        self[key] = value = self._function(key)
        return value


class _Encoder:
    """Turns text into token numbers, and gathers the spellings that they stand for."""

    def __init__(self, recipe: Recipe) -> None:
        self.spellings = _Memo(lambda _: _NUMBER.pack(len(self.spellings)))
        self.spellings.update((mark, _NUMBER.pack(n)) for n, mark in enumerate(MARKS))
        number = self.spellings.__getitem__
        self._split, spell = analyzers.start(recipe.analyzer)
        self._pieces = _Memo(lambda piece: b"".join(map(number, spell(piece))))
        self._glossary = None
        if recipe.listed or recipe.whole:
            from .glossary import Glossary

            self._glossary = Glossary(recipe.listed, recipe.whole)

    def encode(self, text: str) -> bytes:
        numbers: list[bytes] = []
        for ordinary, listed in self._glossary.split(text) if self._glossary else [(text, "")]:
            numbers += map(self._pieces.__getitem__, self._split(ordinary))
            if listed:
                numbers.append(self.spellings[listed])
        return b"".join(numbers) + self.spellings[SENTENCE_END]


def read(sources: Sequence[Source], recipe: Recipe, progress: Progress) -> Tokens:
    encoder = _Encoder(recipe)
    fields: list[bytes] = []
    refusals: dict[str, str] = {}
    for done, source in enumerate(sources):
        progress(done, len(sources))
        try:
            texts = _texts(source)
        except PastLimitError as error:
            refusals[source.digest] = str(error)
            texts = [""] * len(FIELDS)
        try:
            fields += map(encoder.encode, texts)
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {recipe.analyzer!r} failed on {source.path}: {error!r}"
            raise SetupError(message) from error
    return Tokens(
        digests=[source.digest for source in sources],
        refusals=refusals,
        spellings=list(encoder.spellings),
        lengths=[len(field) // _NUMBER.size for field in fields],
        numbers=b"".join(fields),
    )


def _texts(source: Source) -> list[str]:
    headings, body, code = extract(source.html)
    texts = source.title, headings, body, BLOCK_END.join(source.tags), code
    return [text and clean(text, math=field != CODE) for field, text in enumerate(texts)]
