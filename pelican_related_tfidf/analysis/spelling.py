"""How one post writes its terms, so that readers are shown "Visual Studio" and not "studio"."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ..records import Fields
from .records import Spelling
from .tokenizer import Tokenized
from .tokens import Pair, Token, join_words

ALWAYS = 0.75  # of a word's uses, for it to count as always standing with another
LONGEST_PHRASE = 4  # words

_Phrase = tuple[Token, ...]
"""One word, or several that are shown together."""


def spell(fields: Fields[list[Tokenized]]) -> Spelling:
    """Each term belongs to the phrase that the post most often has it in."""
    sentences = list(chain(*fields))
    tokens = Counter(chain.from_iterable([sentence.tokens for sentence in sentences]))
    pairs = [pair for sentence in sentences for pair in sentence.pairs]
    joined = _joined(tokens, pairs, fields.body)

    phrases: dict[_Phrase, int] = {(token,): count for token, count in tokens.items()}
    joints: dict[_Phrase, list[Pair]] = {}
    for run in _runs(sentences, joined):
        phrase = (run[0].left, *[pair.right for pair in run])
        joints[phrase] = run
        phrases[phrase] = phrases.get(phrase, 0) + 1
        for token in phrase:
            phrases[(token,)] -= 1

    shown_as: dict[str, str] = {}
    fragments: dict[str, str] = {}
    for phrase, shown in _commonest_first(phrases):
        for term, text in _terms(phrase, joints.get(phrase, [])):
            if term not in shown_as:
                shown_as[term] = shown
                if text != shown:
                    fragments[term] = text
    halves = {
        pair.term: (pair.left.last, pair.right.first) for pair in pairs if pair.term not in shown_as
    }
    respelled = {term: text for term, text in shown_as.items() if text != term}
    return Spelling(respelled, fragments, halves)


def _joined(tokens: Counter[Token], pairs: list[Pair], body: list[Tokenized]) -> set[str]:
    """The terms of the pairs whose two words are shown together."""
    uses: dict[str, int] = {}
    for token, count in tokens.items():
        uses[token.key] = uses.get(token.key, 0) + count
    together = Counter([pair.term for pair in pairs])
    # Here, capitals come neither from a title nor from the start of a sentence.
    in_prose = {pair.term for sentence in body for pair in sentence.pairs if pair.position}

    joined = set()
    for term, pair in {pair.term: pair for pair in pairs}.items():
        left, right = pair.left, pair.right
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
            joined.add(term)
    return joined


def _runs(sentences: list[Tokenized], joined: set[str]) -> list[list[Pair]]:
    """Joined pairs that follow each other: "Visual Studio" and "Studio Code" make one run."""
    runs: list[list[Pair]] = []
    for sentence in sentences:
        reached = None  # the position of the last run's last word
        for pair in sentence.pairs:
            if pair.term in joined:
                if pair.position != reached:
                    runs.append([])
                runs[-1].append(pair)
                reached = pair.position + 1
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
        shown = _text(forms[key][0])
        for phrase in forms[key]:
            yield phrase, shown


def _terms(phrase: _Phrase, joints: list[Pair]) -> Iterator[tuple[str, str]]:
    """Its terms, each with its own text."""
    for token in phrase:
        yield from token.terms.items()
    for pair in joints:
        left, right = pair.left, pair.right
        yield pair.term, join_words(left.terms[left.last], right.terms[right.first])


def _text(phrase: _Phrase) -> str:
    text = phrase[0].text
    for token in phrase[1:]:
        text = join_words(text, token.text)
    return text
