"""From posts to tokens: split every text into pieces, then analyse each distinct piece once."""

import gc
import marshal
import os
import struct
import sys
from collections import defaultdict
from collections.abc import Sequence

from . import analyzers
from .limits import PastLimitError
from .markup import extract
from .records import Progress, SetupError
from .text import BLOCK_END, clean
from .tokens import CODE, FIELDS, MARKS, SENTENCE_END, Recipe, Source, Tokens

_NUMBER = struct.Struct("<i")
_PIECES_PER_REPORT = 200

_Slots = tuple[bytearray, ...]


class _Encoder:
    """Gives each distinct piece one slot, which `fill` fills with its token numbers."""

    def __init__(self, recipe: Recipe) -> None:
        self._analyzer = analyzers.start(recipe.analyzer)
        self._slots: dict[str, bytearray] = defaultdict(bytearray)
        self.numbers: dict[str, bytes] = defaultdict(lambda: _NUMBER.pack(len(self.numbers)))
        self.numbers.update((mark, _NUMBER.pack(number)) for number, mark in enumerate(MARKS))
        self._end = bytearray(self.numbers[SENTENCE_END])
        self._glossary = None
        if recipe.listed or recipe.whole:
            from .glossary import Glossary

            self._glossary = Glossary(recipe.listed, recipe.whole)

    def split(self, text: str) -> _Slots:
        slots: list[bytearray] = []
        for ordinary, listed in self._glossary.split(text) if self._glossary else [(text, "")]:
            if ordinary:
                slots += map(self._slots.__getitem__, self._analyzer.split(ordinary))
            if listed:
                slots.append(bytearray(self.numbers[listed]))
        return (*slots, self._end)

    def fill(self, progress: Progress) -> None:
        # In order, an engine finds the same parts of its dictionary still in the processor's cache.
        pieces = sorted(self._slots)
        spell, number = self._analyzer.spell, self.numbers.__getitem__
        for done, piece in enumerate(pieces):
            if done % _PIECES_PER_REPORT == 0:
                progress("Analysing words", done, len(pieces))
            self._slots[piece] += b"".join(map(number, spell(piece)))


def read(sources: Sequence[Source], recipe: Recipe, progress: Progress) -> Tokens:
    encoder = _Encoder(recipe)
    fields: list[_Slots] = []
    refusals: dict[str, str] = {}
    for done, source in enumerate(sources):
        progress("Reading posts", done, len(sources))
        try:
            texts = _texts(source)
        except PastLimitError as error:
            refusals[source.digest] = str(error)
            texts = [""] * len(FIELDS)
        try:
            fields += map(encoder.split, texts)
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {recipe.analyzer!r} failed on {source.path}: {error!r}"
            raise SetupError(message) from error
    encoder.fill(progress)
    numbers = [b"".join(slots) for slots in fields]
    return Tokens(
        digests=[source.digest for source in sources],
        refusals=refusals,
        spellings=list(encoder.numbers),
        lengths=[len(field) // _NUMBER.size for field in numbers],
        numbers=b"".join(numbers),
    )


def _texts(source: Source) -> list[str]:
    headings, body, code = extract(source.html)
    texts = source.title, headings, body, BLOCK_END.join(source.tags), code
    return [text and clean(text, math=field != CODE) for field, text in enumerate(texts)]


if __name__ == "__main__":  # as a worker; see workers.py
    gc.disable()
    recipe, sources = marshal.loads(sys.stdin.buffer.read())
    tokens = read([Source(*source) for source in sources], Recipe(*recipe), lambda *_: None)
    sys.stdout.buffer.write(tokens.to_bytes())
    sys.stdout.flush()
    os._exit(0)  # the build is waiting, and freeing every word takes a while
