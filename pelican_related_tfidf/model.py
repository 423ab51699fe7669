"""The stages that depend on the whole site, in order."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np

from .analysis.tokens import Tokens
from .ranking import copies, selection
from .ranking.candidates import Pairs, nearest
from .ranking.evidence import Evidence
from .ranking.evidence.dates import dates
from .ranking.evidence.hubs import hubs
from .ranking.evidence.labels import labels
from .ranking.evidence.linking import linking
from .ranking.evidence.neighbours import neighbours
from .ranking.evidence.one_word import one_word
from .ranking.evidence.parts import parts
from .ranking.explanations import Explainer
from .ranking.links import resolve_links
from .ranking.overrides import Overrides
from .ranking.pools import language_pools, with_true_default_language
from .ranking.rules import Rules
from .ranking.scores import Scorer
from .ranking.selection import PostList
from .ranking.series import find_series
from .records import Post
from .settings import Settings
from .vectors.boilerplate import Sentences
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
        url_of: Callable[[Post], str],
    ) -> None:
        self.languages, hrefs, refusals = zip(*tokens.findings, strict=True)
        self.unread = {index: reason for index, reason in enumerate(refusals) if reason}
        self.posts = posts = with_true_default_language(posts, self.languages)
        self.counted = counted = np.array([post.counted for post in posts])

        # Vectors
        self.corpus = corpus = Corpus.of(tokens)
        self.vocabulary = vocabulary = Vocabulary(tokens.table, corpus.uses(counted), settings)
        self.sentences = sentences = Sentences.of(corpus, vocabulary.form_hashes.keys())
        self.is_repeated = sentences.repeated(corpus, counted) & settings.tuned
        counter = TermCounter(sentences.blank(corpus, self.is_repeated), vocabulary, settings)
        counts = counter.count()
        vectors = weigh(counts, counted, settings.weighting)
        self.explainer = Explainer(counter, vectors, counts.keys)
        del counts

        # Evidence
        self.links = list(resolve_links(posts, hrefs, url_of))
        self.series = find_series(posts, self.languages)
        self.series_of, positions = np.full((2, len(posts)), -1)
        for number, (_, members) in enumerate(self.series):
            self.series_of[members], positions[members] = number, range(len(members))
        evidence: list[Evidence] = []
        if settings.tuned:
            evidence = [
                labels(posts, use_tags=settings.fields.tags > 0),
                *linking(self.links, counted),
                parts(self.series_of, positions),
                dates(posts),
                hubs(vectors, counted),
            ]

        # Candidates, and the evidence that comes from them
        self.scorer = Scorer(vectors, evidence)
        self.pools = list(
            map(np.array, language_pools(posts, same_language=settings.same_language))
        )
        self.shortlist = selection.shortlist(self.scorer, self.pools, counted)
        twins = [copies.same_text(sentences, self.is_repeated, counted)]
        if settings.tuned:
            self.scorer.add(neighbours(self.shortlist, len(posts)))
            self.scorer.add(one_word(vectors))
            twins.append(copies.nearly_same(self.shortlist, vectors, self.series_of, counted))
        originals = copies.originals(len(posts), *twins)
        self.rules = Rules(posts, overrides, self.unread, originals, settings)

    @cached_property
    def nearest(self) -> Pairs:
        """The shortlist and each post's best match in another language, whatever the rules say."""
        found, counted = [self.shortlist], np.flatnonzero(self.counted)
        for pool in self.pools:
            elsewhere = np.setdiff1d(counted, pool)
            found.append(nearest(self.scorer.vectors, pool, elsewhere, depth=1, least=0.1))
        return self.scorer.scored(Pairs.join(found)).in_order()

    def lists(self, minimum: float) -> list[PostList]:
        return selection.choose(
            self.rules, self.scorer, self.shortlist, self.pools, self.series_of, minimum
        )
