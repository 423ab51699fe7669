"""The picture on a post's card."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pelican.contents import Content

from ..display import pictures
from ..display.output import OutputFolder
from ..display.thumbnails import SIZE, Thumbnails
from .internals import raw_html
from .messages import log
from .static_files import StaticFiles

SHARED_BY_MANY = 3  # posts; a picture in so many texts is a meme or a signpost

_FRAME = SIZE, SIZE * 9 // 16  # for a picture whose size we cannot know
_PHOTO_SHAPES = 1.25, 2.4  # width over height; a frame cuts little from these


class Image(NamedTuple):
    address: str  # with a host, or else from the site's root
    width: int
    height: int
    fit: str = "whole"  # "photo" fills its frame; "unbacked" may be transparent

    def url(self, site_url: str) -> str:
        return self.address if pictures.is_on_a_host(self.address) else f"{site_url}/{self.address}"


class Images:
    def __init__(
        self,
        readable: Sequence[Content],
        files: StaticFiles,
        thumbnails: Thumbnails,
        output: OutputFolder,
    ) -> None:
        """`readable` has the posts whose text is public."""
        self._readable, self._files = readable, files
        self._thumbnails, self._output = thumbnails, output

    def of(self, post: Content) -> Image | None:
        return next(self._named(post), None) or next(self._from_text(post), None)

    def _named(self, post: Content) -> Iterator[Image]:
        for key, address in pictures.in_metadata(post.metadata):
            if address.startswith("{photo}") and hasattr(post, "photo_image"):
                yield Image(str(post.photo_image[1]), *_FRAME)  # pelican-photos has resized it
            elif (found := self._files.find(post, address)) and (image := self._image(found, 0)):
                yield image
            else:
                fault = "is no picture that we can read" if found else "is no file of the site"
                log(logging.INFO, f"{post.relative_source_path}: {key}: {address!r} {fault}.")

    def _from_text(self, post: Content) -> Iterator[Image]:
        found = self._in_texts.get(post, [])
        for picture in sorted(found, key=lambda each: isinstance(each, str)):  # files first
            if picture not in self._shared and (image := self._image(picture, pictures.SMALLEST)):
                yield image

    def _image(self, picture: Path | str, smallest: int) -> Image | None:
        if isinstance(picture, str):
            return Image(picture, *_FRAME, "unbacked")
        thumbnail = self._thumbnails.of(picture)
        if not thumbnail or min(thumbnail.width, thumbnail.height) < max(smallest, 1):
            return None
        name, data, width, height, is_photo = thumbnail
        if is_photo and 2 * width > SIZE and _PHOTO_SHAPES[0] <= width / height <= _PHOTO_SHAPES[1]:
            fit = "photo"
        else:
            fit = "unbacked" if name.endswith(".svg") else "whole"
        return Image(self._output.publish(name, data), width, height, fit)

    @cached_property
    def _in_texts(self) -> dict[Content, list[Path | str]]:
        return {
            post: [
                found
                for address in pictures.in_text(raw_html(post))
                if (found := self._files.find(post, address))
            ]
            for post in self._readable
        }

    @cached_property
    def _shared(self) -> set[Path | str]:
        slugs = defaultdict(set)  # translations have one slug, and the same pictures
        for post, found in self._in_texts.items():
            for picture in found:
                slugs[picture].add(post.slug)
        return {picture for picture, users in slugs.items() if len(users) >= SHARED_BY_MANY}
