"""From tokens to how much each post uses each term."""

from typing import NamedTuple

import numpy as np

from .arrays import Flags, Floats, Ints, Matrix, offsets, run_starts, totals
from .boilerplate import without_boilerplate
from .corpus import Batch, Corpus
from .settings import FieldWeights, Settings
from .tokens import BODY, TITLE
from .vocabulary import KEY_BITS, Vocabulary

PAIR_WEIGHT = 0.35
OPENING_BOOST = 4.0  # added to the weight of the body's first word
OPENING_TOKENS = 100  # the boost is halved by here
TITLE_BONUS = 1 / 60

_EACH_WORD_ONCE = FieldWeights(title=1, headings=1, body=1, tags=0, code=1)


class Occurrences(NamedTuple):
    """The terms in a batch: single tokens, then pairs of adjacent ones."""

    keys: Ints
    tokens: Ints  # the position of the first token
    is_pair: Flags


class Counts(NamedTuple):
    matrix: Matrix  # a row for each post of a batch, and keys for columns
    is_word: Flags  # false for two words that merely stand side by side


class Counter:
    def __init__(self, corpus: Corpus, published: Flags, settings: Settings) -> None:
        self.vocabulary = Vocabulary(corpus.spellings, settings)
        self._tuned = settings.tuned
        self._fields = np.array(settings.fields if self._tuned else _EACH_WORD_ONCE, float)
        if self._tuned:
            corpus = without_boilerplate(corpus, self.vocabulary.keys, published)
        self.corpus = corpus

    def occurrences(self, batch: Batch) -> Occurrences:
        vocabulary, numbers = self.vocabulary, batch.numbers
        is_term = vocabulary.is_term[numbers] & (self._fields > 0)[batch.fields]
        is_kept = is_term & ~vocabulary.is_stop(batch, is_term)
        starts_pair = np.zeros(len(numbers), bool)
        if self._tuned:
            is_joined = vocabulary.is_attached[numbers[1:]] & is_term[:-1]
            starts_pair[:-1] = is_joined | (is_kept[:-1] & is_kept[1:])
            # A Han character or a Hangul syllable is a term only when it stands alone.
            in_word = np.append(is_joined, False) | vocabulary.is_attached[numbers]
            is_kept &= ~(vocabulary.is_syllable[numbers] & in_word)
        singles, pairs = np.flatnonzero(is_kept), np.flatnonzero(starts_pair)
        pair_keys = vocabulary.pair_keys(numbers[pairs], numbers[pairs + 1])
        keys = np.append(vocabulary.keys[numbers[singles]], pair_keys[pair_keys >= 0])
        tokens = np.append(singles, pairs[pair_keys >= 0])
        return Occurrences(keys, tokens, np.arange(len(keys)) >= len(singles))

    def count(self, posts: slice) -> Counts:
        batch = self.corpus.batch(posts)
        keys, tokens, is_pair = self.occurrences(batch)
        cells = batch.posts[tokens] << KEY_BITS | keys
        order = np.argsort(cells)
        cells, tokens, is_pair = cells[order], tokens[order], is_pair[order]
        firsts = run_starts(cells)
        rows, columns = np.divmod(cells[firsts], 1 << KEY_BITS)
        starts = offsets(np.bincount(rows, minlength=posts.stop - posts.start))

        if self._tuned:
            values = self._prominence(batch, tokens, is_pair, firsts, rows)
        else:
            values = np.diff(firsts, append=len(cells))
        is_word = ~is_pair | self.vocabulary.is_attached[batch.numbers[tokens + is_pair]]
        matrix = Matrix(starts, columns, values.astype(np.float32))
        return Counts(matrix, np.logical_or.reduceat(is_word, firsts))

    def _prominence(
        self, batch: Batch, tokens: Ints, is_pair: Flags, firsts: Ints, rows: Ints
    ) -> Floats:
        """The root of a term's share of its post, plus a bonus for being in the title."""
        fields = batch.fields[tokens]
        weights = self._fields[fields] * np.where(is_pair, PAIR_WEIGHT, 1)
        boost = OPENING_BOOST / (1 + batch.places[tokens] / OPENING_TOKENS)
        weights *= 1 + boost * (fields == BODY)
        # Whole multiples of a power of two add up exactly, in whatever order the sort left them.
        weights = np.ceil(weights * 1024) / 1024
        counts = np.add.reduceat(weights, firsts)
        in_title = np.add.reduceat(weights * (fields == TITLE), firsts)
        lengths = totals(rows, counts, 0)[rows]
        prominence: Floats = np.sqrt(counts / lengths) + TITLE_BONUS * np.sqrt(in_title)
        return prominence
