"""Tags, keywords and categories."""

import re
from collections.abc import Sequence
from functools import cache

from ..analysis.stop_lists import months
from ..analysis.tokens import fold
from ..records import Post
from ..settings import Settings
from ..text.cleaning import normalize


def labels_of(posts: Sequence[Post], settings: Settings) -> list[set[str]]:
    """For each post, those that say something of it: {"docker", "category:ops"}."""
    silenced = set(map(label_key, settings.stopwords))

    @cache
    def label(name: str, kind: str, language: str) -> str:
        is_default = kind and name == settings.default_category
        is_telling = not (is_default or is_date(name, language) or label_key(name) in silenced)
        return kind + label_key(name) if is_telling else ""

    found = []
    for post in posts:
        tags = post.source.tags if settings.fields.tags else ()
        own = {label(name, "", post.language) for name in tags}
        own |= {label(name, "category:", post.language) for name in post.categories}
        found.append(own - {""})
    return found


def label_key(name: str) -> str:
    """The same for "Film Photo" and its slug, "film-photo"."""
    return fold(normalize(name)) or name  # an emoji has nothing left


def is_date(name: str, language: str) -> bool:
    """Such as "2018-08" or "May 2019". Pelican makes a category of a folder, and so of a month."""
    words = re.findall(r"[^\W\d_]+", name.casefold())
    numbers = re.findall(r"\d+", name)
    return (
        bool(words or numbers)
        and all(word in "년월年月" or word in months(language) for word in words)
        and all(re.fullmatch(r"\d\d?|(?:19|20)\d\d(?:\d\d){0,2}", number) for number in numbers)
    )
