"""`explain`: the score of two posts, what it is made of, and the verdict on it."""

from ..ranking.explanations import WeightedPhrase
from .blog import Entry
from .printing import print_table, say
from .reasons import FULL, rank, why_not

SHOWN_TERMS = 20


def print_pair(entry: Entry, target: Entry) -> None:
    model = entry.pipeline.model
    say(f"{entry.post.title} -> {target.post.title}", "bold")
    if target == entry:
        say("Not listed: it is the same post.")
        return
    files = [post.file for post in model.facts.posts]
    if target.post.file not in files:
        say("Not listed: it is in another language's subsite.")
        return
    other = files.index(target.post.file)
    (score,) = model.scorer.score_pairs([(entry.index, other)])
    say(f"Score {score:.3f}. {_verdict(entry, other, score)}")
    if not score:
        return

    shares = model.explainer.shared_words(entry.index, other)
    largest = [word for word in shares[:SHOWN_TERMS] if round(word.amount, 3)]
    rest = [word.amount for word in shares[len(largest) :]]
    if round(sum(rest), 3):
        largest.append(WeightedPhrase(f"({len(rest)} more)", sum(rest)))
    rows = ([f"{share:.3f}", f"{share / score:.0%}", word] for word, share in largest)
    print_table(["Share", "Of score", "Term"], rows)
    adjustments = sorted(model.scorer.adjustments(entry.index, other), key=lambda each: -each[1])
    shown = [[f"{amount:+.3f}", words] for words, amount in adjustments if round(amount, 3)]
    if shown:
        print_table(["Change", "Adjustment"], shown)


def _verdict(entry: Entry, other: int, score: float) -> str:
    for place, pick in enumerate(entry.picks, 1):
        if pick.post == other and pick.filled:
            return f"Listed at rank {place}, only to fill the list to RELATED_TFIDF_MIN_POSTS."
        if pick.post == other:
            return f"Listed at rank {place}{', as a pin' if pick.pinned else ''}."
    model, listed = entry.pipeline.model, entry.picks
    reason = why_not(model, entry.index, other, score, listed)
    if reason == FULL:
        place, most = rank(model, entry.index, other, listed), entry.pipeline.settings.max_posts
        reason = f"its rank is {place}, and RELATED_POSTS_MAX is {most}"
    return f"Not listed: {reason}."
