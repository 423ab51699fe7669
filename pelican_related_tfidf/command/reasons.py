"""Why a post is not on a list, in words."""

from collections.abc import Sequence

from ..model import Model
from ..ranking.scores import Match
from ..ranking.selection import ListBuilder
from ..ranking.shortlists import SHORTLIST
from ..records import Pick
from ..vectors.matrices import row_entries
from ..vectors.search import Search

FULL = "the list is full of better matches"


def why_not(model: Model, index: int, other: int, score: float, picks: Sequence[Pick]) -> str:
    """`picks` is the list of the post `index`."""
    facts, settings = model.facts, model.rules.settings
    if index in facts.past_limit:
        return f"{facts.posts[index].path} is left out, since {facts.past_limit[index]}"
    builder = ListBuilder(model.rules, index, picks)
    if objection := builder.objection(other):
        return objection
    if not score:
        return "the posts share no term that counts"
    if score < settings.min_score:
        return f"the score is below the minimum score, {settings.min_score}"
    if not facts.posts[index].automatic:
        return f"Related_posts in {facts.posts[index].path} sets its whole list, having no '...'"
    if not settings.max_posts:
        return "RELATED_POSTS_MAX is 0"
    scores = [pick.score for pick in picks if not pick.pinned]
    if len(picks) >= settings.max_posts and score <= min(scores, default=score):
        return FULL
    if builder.is_past_series_limit(other):
        series = facts.series_of[other]
        most = f"RELATED_TFIDF_SERIES_MAX is {settings.series_max}"
        return f"the list has its share of the series {series.name!r}, as {most}"
    return f"it is not among the {model.shortlists.length} posts whose text is nearest"


def rank(model: Model, index: int, other: int, picks: Sequence[Pick]) -> int:
    """The place that a post would have on a longer list."""
    listed, everyone = {pick.post for pick in picks}, range(len(model.facts.posts))
    scores = model.scorer.score_pairs([(index, rival) for rival in everyone])
    better = (rival for rival in everyone if (-scores[rival], rival) < (-scores[other], other))
    return len(picks) + sum(not model.rules.objection(index, n, listed) for n in better) + 1


def nearest_matches(model: Model, posts: Sequence[int]) -> dict[int, list[Match]]:
    """Each one's best matches in any language and whatever the rules say, but for its own twins."""
    if not posts:
        return {}
    everyone, originals = model.facts.posts, model.rules.originals
    search = Search(model.scorer.vectors, [n for n, post in enumerate(everyone) if post.in_corpus])
    ranked = model.scorer.ranked(posts, search.nearest(posts, SHORTLIST))
    return {
        index: [
            (other, score)
            for other, score in matches
            if originals[other] != originals[index]
            and not everyone[other].translates(everyone[index])
        ]
        for index, matches in zip(posts, ranked, strict=True)
    }


def why_empty(model: Model, index: int, nearest: Sequence[Match]) -> str:
    facts, settings = model.facts, model.rules.settings
    if not facts.posts[index].automatic and facts.posts[index].pins:
        return "no name in its Related_posts leads to one other published post"
    if not facts.posts[index].automatic:
        return "its Related_posts says so"
    if index in facts.past_limit:
        return facts.past_limit[index]
    if not settings.max_posts:
        return "RELATED_POSTS_MAX is 0"
    if not row_entries(model.scorer.vectors, index):
        return "it has no terms, besides stop words and text that the site repeats"
    passing = [(other, score) for other, score in nearest if score >= settings.min_score]
    if not passing:
        return f"no published post reaches the minimum score, {settings.min_score}"
    which, (other, score) = "only" if len(passing) == 1 else "best", passing[0]
    reason = why_not(model, index, other, score, [])
    return f"its {which} match, {facts.posts[other].path}, is left out because {reason}"
