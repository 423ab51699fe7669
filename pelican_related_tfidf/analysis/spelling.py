"""How one post writes its terms, so that readers are shown "Visual Studio" and not "studio"."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ..records import Fields
from .records import Spelling
from .tokenizer import Tokenized
from .tokens import GAP, Pair, Token

ALWAYS = 0.75  # of a word's uses, for it to count as always standing with another
LONGEST_PHRASE = 4  # words

_Phrase = tuple[Token, ...]
"""One word, or several that are shown together."""


def spell(fields: Fields[list[Tokenized]]) -> Spelling:
    """Each term belongs to the phrase that the post most often has it in."""
    sentences = list(chain(*fields))
    tokens = Counter(chain.from_iterable([sentence.tokens for sentence in sentences]))
    del tokens[GAP]
    pairs = [pair for sentence in sentences for pair in sentence.pairs]
    joined = _joined(tokens, pairs, fields.body)

    phrases: Counter[_Phrase] = Counter({(token,): count for token, count in tokens.items()})
    joints: dict[_Phrase, list[Pair]] = {}
    for run in _runs(sentences, joined):
        phrase = (run[0].left, *[pair.right for pair in run])
        joints[phrase] = run
        phrases[phrase] += 1
        phrases.subtract([(token,) for token in phrase])

    words: dict[str, str] = {}
    pieces: dict[str, str] = {}
    for phrase, shown in _commonest_first(phrases):
        for term, text in _terms(phrase, joints.get(phrase, [])):
            if term not in words:
                words[term] = shown
                if text != shown and text in shown:
                    pieces[term] = text
    halves = {
        pair.term: (pair.left.last, pair.right.first) for pair in pairs if pair.term not in words
    }
    return Spelling({term: word for term, word in words.items() if word != term}, pieces, halves)


def _joined(tokens: Counter[Token], pairs: list[Pair], body: list[Tokenized]) -> set[str]:
    """The terms of the pairs whose two words are shown together."""
    uses: dict[str, int] = {}
    for token, count in tokens.items():
        uses[token.key] = uses.get(token.key, 0) + count
    together = Counter([pair.term for pair in pairs])
    # Here, capitals come neither from a title nor from the start of a sentence.
    in_prose = {pair.term for sentence in body for pair in sentence.pairs if pair.position}

    joined = set()
    for term, left, right, _ in pairs:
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


def _commonest_first(phrases: Counter[_Phrase]) -> Iterator[tuple[_Phrase, str]]:
    """Each with the text to show: "Link", "links" and "links" are all shown as "links"."""
    forms: dict[str, list[_Phrase]] = {}
    uses: Counter[str] = Counter()
    for phrase, count in phrases.most_common():
        key = "".join([token.key for token in phrase])
        forms.setdefault(key, []).append(phrase)
        uses[key] = uses.get(key, 0) + count
    for key, _ in uses.most_common():
        shown = _text([token.text for token in forms[key][0]])
        for phrase in forms[key]:
            yield phrase, shown


def _terms(phrase: _Phrase, joints: list[Pair]) -> Iterator[tuple[str, str]]:
    """Its terms, each with its own text."""
    for token in phrase:
        yield from token.terms.items()
    for term, left, right, _ in joints:
        yield term, _text([left.terms[left.last], right.terms[right.first]])


def _text(words: list[str]) -> str:
    text = words[0]
    for word in words[1:]:
        text += word if _is_unspaced(text[-1]) and _is_unspaced(word[0]) else f" {word}"
    return text


def _is_unspaced(letter: str) -> bool:
    """Thai, Lao, Burmese, Khmer, Japanese and Chinese have no spaces between words."""
    blocks = ("\u0e00", "\u0eff"), ("\u1000", "\u109f"), ("\u1780", "\u17ff"), ("\u3040", "\u9fff")
    return any(first <= letter <= last for first, last in blocks)
