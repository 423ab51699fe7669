"""From posts to tokens: split every text into pieces, then analyse each distinct piece once."""

import gc
import marshal
import os
import struct
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, islice

from . import analyzers
from .limits import PastLimitError
from .markup import extract
from .records import Progress, SetupError
from .text import BLOCK_END, clean
from .tokens import CODE, FIELDS, MARKS, SENTENCE_END, Recipe, Source, Tokens

_NUMBER = struct.Struct("<i")
_POSTS_PER_FILL = 2000  # bounds the memory held by waiting text
_PIECES_PER_REPORT = 200

_Slots = tuple[bytearray, ...]


class _Encoder:
    """Gives each distinct piece one slot, which `fill` fills with its token numbers."""

    def __init__(self, recipe: Recipe) -> None:
        self._analyzer = analyzers.start(recipe.analyzer)
        self._slots: dict[str, bytearray] = defaultdict(bytearray)
        self._filled = 0
        fresh = map(_NUMBER.pack, count())
        self.numbers = defaultdict(fresh.__next__, zip(MARKS, fresh, strict=False))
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
        pieces = sorted(islice(self._slots, self._filled, None))
        spell, number = self._analyzer.spell, self.numbers.__getitem__
        for done, piece in enumerate(pieces):
            if done % _PIECES_PER_REPORT == 0:
                progress("Analysing words", done, len(pieces))
            self._slots[piece] += b"".join(map(number, spell(piece)))
        self._filled += len(pieces)


def read(sources: Sequence[Source], recipe: Recipe, progress: Progress) -> Tokens:
    encoder = _Encoder(recipe)
    refusals: dict[str, str] = {}
    waiting: list[_Slots] = []
    lengths: list[int] = []
    numbers = bytearray()
    for done, source in enumerate(sources, 1):
        progress("Reading posts", done, len(sources))
        try:
            waiting += _split_post(source, encoder)
        except PastLimitError as error:
            refusals[source.digest] = str(error)
            waiting += [encoder.split("")] * len(FIELDS)
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {recipe.analyzer!r} failed on {source.path}: {error!r}"
            raise SetupError(message) from error
        if done % _POSTS_PER_FILL == 0 or done == len(sources):
            encoder.fill(progress)
            for field in map(b"".join, waiting):
                numbers += field
                lengths.append(len(field) // _NUMBER.size)
            waiting.clear()
    digests = [source.digest for source in sources]
    # Joined, since separate strings would pin the memory of all the pieces around them.
    return Tokens(digests, refusals, "\n".join(encoder.numbers), lengths, memoryview(numbers))


def _split_post(source: Source, encoder: _Encoder) -> list[_Slots]:
    headings, body, code = extract(source.html)
    texts = source.title, headings, body, BLOCK_END.join(source.tags), code
    return [encoder.split(text and clean(text, math=n != CODE)) for n, text in enumerate(texts)]


if __name__ == "__main__":  # as a worker; see workers.py
    gc.disable()
    recipe, sources = marshal.loads(sys.stdin.buffer.read())
    tokens = read([Source(*source) for source in sources], Recipe(*recipe), lambda *_: None)
    sys.stdout.buffer.write(tokens.to_bytes())
    sys.stdout.flush()
    os._exit(0)  # the build is waiting, and freeing every word takes a while
