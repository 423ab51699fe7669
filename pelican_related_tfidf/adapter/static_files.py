"""From an address in a post to the file that the site publishes there."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from posixpath import dirname, join
from typing import Any
from urllib.parse import unquote

from pelican.contents import Content

from ..display.pictures import is_on_a_host
from ..facts.names import canonical
from .internals import static_url

_PLACEHOLDER = re.compile(r"[{|](?:static|attach|filename)[}|]")
_SCHEME = r"(?i)^(?:https?:)?//(?:www\.)?"


class StaticFiles:
    """It only looks addresses up among Pelican's files, so none can lead to another file."""

    def __init__(self, context: Mapping[str, Any]) -> None:
        self._context = context

    def find(self, post: Content, address: str) -> Path | str | None:
        """The file; or the address to use, if it is another site's or a plugin's; or None."""
        if placeholder := _PLACEHOLDER.match(address):
            path = address[placeholder.end() :]
            return self._first(join(post.relative_dir, path), path)
        path = self._without_site_url(address)
        if is_on_a_host(path):
            return address
        if path.startswith("/photos/") and "PHOTO_LIBRARY" in self._context:
            return path[1:]  # pelican-photos writes it later
        if path.startswith("/"):
            return self._first(address, path, f"images/{path}")
        # A browser looks beside the page, a theme from the site's root, and an editor's preview
        # beside the source.
        beside_page = join(dirname(post.url or ""), path)
        return self._first(beside_page, path, join(post.relative_dir, path), f"images/{path}")

    def _first(self, *paths: str) -> Path | None:
        names = (name for path in paths for name in (unquote(re.split("[?#]", path)[0]), path))
        return next(filter(None, map(self._files.get, map(canonical, names))), None)

    def _without_site_url(self, address: str) -> str:
        """For a site at me.example/blog, "/blog/a.png" and its full URL both give "/a.png"."""
        for name in ("SITEURL", "main_siteurl"):  # the second is i18n_subsites'
            site = re.sub(_SCHEME, "//", self._context.get(name) or "").rstrip("/")
            for base in filter(None, (site, re.sub("^//[^/]*", "", site))):
                if (plain := re.sub(_SCHEME, "//", address)).startswith(f"{base}/"):
                    return plain.removeprefix(base)
        return address

    @cached_property
    def _files(self) -> dict[str, Path]:
        """By their URLs and by their source paths."""
        context, files = self._context, {}
        for folder in context["THEME_STATIC_PATHS"]:
            root = Path(context["THEME"], folder)
            for file in root.rglob("*"):
                url = join(context["THEME_STATIC_DIR"], file.relative_to(root).as_posix())
                files[canonical(url)] = file
        for path, static in context["static_content"].items():
            if static and not path.startswith("../"):  # "{static}../x" is not in the output either
                files[canonical(path)] = files[canonical(static_url(static))] = Path(
                    static.source_path
                )
        return files
