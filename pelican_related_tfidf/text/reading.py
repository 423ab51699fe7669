"""A whole post as clean text."""

from collections.abc import Sequence
from typing import NamedTuple

from ..records import Fields
from .cleaning import BLOCK_END, clean
from .limits import PastLimitError
from .markup import extract


class Text(NamedTuple):
    fields: Fields[str]
    links: list[str]
    refusal: str = ""  # the limit that the post is past, if any


def read(title: str, summary: str, tags: Sequence[str], html: str) -> Text:
    try:
        content = extract(html)
        summary = summary and extract(summary).body
    except PastLimitError as error:
        return Text(Fields._make("" for _ in Fields._fields), [], str(error))
    fields = Fields(
        title=clean(title),
        summary=clean(summary),
        headings=clean(content.headings),
        body=clean(content.body),
        tags=clean(BLOCK_END.join(tags)),
        code=clean(content.code, math=False),
    )
    return Text(fields, content.links)
