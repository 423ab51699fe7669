"""The plugin's settings, checked once."""

import math
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeGuard

from .analysis.analyzers import BUILT_IN
from .analysis.records import Options
from .records import Fields, SetupError

WEIGHTINGS = ("tuned", "classic", "count")
DETAILS = ("date", "summary", "image", "terms")  # that a card may show
SKIPPABLE = ("linked", "series")  # what a page may offer already
PLAIN_MIN_SCORE = 0.08  # the default for a cosine that no evidence adds to
NO_MAXIMUM = 1_000_000_000
FIELD_WEIGHTS = Fields[float](title=10, summary=3, headings=2, body=1, tags=8, code=0.5)


class Settings(NamedTuple):
    max_posts: int = 5
    min_posts: int = 0
    skip_same_category: bool = False
    analyzer: str = "mecab"
    weighting: str = "tuned"
    min_score: float = 0.215
    series_max: int = 2
    fields: Fields[float] = FIELD_WEIGHTS
    stopwords: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    synonyms: tuple[tuple[str, ...], ...] = ()
    same_language: bool = True
    exclude: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    offer_pages: bool = False
    cache: bool = True
    insert: bool = True
    show: tuple[str, ...] = ()
    # Not settings of ours:
    content_folder: str = ""  # its name
    default_category: str = ""

    @property
    def tuned(self) -> bool:
        return self.weighting == "tuned"

    @property
    def analysis(self) -> Options:
        return Options(self.analyzer, self.tuned, self.stopwords, self.words, self.synonyms)


class _Rule(NamedTuple):
    attribute: str
    expected: str
    accepts: Callable[[Any], object]
    convert: Callable[[Any], object]


def _is_number(value: object, most: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= most


def _is_list(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, list | tuple | set | frozenset)


def _is_strings(value: object) -> bool:
    return _is_list(value) and all(isinstance(item, str) for item in value)


def _sorted_strings(value: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({item.strip() for item in value} - {""}))


def _flag(attribute: str) -> _Rule:
    return _Rule(attribute, "True or False", lambda value: value in (True, False), bool)


def _is_count(value: object) -> bool:
    return isinstance(value, int) and _is_number(value, math.inf)


def _count(attribute: str) -> _Rule:
    return _Rule(attribute, "a whole number, 0 or more", _is_count, int)


def _strings(attribute: str, example: str) -> _Rule:
    return _Rule(attribute, f'a list of strings, like ["{example}"]', _is_strings, _sorted_strings)


def _any_of(attribute: str, choices: tuple[str, ...]) -> _Rule:
    return _Rule(
        attribute,
        f"a list of any of {', '.join(map(repr, choices))}",
        lambda value: _is_strings(value) and set(value) <= set(choices),
        _sorted_strings,
    )


_RULES = {
    "RELATED_POSTS_MAX": _Rule(
        "max_posts",
        "a whole number, 0 or more, or None",
        lambda value: value is None or _is_count(value),
        lambda value: NO_MAXIMUM if value is None else min(value, NO_MAXIMUM),
    ),
    "RELATED_POSTS_SKIP_SAME_CATEGORY": _flag("skip_same_category"),
    "RELATED_TFIDF_ANALYZER": _Rule(
        "analyzer",
        f"one of {', '.join(map(repr, BUILT_IN))} or 'module:function'",
        lambda value: (
            isinstance(value, str) and (value in BUILT_IN or re.fullmatch(r"\w[\w.]*:\w+", value))
        ),
        str,
    ),
    "RELATED_TFIDF_WEIGHTING": _Rule(
        "weighting",
        f"one of {', '.join(map(repr, WEIGHTINGS))}",
        lambda value: value in WEIGHTINGS,
        str,
    ),
    "RELATED_TFIDF_MIN_SCORE": _Rule(
        "min_score", "a number from 0 to 1", lambda value: _is_number(value, 1), float
    ),
    "RELATED_TFIDF_FIELDS": _Rule(
        "fields",
        f"a dict of weights from 0 to 1000 for {', '.join(map(repr, Fields._fields))}",
        lambda value: (
            isinstance(value, Mapping)
            and all(key in Fields._fields and _is_number(value[key], 1000) for key in value)
        ),
        lambda value: FIELD_WEIGHTS._replace(**value),
    ),
    "RELATED_TFIDF_STOPWORDS": _strings("stopwords", "blog"),
    "RELATED_TFIDF_WORDS": _strings("words", "AirPods Pro"),
    "RELATED_TFIDF_SYNONYMS": _Rule(
        "synonyms",
        'a list of lists of strings, like [["Kubernetes", "k8s"]]',
        lambda value: _is_list(value) and all(map(_is_strings, value)),
        lambda value: tuple(sorted(filter(None, map(_sorted_strings, value)))),
    ),
    "RELATED_TFIDF_SAME_LANGUAGE": _flag("same_language"),
    "RELATED_TFIDF_EXCLUDE": _strings("exclude", "notes/*"),
    "RELATED_TFIDF_SERIES_MAX": _count("series_max"),
    "RELATED_TFIDF_OFFER_PAGES": _flag("offer_pages"),
    "RELATED_TFIDF_CACHE": _flag("cache"),
    "RELATED_TFIDF_MIN_POSTS": _count("min_posts"),
    "RELATED_TFIDF_INSERT": _flag("insert"),
    "RELATED_TFIDF_SHOW": _any_of("show", DETAILS),
    "RELATED_TFIDF_SKIP": _any_of("skip", SKIPPABLE),
}


NAMES = frozenset(_RULES)


def read_settings(site: Mapping[str, object]) -> Settings:
    """Pick the plugin's settings out of the site's, or raise SetupError."""
    chosen: dict[str, Any] = {}
    for name, rule in _RULES.items():
        if name in site:
            if not rule.accepts(site[name]):
                raise SetupError(f"{name} must be {rule.expected}, not {site[name]!r:.200}.")
            chosen[rule.attribute] = rule.convert(site[name])
    if chosen.get("weighting", "tuned") != "tuned":
        chosen.setdefault("min_score", PLAIN_MIN_SCORE)
    folder = os.path.basename(str(site.get("PATH", "")))
    default_category = str(site.get("DEFAULT_CATEGORY", ""))
    return Settings(**chosen, default_category=default_category, content_folder=folder)


def misspellings(site: Iterable[str]) -> Iterator[str]:
    """A warning for each name that looks like one of our settings and is not."""
    for name in sorted(site):
        if name.startswith("RELATED_TFIDF") and name not in _RULES:
            yield f"{name} is not a setting. Did you mean {nearest_name(name)}?"


def nearest_name(name: str) -> str:
    from difflib import get_close_matches

    by_ending = {known.split("_", 2)[2]: known for known in _RULES}
    (nearest,) = get_close_matches(name.upper().split("_", 2)[-1], by_ending, n=1, cutoff=0)
    return by_ending[nearest]
