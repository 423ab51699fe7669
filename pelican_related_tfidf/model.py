"""The stages that depend on the whole site, in order."""

from collections.abc import Mapping, Sequence

import numpy as np

from .analysis.tokens import Tokens
from .ranking.explanations import Explainer
from .ranking.overrides import Overrides
from .ranking.scores import Scorer
from .ranking.selection import Rules
from .records import Post
from .settings import Settings
from .vectors.boilerplate import without_boilerplate
from .vectors.corpus import Corpus
from .vectors.counts import TermCounter
from .vectors.vocabulary import Vocabulary
from .vectors.weights import weigh


class Model:
    def __init__(
        self,
        posts: Sequence[Post],
        tokens: Tokens,
        overrides: Mapping[int, Overrides],
        settings: Settings,
    ) -> None:
        self.unread = {index: reason for index, reason in enumerate(tokens.refusals) if reason}
        published = np.array([post.published for post in posts])
        corpus, vocabulary = Corpus.of(tokens), Vocabulary(tokens.table, settings)
        if settings.tuned:
            corpus = without_boilerplate(corpus, vocabulary.keys, published)
        counter = TermCounter(corpus, vocabulary, settings)
        counts = counter.count()
        self.scorer = Scorer(weigh(counts, published, settings.weighting))
        self.rules = Rules(posts, overrides, self.unread, settings)
        self.explainer = Explainer(counter, self.scorer.vectors, counts.keys)

    def lists(self) -> list[dict[int, float]]:
        return self.rules.choose(self.scorer)
