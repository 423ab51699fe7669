"""A whole post as clean text."""

from typing import NamedTuple

from ..cache import digest
from ..records import Fields, Source
from .cleaning import BLOCK_END, clean
from .limits import PastLimitError
from .markup import extract


class Text(NamedTuple):
    fields: Fields[str]
    links: list[str]
    link_lines: list[tuple[str, str]]  # each line that is only a link, after its href
    pictures: list[str]  # a digest of each address, since one may hold a whole image
    past_limit: str = ""  # the limit that the post is past, if any


def read(source: Source) -> Text:
    try:
        content = extract(source.html)
        summaries = [extract(summary).body for summary in source.summaries]
    except PastLimitError as error:
        return Text(Fields._make("" for _ in Fields._fields), [], [], [], str(error))
    summaries_that_add = [text for text in summaries if not _is_excerpt(text, content.body)]
    fields = Fields(
        title=clean(source.title),
        summary=clean(BLOCK_END.join(summaries_that_add)),
        headings=clean(content.headings),
        body=clean(content.body),
        tags=BLOCK_END.join(map(_tag, source.tags)),
        code=clean(content.code, math=False),
    )
    link_lines = [(href, clean(line)) for href, line in content.link_lines]
    return Text(fields, content.links, link_lines, list(map(digest, content.pictures)))


def _tag(tag: str) -> str:
    """Cleaning takes out symbols, but a tag may be nothing else: ☕."""
    cleaned = clean(tag, math=False)
    return cleaned if cleaned.strip() or not tag.isprintable() else tag


def _is_excerpt(summary: str, body: str) -> bool:
    """Plugins make a summary by cutting it from the text, and it adds nothing to that."""
    return "".join(summary.split()).rstrip(".…[]") in "".join(body.split())
