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

    default_category = "category:" + label_key(settings.default_category)

    @cache
    def label(prefix: str, name: str, language: str) -> str:
        is_informative = not is_date(name, language) and label_key(name) not in silenced
        return prefix + label_key(name) if is_informative else ""

    found = []
    for post in posts:
        tags = post.source.tags if settings.fields.tags else ()
        labels = {label("", name, post.language) for name in tags}
        labels |= {label("category:", name, post.language) for name in post.categories}
        found.append(labels - {"", default_category})
    return found


def label_key(name: str) -> str:
    """The same for "Film Photo" and its slug, "film-photo"."""
    return fold(normalize(name)) or name  # an emoji has nothing left


def is_date(name: str, language: str) -> bool:
    """Such as "2018-08" or "May 2019". Pelican makes a category of a folder, and so of a month."""
    words = set(re.findall(r"[^\W\d_]+", name.casefold())) - {"년", "월", "年", "月"}
    numbers = re.findall(r"\d+", name)
    years = [number for number in numbers if re.fullmatch(r"(?:19|20)\d\d(?:\d\d){0,2}", number)]
    days = [number for number in numbers if len(number) <= 2 and int(number) <= 31]  # or months
    if not words <= months(language) or len(years) + len(days) < len(numbers):
        return False
    return bool(words or years or len(days) == 1)  # not "3.12"
