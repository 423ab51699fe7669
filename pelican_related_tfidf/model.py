"""The stages that depend on the whole site, in order.

docs/development.md follows one sentence through them all.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from .analysis.records import Analysis
from .facts import copies
from .facts.boilerplate import without_boilerplate
from .facts.link_lists import without_link_lists
from .facts.site import Facts, gather
from .ranking.evidence import Evidence
from .ranking.evidence.label_similarity import label_similarity
from .ranking.evidence.links import direct_link
from .ranking.evidence.neighbours import common_neighbours
from .ranking.evidence.series import same_series
from .ranking.explanations import Explainer
from .ranking.filling import fill
from .ranking.rules import Rules
from .ranking.scores import Scorer
from .ranking.selection import Selector
from .ranking.shortlists import Shortlists, find_shortlists
from .records import Pick, Post
from .settings import Settings
from .vectors.counts import count_terms
from .vectors.weights import weigh


class Model(NamedTuple):
    facts: Facts
    shortlists: Shortlists
    scorer: Scorer
    rules: Rules
    selector: Selector
    lists: list[list[Pick]]
    explainer: Explainer


def build_model(
    posts: Sequence[Post],
    analyses: Sequence[Analysis],
    settings: Settings,
    url_of: Callable[[Post], str],
) -> Model:
    facts = gather(posts, analyses, settings, url_of)
    cleaned = analyses
    if settings.tuned:  # under the other weightings, the score is the cosine of the whole text
        cleaned = without_link_lists(facts.links, without_boilerplate(facts.posts, analyses))
    terms, vectors = _vectors(facts.posts, cleaned, settings)

    shortlists = find_shortlists(facts.posts, vectors, settings)
    scorer = Scorer(vectors, _evidence(facts, shortlists) if settings.tuned else [])
    alike = shortlists.pairs_from(copies.NEAR_COPY) if settings.tuned else []
    rules = Rules(facts, copies.find_copies(facts, cleaned, alike), settings)

    selector = Selector(rules, scorer, shortlists)
    lists = selector.lists()
    fill(lists, selector)
    explainer = Explainer(vectors, terms, cleaned)
    return Model(facts, shortlists, scorer, rules, selector, lists, explainer)


def _vectors(
    posts: Sequence[Post], analyses: Sequence[Analysis], settings: Settings
) -> tuple[list[str], csr_array]:
    """The site's terms, and a unit vector over them for each post."""
    counts = count_terms([analysis.sentences for analysis in analyses], settings)
    in_corpus = np.array([post.in_corpus for post in posts])
    return counts.terms, weigh(counts, in_corpus, settings.weighting)


def _evidence(facts: Facts, shortlists: Shortlists) -> list[Evidence]:
    return [
        label_similarity(facts),
        direct_link(facts),
        same_series(facts),
        common_neighbours(shortlists.cosines),
    ]
