"""Which phrases name another post plainly enough to link to it. docs/command.md has the rule."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..analysis.records import Analysis, Sentence
from ..analysis.tokenizer import Tokenizer
from ..model import Model
from ..records import Fields
from .phrases import LONG, Phrase, find_phrases, letters, locate_words, may_quote
from .titles import Title, Titles, numbers_in

COVERAGE_IF_LONG = 0.5  # of the title's weight
COVERAGE_IF_SHORT = 0.75
RELATED = 0.25  # the score that two posts need, unless the phrase is the whole title
RELATED_IF_QUOTED = 0.1  # and then only if it is short, and not set off

_OPENING_QUOTE = re.compile("(?:^|[\"'“„‘«‹「『《〈] ?)$")
_CLOSING_QUOTE = re.compile("[.!?]* ?(?:$|[\"'“”»›」』》〉])")


class Anchor(NamedTuple):
    """A phrase of one post that could link to another."""

    post: int
    target: int
    sentence: str
    start: int
    end: int
    strength: float  # the share of the title that the phrase has, plus the posts' score

    @property
    def phrase(self) -> str:
        return self.sentence[self.start : self.end]


class AnchorFinder:
    def __init__(self, model: Model, analyses: Sequence[Analysis]) -> None:
        self._model, self._analyses, self._posts = model, analyses, model.facts.posts
        self._titles = Titles(self._posts, analyses)
        self._linked: dict[int, set[int]] = defaultdict(set)
        for link in model.facts.links:
            self._linked[link.post].add(link.other)

    def anchors(self, posts: Iterable[int], targets: set[int]) -> list[Anchor]:
        """From these posts to those, the best first. A post may have several for one target."""
        needed = self._titles.weightiest_terms(targets)
        mentions = [
            (post, sentence, titles)
            for post in posts
            for sentence in self._analyses[post].sentences.body
            if not needed.isdisjoint(terms := _terms(sentence))
            and (titles := self._titles.covered_by(terms, COVERAGE_IF_LONG))
        ]
        pairs = list({(post, title.post) for post, _, titles in mentions for title in titles})
        scores = dict(zip(pairs, self._model.scorer.score_pairs(pairs), strict=True))

        anchors = []
        for post, sentence, titles in mentions:
            allowed = [
                title
                for title in titles
                if title.post in targets and self._may_link(post, title.post)
            ]
            # Tokenising is the slow step, and most sentences can be ruled out before it.
            if not any(_is_likely(sentence, title, scores[post, title.post]) for title in allowed):
                continue
            for phrase in self._phrases(post, sentence.text, titles):
                target, span = phrase.title.post, (phrase.start, phrase.end)
                if (
                    scores[post, target] >= _least_score(sentence.text, phrase)
                    and phrase.title in allowed
                    and not self._is_ambiguous(post, phrase)
                ):
                    strength = phrase.title.coverage(phrase.terms) + scores[post, target]
                    anchors.append(Anchor(post, target, sentence.text, *span, strength))
        return sorted(anchors, key=lambda anchor: -anchor.strength)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer(self._model.rules.settings.analysis)

    def _may_link(self, post: int, target: int) -> bool:
        """A post that it links to counts as listed, so that no copy of that one is offered."""
        objection = self._model.rules.objection(post, target, self._linked[post])
        return not (objection or self._posts[target].is_locked)

    def _phrases(self, post: int, text: str, titles: list[Title]) -> Iterator[Phrase]:
        """Of phrases that overlap only the longest counts, even if it may not link."""
        fields = Fields(title="", summary="", headings="", body=text, tags="", code="")
        languages, declared = (self._analyses[post].language,), self._posts[post].source.language
        words = locate_words(text, self._tokenizer.tokenize(fields, languages, declared).body)
        found = [phrase for title in titles for phrase in find_phrases(text, words, title)]
        found = [phrase for phrase in found if _has_enough_of_title(phrase)]
        return (one for one in found if not any(_displaces(other, one) for other in found))

    def _is_ambiguous(self, post: int, phrase: Phrase) -> bool:
        """Whether the phrase fits another title as well, or the title of the post that it is in."""
        titles = [self._titles.of_post[post], *self._titles.with_any(phrase.terms)]
        rivals = [title for title in titles if self._are_distinct(title.post, phrase.title.post)]
        if phrase.is_quote:
            quoted = letters(phrase.title.text)
            is_in_its_title = quoted in letters(self._titles.of_post[post].text)
            return is_in_its_title or any(quoted == letters(rival.text) for rival in rivals)
        return any(
            phrase.terms <= rival.weights.keys() | rival.bigrams
            and phrase.title.numbers <= rival.numbers
            for rival in rivals
        )

    def _are_distinct(self, one: int, other: int) -> bool:
        """Whether a reader has a choice between them: copies and translations give none."""
        rules, post, other_post = self._model.rules, self._posts[one], self._posts[other]
        return (
            rules.originals[one] != rules.originals[other]
            and not post.translates(other_post)
            and (post.language == other_post.language or not rules.settings.same_language)
        )


def _terms(sentence: Sentence) -> set[str]:
    return {*sentence.terms.split(), *sentence.bigrams.split()}


def _is_likely(sentence: Sentence, title: Title, score: float) -> bool:
    terms = _terms(sentence)
    length, coverage = title.length(terms), title.coverage(terms)
    has_enough = length >= LONG or (length > 1 and coverage >= COVERAGE_IF_SHORT)
    has_numbers = title.numbers <= numbers_in(sentence.text)
    return (score >= RELATED and has_enough and has_numbers) or may_quote(sentence.text, title)


def _has_enough_of_title(phrase: Phrase) -> bool:
    least = COVERAGE_IF_LONG if phrase.is_long else COVERAGE_IF_SHORT
    return phrase.title.coverage(phrase.terms) >= least


def _displaces(one: Phrase, other: Phrase) -> bool:
    overlap = one.start < other.end and other.start < one.end
    rank, other_rank = ((each.is_quote, each.end - each.start) for each in (one, other))
    return overlap and rank > other_rank


def _least_score(sentence: str, phrase: Phrase) -> float:
    if not phrase.is_quote:
        return RELATED
    is_set_off = _OPENING_QUOTE.search(sentence[: phrase.start]) and _CLOSING_QUOTE.match(
        sentence, phrase.end
    )
    return 0 if phrase.is_long or is_set_off else RELATED_IF_QUOTED
