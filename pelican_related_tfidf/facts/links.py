"""Which posts link to which."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ..records import Post
from .names import canonical

POSTS_TO_TRUST_A_HOST = 3  # another site may well have a page or two with the name of a post

_ABSOLUTE = re.compile(r"(?:https?:)?//(?:www\.)?([^/]*)|(?=/)", re.IGNORECASE)
_BY_FILE_NAME = re.compile(r"[{|]filename[}|]")
_LISTINGS = {"tag", "tags", "category", "categories", "author", "authors"}
_has_year = re.compile(r"(?:^|/)(?:19|20)\d\d/").search


class Link(NamedTuple):
    post: int
    other: int
    href: str


class _Address(NamedTuple):
    """Of "https://www.me.example/blog/tea.html", the host "me.example" and the path "blog/tea"."""

    host: str  # empty for a path from the root
    path: str


class _Match(NamedTuple):
    """An address that ends in a post's URL."""

    base: _Address  # what stands before that URL
    post: int


def resolve_links(
    posts: Sequence[Post], hrefs: Sequence[list[str]], url_of: Callable[[Post], str]
) -> Iterator[Link]:
    """The links that lead to a post in the corpus. `hrefs` has each post's, as written."""
    if not any(hrefs):
        return
    urls = list(map(url_of, posts))
    public = [index for index, post in enumerate(posts) if post.in_corpus]
    by_url = {_page(urls[index]): index for index in public}
    by_path = {canonical(posts[index].path): index for index in public}
    addresses = {href: _address(href) for href in {href for each in hrefs for href in each}}
    matches = {address: _match(address, by_url) for address in addresses.values() if address}
    published = {
        address for index in public for href in hrefs[index] if (address := addresses[href])
    }
    site_bases = _site_bases({address: matches[address] for address in published})
    knows_its_host = any(base.host for base in site_bases)

    def target(index: int, href: str) -> int | None:
        if address := addresses[href]:
            if not (match := matches[address]):
                return None
            # Two sites hardly have a page of the same name and date.
            is_likely = not knows_its_host and _has_year(urls[match.post])
            return match.post if match.base in site_bases or is_likely else None
        path = _without_query(href)
        if prefix := _BY_FILE_NAME.match(path):
            return by_path.get(canonical(_join(posts[index].path, path[prefix.end() :])))
        return by_url.get(_page(_join(urls[index], path))) if path else None

    for index, written in enumerate(hrefs):
        for href in written:
            if (other := target(index, href)) is not None and other != index:
                yield Link(index, other, href)


def linked_pairs(links: Iterable[Link], most_links: int) -> set[tuple[int, int]]:
    """Each two posts of which one links to the other, both ways round.

    A post that links to more than `most_links` others is an index, and its links are left out.
    """
    distinct = {(link.post, link.other) for link in links}
    outgoing = Counter(post for post, _ in distinct)
    pairs = {(post, other) for post, other in distinct if outgoing[post] <= most_links}
    return pairs | {(other, post) for post, other in pairs}


def _site_bases(matches: Mapping[_Address, _Match | None]) -> set[_Address]:
    """The site's own hosts and prefix, as its links show them.

    SITEURL cannot say: a preview leaves it empty, and old links may have an old domain.
    """
    reached: dict[_Address, set[int]] = defaultdict(set)
    depths: dict[_Address, set[int]] = defaultdict(set)
    misses: dict[str, list[str]] = defaultdict(list)
    for address, match in matches.items():
        if match:
            reached[match.base].add(match.post)
            depths[match.base].add(address.path.count("/"))
        else:
            misses[address.host].append(address.path)

    def is_likely(base: _Address) -> bool:
        """Most pages that a blog links to under "pypi.org/project/" are not its posts."""
        siblings = (path for path in misses[base.host] if path.count("/") in depths[base])
        missed = sum(path.startswith(base.path) for path in siblings)
        return len(reached[base]) >= max(missed, POSTS_TO_TRUST_A_HOST if base.host else 1)

    likely = sorted(filter(is_likely, reached), key=lambda base: (-len(reached[base]), base))
    return {_Address("", ""), *(base for base in likely if base.path == likely[0].path)}


def _address(href: str) -> _Address | None:
    """None for a relative link."""
    href = _without_query(href)
    start = _ABSOLUTE.match(href)
    return _Address((start[1] or "").lower(), _page(href[start.end() :])) if start else None


def _match(address: _Address, by_url: Mapping[str, int]) -> _Match | None:
    rest = address.path
    while rest and rest not in by_url:
        folder, _, rest = rest.partition("/")
        if folder in _LISTINGS:  # "/tag/tea.html" is not the post "tea.html"
            return None
    base = address._replace(path=address.path.removesuffix(rest))
    return _Match(base, by_url[rest]) if rest else None


def _without_query(href: str) -> str:
    return unquote(href.partition("#")[0].partition("?")[0])


def _join(base: str, link: str) -> str:
    return posixpath.join(posixpath.dirname(base), link)


def _page(url: str) -> str:
    """One form for the addresses that servers take for the same page."""
    return canonical(unquote(url)).removesuffix(".html").removesuffix("/index")
