"""How one post writes its terms, so that readers are shown "Visual Studio" and not "studio"."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ..records import Fields
from .records import SurfaceForms
from .tokenizer import Tokenized
from .tokens import Bigram, Token, join_words

ALWAYS = 0.75  # of a word's uses, for it to count as always standing with another
LONGEST_PHRASE = 4  # words

_Phrase = tuple[Token, ...]
"""One word, or several that are shown together."""


def find_surface_forms(fields: Fields[list[Tokenized]]) -> SurfaceForms:
    """Each term belongs to the phrase that the post most often has it in."""
    sentences = list(chain(*fields))
    tokens = Counter(chain.from_iterable([sentence.tokens for sentence in sentences]))
    bigrams = [bigram for sentence in sentences for bigram in sentence.bigrams]
    runs = _runs(sentences, _collocations(tokens, bigrams, fields.body))
    shown_as, fragments = _assign_terms(_count_phrases(tokens, runs), runs)
    return SurfaceForms(
        phrases={term: text for term, text in shown_as.items() if text != term},
        fragments=fragments,
        halves={
            each.term: (each.left.last, each.right.first)
            for each in bigrams
            if each.term not in shown_as
        },
    )


def _count_phrases(tokens: Counter[Token], runs: list[list[Bigram]]) -> dict[_Phrase, int]:
    """A word within a run counts for that run, and not for itself."""
    counts: dict[_Phrase, int] = {(token,): count for token, count in tokens.items()}
    for phrase in map(words_of, runs):
        counts[phrase] = counts.get(phrase, 0) + 1
        for token in phrase:
            counts[(token,)] -= 1
    return counts


def _assign_terms(
    counts: dict[_Phrase, int], runs: list[list[Bigram]]
) -> tuple[dict[str, str], dict[str, str]]:
    """For each term the text of its phrase, and its part of that text if it is not the whole."""
    bigrams_in = {words_of(run): run for run in runs}
    shown_as: dict[str, str] = {}
    fragments: dict[str, str] = {}
    for phrase, shown in _commonest_first(counts):
        for term, text in _terms(phrase, bigrams_in.get(phrase, [])):
            if term not in shown_as:
                shown_as[term] = shown
                if text != shown:
                    fragments[term] = text
    return shown_as, fragments


def words_of(run: list[Bigram]) -> _Phrase:
    return (run[0].left, *[bigram.right for bigram in run])


def _collocations(tokens: Counter[Token], bigrams: list[Bigram], body: list[Tokenized]) -> set[str]:
    """The terms of the bigrams whose two words are shown together."""
    uses: dict[str, int] = {}
    for token, count in tokens.items():
        uses[token.key] = uses.get(token.key, 0) + count
    together = Counter([bigram.term for bigram in bigrams])
    # Here, capitals come neither from a title nor from the start of a sentence.
    in_prose = {bigram.term for sentence in body for bigram in sentence.bigrams if bigram.position}

    collocations = set()
    for term, bigram in {bigram.term: bigram for bigram in bigrams}.items():
        left, right = bigram.left, bigram.right
        count, one, other = together[term], uses[left.key], uses[right.key]
        is_one_word_elsewhere = term in uses  # "front end", in a post that has "frontend"
        is_set_phrase = count >= 3 and count >= ALWAYS * max(one, other)
        is_name = (
            left.text[0].isupper()
            and right.text[0].isupper()
            and count >= ALWAYS * min(one, other)
            and (count > 1 or (term in in_prose and one == other))
        )
        if (is_one_word_elsewhere or is_set_phrase or is_name) and left.key != right.key:
            collocations.add(term)
    return collocations


def _runs(sentences: list[Tokenized], collocations: set[str]) -> list[list[Bigram]]:
    """Collocations that follow each other: "Visual Studio" and "Studio Code" make one run."""
    runs: list[list[Bigram]] = []
    for sentence in sentences:
        reached = None  # the position of the last run's last word
        for bigram in sentence.bigrams:
            if bigram.term in collocations:
                if bigram.position != reached:
                    runs.append([])
                runs[-1].append(bigram)
                reached = bigram.position + 1
    return [run for run in runs if len(run) < LONGEST_PHRASE]


def _commonest_first(phrases: dict[_Phrase, int]) -> Iterator[tuple[_Phrase, str]]:
    """Each with the text to show: "Link", "links" and "links" are all shown as "links"."""
    forms: dict[str, list[_Phrase]] = {}
    uses: dict[str, int] = {}
    for phrase in sorted(phrases, key=phrases.__getitem__, reverse=True):
        key = phrase[0].key if len(phrase) == 1 else "".join([token.key for token in phrase])
        forms.setdefault(key, []).append(phrase)
        uses[key] = uses.get(key, 0) + phrases[phrase]
    for key in sorted(uses, key=uses.__getitem__, reverse=True):
        shown = text_of(forms[key][0])
        for phrase in forms[key]:
            yield phrase, shown


def _terms(phrase: _Phrase, bigrams: list[Bigram]) -> Iterator[tuple[str, str]]:
    """Its terms, each with its own text."""
    for token in phrase:
        yield from token.terms.items()
    for bigram in bigrams:
        left, right = bigram.left, bigram.right
        yield bigram.term, join_words(left.terms[left.last], right.terms[right.first])


def text_of(phrase: _Phrase) -> str:
    text = phrase[0].text
    for token in phrase[1:]:
        text = join_words(text, token.text)
    return text
