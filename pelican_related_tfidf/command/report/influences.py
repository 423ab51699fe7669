"""What shapes the lists without showing in them."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ...model import Model
from ...text.cleaning import BLOCK_END, ITEM_END, LINE_END
from ...text.reading import read

SHOWN = 30
_SENTENCE_BREAK = rf"[{BLOCK_END}{LINE_END}{ITEM_END}]|(?<=[.!?])\s|(?<=。)"


def repeated_text(models: Sequence[Model]) -> list[tuple[str, int]]:
    """The ignored sentences that the most posts have, and how many do."""
    found: dict[str, int] = {}
    for model in models:
        sentences, vocabulary = model.sentences, model.vocabulary
        is_term = (vocabulary.is_word & ~vocabulary.is_stop_word)[model.corpus.ids]
        has_term = np.logical_or.reduceat(is_term, sentences.ends - sentences.lengths)
        repeated = np.flatnonzero(model.is_repeated & has_term & model.counted[sentences.posts])
        uses = np.column_stack([sentences.hashes[repeated], sentences.posts[repeated]])
        repeated = repeated[np.unique(uses, axis=0, return_index=True)[1]]
        _, first, counts = np.unique(
            sentences.hashes[repeated], return_index=True, return_counts=True
        )
        for place in np.argsort(-counts, kind="stable")[:SHOWN]:
            found.setdefault(_text(model, repeated[first[place]]), int(counts[place]))
    return sorted(found.items(), key=lambda each: -each[1])[:SHOWN]


def _text(model: Model, sentence: int) -> str:
    """Tokens keep only a sentence's terms, so look for the shortest one that has them."""
    end, length, index, field, _ = (column[sentence] for column in model.sentences)
    post, vocabulary = model.posts[index], model.vocabulary
    ids = model.corpus.ids[end - length : end]
    forms = [vocabulary.forms[each].lower() for each in ids[vocabulary.is_word[ids]]]
    texts = re.split(_SENTENCE_BREAK, read("", post.summary, (), post.html).fields[field])
    best = max(texts, key=lambda text: (sum(map(text.lower().__contains__, forms)), -len(text)))
    return " ".join(best.split())[:300]


def series(models: Sequence[Model], place: Mapping[str, int]) -> list[tuple[str, list[int]]]:
    """Each series' name and the report's numbers for its parts, the longest first."""
    found = {
        (name, tuple(place[model.posts[part].file] for part in parts))
        for model in models
        for name, parts in model.series
    }
    return [(name, list(parts)) for name, parts in sorted(found, key=lambda s: (-len(s[1]), s))]
