"""Joins the tokens from the cache and from workers, each of which has its own ids."""

from collections.abc import Sequence
from itertools import compress, count, pairwise

import numpy as np

from ..records import FIELD
from .tokens import Findings, Tokens, new_table


def merge(parts: Sequence[Tokens], digests: list[str]) -> Tokens:
    """The posts with these digests, in this order, and only the tokens that they use."""
    wanted = set(digests)
    id_of = new_table(count())
    found: dict[str, tuple[Findings, list[int], object]] = {}
    for part in parts:
        lengths = np.reshape(part.lengths, (-1, len(FIELD)))
        sizes = lengths.sum(axis=1)
        ids, table = np.frombuffer(part.ids, "<i4"), part.table.split("\n")
        is_used = np.zeros(len(table), bool)
        is_used[ids[np.repeat([key in wanted for key in part.digests], sizes)]] = True
        new_ids = np.zeros(len(table), "<i4")
        used = compress(table, is_used.tolist())
        new_ids[is_used] = list(map(id_of.__getitem__, used))
        ids = new_ids.take(ids)
        posts = (ids[start:stop] for start, stop in pairwise([0, *sizes.cumsum().tolist()]))
        rows = zip(part.findings, lengths.tolist(), posts, strict=True)
        found.update(zip(part.digests, rows, strict=True))

    findings, all_lengths, all_ids = zip(*map(found.__getitem__, digests), strict=True)
    flat_lengths = [length for post in all_lengths for length in post]
    ids = np.concatenate(all_ids)
    return Tokens(digests, list(findings), "\n".join(id_of), flat_lengths, ids.data.cast("B"))
