"""The one place where a form becomes a term."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from .tokens import fold, token

_LISTS = Path(__file__).parent / "stopwords"
_IN_EVERY_POST = ("ko", "en", "ja")
_ACRONYMS = {"AI", "CAN", "CI", "DOS", "ES", "IT", "MIT", "OS", "SE", "UN", "US", "WHO"}


@cache
def stop_words(*languages: str) -> frozenset[str]:
    files = (_LISTS / f"{language}.txt" for language in languages)
    return frozenset(word for file in files for word in file.read_text("utf-8").split())


def languages_of(forms: Sequence[str]) -> tuple[str, ...]:
    """One language's filler is another's subject (car, war), so a list applies if much used."""
    words = [fold(form) for form in forms if form not in _ACRONYMS]
    others = sorted({file.stem for file in _LISTS.iterdir()} - {*_IN_EVERY_POST})
    uses = {each: [word for word in words if word in stop_words(each)] for each in others}
    return tuple(
        each for each, used in uses.items() if len(used) > 0.15 * len(forms) and len({*used}) >= 3
    )


def normalize_term(form: str, languages: tuple[str, ...]) -> str:
    """The token for a form in a post of these languages."""
    is_stop_word = fold(form) in stop_words(*_IN_EVERY_POST, *languages) and form not in _ACRONYMS
    return token(form, is_stop_word=is_stop_word)
