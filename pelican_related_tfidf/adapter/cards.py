"""What the include shows of each related post."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from pelican.contents import Content

from .images import image_url
from .posts import is_locked, plain_title

SUMMARY_WIDTH = 160  # in Latin letters, of which a Hangul syllable takes two


class Card(NamedTuple):
    post: Content
    has_date: bool
    image: str = ""  # its URL from the page that is being written
    summary: str = ""  # plain text
    terms: Collection[str] = ()


def cards(own: Content, details: Collection[str] | None, site_url: str) -> list[Card]:
    """`details` is RELATED_TFIDF_SHOW."""
    shown = details or ()
    titles = Counter(map(plain_title, own.related_posts))
    terms = (
        {id(match.post): match.terms for match in own.related_matches} if "terms" in shown else {}
    )

    def card(post: Content) -> Card:
        # Two links with one title could not be told apart without their dates.
        has_date = hasattr(post, "date") and ("date" in shown or titles[plain_title(post)] > 1)
        if is_locked(post):
            return Card(post, has_date)
        image = image_url(post, site_url) if "image" in shown else ""
        summary = _summary(post) if "summary" in shown else ""
        return Card(post, has_date, image, summary, terms.get(id(post), ()))

    return list(map(card, own.related_posts))


def _summary(post: Content) -> str:
    from ..text.excerpts import excerpt

    description = None if "summary" in post.metadata else post.metadata.get("description")
    return excerpt(str(description or post.summary), SUMMARY_WIDTH)
