"""From a chunk to its tokens: the one place for stop lists, stems and the site's own words."""

from functools import cache
from itertools import pairwise

from .analyzers import Analyzer
from .languages import script_of
from .stemming import ALGORITHMS, stem
from .stop_lists import is_stop_word
from .tokens import Context, Token, fold
from .user_words import UserWords


class Lexicon:
    """For text in one context. A site repeats its words, so every answer is remembered."""

    def __init__(
        self, analyzer: Analyzer, user_words: UserWords, context: Context, *, tuned: bool
    ) -> None:
        self._analyzer, self._user_words = analyzer, user_words
        self._context, self._tuned = context, tuned
        # A listed word stands for all its forms, so its term is found by their stem.
        self._inflected = {self._stem(word): term for word, term in user_words.inflecting.items()}
        self.tokens = cache(self._find_tokens)
        self.token = cache(self._find_token)
        self.term = cache(self._find_term)

    def _find_tokens(self, chunk: str) -> tuple[Token | None, ...]:
        """For "머신러닝을", the token of 머신러닝 and a gap."""
        if not chunk:
            return (None,)
        if chunk in self._user_words:
            return (self.token(chunk),)
        words = self._analyzer.words(chunk, self._context)
        return tuple([self.token(*word) if word else None for word in words])

    def _find_token(self, *parts: str) -> Token | None:
        """A compound has a term for each part, and for each two adjacent parts."""
        texts = list(parts)
        if self._tuned and len(parts) > 1:
            # One Hangul syllable or Han character is a term only when it stands alone.
            texts = [part for part in parts if len(part) > 1]
            texts += [left + right for left, right in pairwise(parts)]
        terms = {
            term: text.lstrip("-") for text in texts for term in self._term_and_usual_stem(text)
        }
        if not terms:
            return None
        text = "".join(parts)
        first, last = self.term(parts[0]), self.term(parts[-1])
        first, last = (term if term in terms else "" for term in (first, last))
        return Token(text, self.term(text) or fold(text), terms, first, last)

    def tag(self, text: str) -> Token | None:
        """A whole tag as a term, even if it is a number or on a stop list."""
        term = self._user_words.terms.get(fold(text))
        if term is None:
            term = self._inflected.get(self._stem(text), self._stem(text))
        return Token(text, term, {term: text}, "", "") if term else None

    def bigram(self, left: Token, right: Token) -> str:
        """The term of two words as one, so that "web site" meets "website"."""
        return self.term(left.terms[left.last] + right.terms[right.first])

    def _term_and_usual_stem(self, text: str) -> list[str]:
        """Its term; and in a foreign passage its usual stem too, so that a word meets itself.

        German makes "dock" of Docker, which no English post of the site would have.
        """
        term = self.term(text)
        if not term:
            return []
        script = script_of(text)
        declared = script.among((self._context.declared,))[0]
        if script.among(self._context.languages)[0] == declared:
            return [term]
        usual = self._stem(text, declared)
        is_listed = term != self._stem(text)  # the site has said what it stands for
        return [term] if is_listed or usual == term else [term, usual]

    def _find_term(self, text: str) -> str:
        """The term of a word or a part: "Images" gives "imag", and a stop word none."""
        folded = fold(text)
        if folded in self._user_words.terms or not self._tuned:
            return self._user_words.terms.get(folded, folded)
        languages = script_of(text).among(self._context.languages)
        if is_stop_word(text, folded, languages):
            return ""
        may_inflect = languages[0] in ALGORITHMS or text.isascii()  # as LLMs does in any language
        term = self._stem(text, languages[0]) if may_inflect else folded
        return self._inflected.get(term, term)

    def _stem(self, text: str, language: str = "") -> str:
        """In the paragraph's language, unless another is given."""
        if not (self._tuned and self._analyzer.stems):
            return fold(text)
        return stem(text, language or script_of(text).among(self._context.languages)[0])
