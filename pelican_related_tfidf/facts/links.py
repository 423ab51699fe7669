"""Which posts link to which."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ..records import Post
from .names import canonical

_HOST = re.compile(r"^(?:https?:)?//[^/]*")
_BY_FILE_NAME = re.compile(r"[{|]filename[}|]")
_LISTINGS = {"tag", "tags", "category", "categories", "author", "authors"}


class Link(NamedTuple):
    post: int
    other: int
    href: str


def resolve_links(
    posts: Sequence[Post], hrefs: Sequence[list[str]], url_of: Callable[[Post], str]
) -> Iterator[Link]:
    """The links that lead to a counted post. `hrefs` has each post's, as written."""
    if not any(hrefs):
        return
    urls = list(map(url_of, posts))
    public = [index for index, post in enumerate(posts) if post.counted]
    by_url = {_page(urls[index]): index for index in public}
    by_path = {canonical(posts[index].path): index for index in public}
    for index, own in enumerate(hrefs):
        for written in own:
            href = unquote(written.partition("#")[0].partition("?")[0])
            if prefix := _BY_FILE_NAME.match(href):
                other = by_path.get(canonical(_join(posts[index].path, href[prefix.end() :])))
            elif href.startswith(("/", "http://", "https://")):
                other = _by_ending(_HOST.sub("", href), by_url, urls)
            else:
                other = by_url.get(_page(_join(urls[index], href))) if href else None
            if other is not None and other != index:
                yield Link(index, other, written)


def linked_pairs(links: Iterable[Link], most_links: int) -> set[tuple[int, int]]:
    """Each two posts of which one links to the other, both ways round.

    A post that links to more than `most_links` others is an index, and its links are left out.
    """
    distinct = {(link.post, link.other) for link in links}
    outgoing = Counter(post for post, _ in distinct)
    pairs = {(post, other) for post, other in distinct if outgoing[post] <= most_links}
    return pairs | {(other, post) for post, other in pairs}


def _by_ending(path: str, by_url: Mapping[str, int], urls: Sequence[str]) -> int | None:
    """The post whose URL the path ends in: "/blog/2024/tea.html" leads to "2024/tea.html".

    What stands before it is not compared with SITEURL, which a preview leaves empty and which
    old links may not have.
    """
    whole = rest = _page(path)
    while rest:
        if rest in by_url:
            # One bare name proves little: "/kubernetes/kubernetes" is not "kubernetes.html".
            is_bare_name = rest != whole and "/" not in rest
            has_its_ending = _ending(path) == _ending(urls[by_url[rest]])
            return by_url[rest] if has_its_ending or not is_bare_name else None
        folder, _, rest = rest.partition("/")
        if folder in _LISTINGS:  # "/tag/tea.html" is not the post "tea.html"
            break
    return None


def _ending(url: str) -> str:
    return "/" if url.endswith(("/", "/index.html")) else posixpath.splitext(url)[1]


def _join(base: str, link: str) -> str:
    return posixpath.join(posixpath.dirname(base), link)


def _page(url: str) -> str:
    """One form for the addresses that servers take for the same page."""
    return canonical(unquote(url)).removesuffix(".html").removesuffix("/index")
