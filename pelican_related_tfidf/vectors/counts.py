"""From tokens to how much each post uses each term."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack

from ..records import FIELD, Fields
from ..settings import Settings
from .arrays import Flags, Floats, Ints, find, frequent, in_threads, offsets, where
from .corpus import Batch, Corpus
from .hashing import KEY_BITS
from .vocabulary import Vocabulary

PAIR_WEIGHT = 0.35
OPENING_BOOST = 4.0  # added to the weight of the body's first word
OPENING_TOKENS = 100  # the boost is halved by here
TITLE_BONUS = 1 / 60

_EACH_WORD_ONCE = Fields(title=1, summary=0, headings=1, body=1, tags=0, code=1)


class Occurrences(NamedTuple):
    """The terms in a batch: single tokens, then pairs of adjacent ones."""

    starts: Ints  # where the term's first token is in the batch
    is_pair: Flags
    entries: Ints  # where the term is in `cells`
    cells: Ints  # each distinct post and key, as one number, in order


class Counts(NamedTuple):
    matrix: csr_array  # a row for each post, a column for each term
    keys: Ints  # of the columns
    is_word: Flags  # for each entry; false for two words that merely stand side by side


class _Entries(NamedTuple):
    """A batch's part of the matrix, before its terms have columns."""

    row_lengths: Ints
    keys: Ints
    values: Floats
    is_word: Flags


class TermCounter:
    def __init__(self, corpus: Corpus, vocabulary: Vocabulary, settings: Settings) -> None:
        self.corpus, self.vocabulary, self._tuned = corpus, vocabulary, settings.tuned
        self._field_weights = np.array(settings.fields if self._tuned else _EACH_WORD_ONCE, float)

    def count(self) -> Counts:
        parts = in_threads(self._count_batch, self.corpus.slices())
        # Every word gets a column, but a pair only if it is in two posts: most are in one.
        words = [part.keys[part.is_word] for part in parts]
        keys = frequent(np.concatenate([part.keys for part in parts] + words), 2)
        del words

        def with_columns(number: int) -> tuple[csr_array, Flags]:
            part = waiting.pop(number)  # so that its memory is free for the next
            columns, starts = _columns(keys, part.keys), offsets(part.row_lengths).astype(np.int32)
            matrix = csr_array((part.values, columns, starts), (len(starts) - 1, len(keys)))
            return where(matrix, columns >= 0), part.is_word[columns >= 0]

        waiting = dict(enumerate(parts))
        del parts
        matrices, is_word = zip(*in_threads(with_columns, list(waiting)), strict=True)
        return Counts(vstack(matrices, "csr"), keys, np.concatenate(is_word))

    def occurrences(self, batch: Batch) -> Occurrences:
        vocabulary, ids = self.vocabulary, batch.ids
        is_word = vocabulary.is_word[ids] & (self._field_weights > 0)[batch.fields]
        is_term = is_word & ~vocabulary.is_stop_word[ids]
        starts_pair = np.zeros(len(ids), bool)
        if self._tuned:
            is_joined = vocabulary.is_attached[ids[1:]] & is_word[:-1]
            starts_pair[:-1] = is_joined | (is_term[:-1] & is_term[1:])
            # A Han character or a Hangul syllable is a term only when it stands alone.
            in_word = np.append(is_joined, False) | vocabulary.is_attached[ids]
            is_term &= ~(vocabulary.is_syllable[ids] & in_word)
        singles, pairs = np.flatnonzero(is_term), np.flatnonzero(starts_pair)
        pair_keys = vocabulary.pair_keys(ids[pairs], ids[pairs + 1])
        keys = np.append(vocabulary.keys[ids[singles]], pair_keys[pair_keys >= 0])
        starts = np.append(singles, pairs[pair_keys >= 0])
        cells, entries = np.unique(batch.posts[starts] << KEY_BITS | keys, return_inverse=True)
        return Occurrences(starts, np.arange(len(keys)) >= len(singles), entries, cells)

    def _count_batch(self, posts: slice) -> _Entries:
        batch = self.corpus.batch(posts)
        found = starts, is_pair, entries, cells = self.occurrences(batch)
        rows, keys = np.divmod(cells, 1 << KEY_BITS)
        values = self._prominence(batch, found, rows) if self._tuned else np.bincount(entries)
        is_word = np.zeros(len(cells), bool)
        is_word[entries[~is_pair | self.vocabulary.is_attached[batch.ids[starts + is_pair]]]] = True
        row_lengths = np.bincount(rows, minlength=posts.stop - posts.start)
        return _Entries(row_lengths, keys, values.astype(np.float32), is_word)

    def _prominence(self, batch: Batch, found: Occurrences, rows: Ints) -> Floats:
        """The root of a term's share of its post, plus a bonus for being in the title."""
        fields = batch.fields[found.starts]
        weights = self._field_weights[fields] * np.where(found.is_pair, PAIR_WEIGHT, 1)
        boost = OPENING_BOOST / (1 + batch.positions[found.starts] / OPENING_TOKENS)
        weights *= 1 + boost * (fields == FIELD.body)
        counts = np.bincount(found.entries, weights)
        in_title = np.bincount(found.entries, weights * (fields == FIELD.title))
        lengths = np.bincount(rows, counts)[rows]
        prominence: Floats = np.sqrt(counts / lengths) + TITLE_BONUS * np.sqrt(in_title)
        return prominence


def _columns(ordered: Ints, keys: Ints) -> Ints:
    """`find`, several times quicker on long arrays for searching in order."""
    order = np.argsort(keys)
    columns = np.empty(len(keys), np.int32)
    columns[order] = find(ordered, keys[order])
    return columns
