"""Which posts link to which."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ..records import Post
from .overrides import canonical

_SCHEME = r"(?:https?:)?//(?:www\.)?"
_is_absolute = re.compile(r"//|[A-Za-z][A-Za-z0-9+.-]*:").match
_by_file_name = re.compile(r"(?:\{|\||%7B)filename(?:\}|\||%7D)").match


class Link(NamedTuple):
    post: int
    other: int
    href: str


def resolve_links(
    posts: Sequence[Post], hrefs: Sequence[str], url_of: Callable[[Post], str], site_url: str
) -> Iterator[Link]:
    """The links that lead to a counted post. `hrefs` has a post's, a line each."""
    site = re.sub(f"^{_SCHEME}", "", site_url).rstrip("/")
    in_this_site = re.compile(f"{_SCHEME}{re.escape(site)}(?=/)", re.IGNORECASE).match
    root = site[site.find("/") :] if "/" in site else ""  # of a site that has a path
    internal = [
        (index, href)
        for index, lines in enumerate(hrefs)
        for href in lines.split("\n")
        if href and (not _is_absolute(href) or (site and in_this_site(href)))
    ]
    if not internal:
        return

    urls = list(map(url_of, posts))
    public = [index for index, post in enumerate(posts) if post.counted]
    by_url = {_page(urls[index]): index for index in public}
    by_path = {canonical(posts[index].path): index for index in public}
    for index, written in internal:
        href = unquote(re.split("[?#]", written, maxsplit=1)[0])
        if prefix := _by_file_name(href):
            other = by_path.get(canonical(_join(posts[index].path, href[prefix.end() :])))
        elif prefix := in_this_site(href):
            other = by_url.get(_page(href[prefix.end() :]))
        else:
            href = href.removeprefix(root) if href.startswith(f"{root}/") else href
            other = by_url.get(_page(_join(urls[index], href)))
        if other is not None and other != index:
            yield Link(index, other, written)


def _join(base: str, link: str) -> str:
    return posixpath.join(posixpath.dirname(base), link)


def _page(url: str) -> str:
    """One form for the addresses that servers take for the same page."""
    return canonical(unquote(url)).removesuffix(".html").removesuffix("/index")
