"""The stages that depend on the whole site, in order."""

from collections.abc import Mapping, Sequence

import numpy as np

from .analysis.tokens import Tokens
from .ranking.explanations import Explainer
from .ranking.overrides import Overrides
from .ranking.pools import with_true_default_language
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
        refusals = (found.refusal for found in tokens.findings)
        self.unread = {index: reason for index, reason in enumerate(refusals) if reason}
        published = np.array([post.published for post in posts])
        corpus = Corpus.of(tokens)
        vocabulary = Vocabulary(tokens.table, corpus.uses(published), settings)
        self.languages = [found.language for found in tokens.findings]
        posts = with_true_default_language(posts, self.languages)
        self.posts = posts
        if settings.tuned:
            corpus = without_boilerplate(corpus, vocabulary.keys, published)
        counter = TermCounter(corpus, vocabulary, settings)
        counts = counter.count()
        self.scorer = Scorer(weigh(counts, published, settings.weighting))
        self.rules = Rules(posts, overrides, self.unread, settings)
        self.explainer = Explainer(counter, self.scorer.vectors, counts.keys)

    def lists(self) -> list[dict[int, float]]:
        return self.rules.choose(self.scorer)
