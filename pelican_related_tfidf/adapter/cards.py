"""What the include shows of each related post."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pelican.contents import Content

from ..cache import Cache
from ..display.output import STYLESHEET, TEMPLATES, OutputFolder
from ..display.thumbnails import Thumbnails
from .attributes import card_terms, filled_picks
from .internals import raw_html
from .posts import is_locked, plain_title

if TYPE_CHECKING:
    from .images import Image, Images


class Preview(NamedTuple):
    """What is the same on every list that a post is on."""

    url: str
    title: str
    image: "Image | None" = None
    summary: str = ""  # plain text


class Card(NamedTuple):
    post: Content
    preview: Preview
    has_date: bool
    is_filled: bool
    terms: Sequence[str]


class Cards:
    """For one build. Whatever reads HTML is imported only if a card needs it."""

    def __init__(
        self,
        context: Mapping[str, Any],
        details: Collection[str],
        published: Sequence[Content],
        cache: Cache,
    ) -> None:
        """`details` is RELATED_TFIDF_SHOW."""
        self._context, self._details, self._published = context, details, published
        self._output = OutputFolder(Path(context["OUTPUT_PATH"]))
        self._thumbnails = Thumbnails(cache)
        self._previews: dict[Content, Preview] = {}

    def of(self, content: Content) -> list[Card]:
        posts, filled = content.related_posts, filled_picks(content)
        terms = card_terms(content) if "terms" in self._details else {}
        for post in posts:
            if post not in self._previews:
                self._previews[post] = self._preview(post)
        titles = Counter(self._previews[post].title for post in posts)

        def card(post: Content) -> Card:
            preview = self._previews[post]
            # Two links with one title could not be told apart without their dates.
            needs_date = "date" in self._details or titles[preview.title] > 1
            shown = () if post in filled or is_locked(post) else terms.get(post, ())
            return Card(post, preview, needs_date and hasattr(post, "date"), post in filled, shown)

        return list(map(card, posts))

    @cached_property
    def stylesheet(self) -> str:
        """Its path from the site's root."""
        return self._output.publish(STYLESHEET, (TEMPLATES / STYLESHEET).read_bytes())

    def finish(self) -> None:
        self._thumbnails.save()
        self._output.prune()

    def _preview(self, post: Content) -> Preview:
        details = () if is_locked(post) else self._details
        return Preview(
            url=post.url,
            title=plain_title(post),
            image=self._images.of(post) if "image" in details else None,
            summary=_summary(post) if "summary" in details else "",
        )

    @cached_property
    def _images(self) -> "Images":
        from .images import Images
        from .static_files import StaticFiles

        readable = [post for post in self._published if not is_locked(post)]
        return Images(readable, StaticFiles(self._context), self._thumbnails, self._output)


def _summary(post: Content) -> str:
    from ..display.summaries import as_markup, quote

    for key in ("summary", "description"):
        if isinstance(field := post.metadata.get(key), str | list):
            text = field if isinstance(field, str) else " ".join(map(str, field))
            is_html = key in post.settings["FORMATTED_FIELDS"]
            if quoted := quote(as_markup(text, is_html=is_html)):
                return quoted
    return quote(raw_html(post))
