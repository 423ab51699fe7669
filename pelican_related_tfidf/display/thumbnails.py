"""The thumbnails of a site's pictures, cached by their content."""

import hashlib
import marshal
import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..cache import Cache, code_version

SIZE = 640  # pixels on the longer side


class Thumbnail(NamedTuple):
    name: str
    data: bytes
    width: int
    height: int
    is_photo: bool  # and so may lose its edges


class Thumbnails:
    """For one build."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._used: dict[str, Thumbnail | None] = {}  # by the digest of a picture

    def of(self, file: Path) -> Thumbnail | None:
        """None if the file is missing, or no picture that we can read."""
        try:
            with file.open("rb") as picture:
                key = hashlib.file_digest(picture, "sha256").hexdigest()[:20]
        except OSError:
            return None
        if key not in self._used:
            self._used[key] = self._saved[key] if key in self._saved else _make(file, key)
        return self._used[key]

    def save(self) -> None:
        """Afterwards the cache has only those that this build asked for."""
        if not self._used:
            self._cache.delete("thumbnails")
        elif self._used.keys() != self._saved.keys():
            plain = {key: each and tuple(each) for key, each in self._used.items()}
            self._cache.save("thumbnails", code_version(), marshal.dumps(plain))

    @cached_property
    def _saved(self) -> dict[str, Thumbnail | None]:
        data = self._cache.load("thumbnails", code_version())
        plain = marshal.loads(data) if data else {}
        return {key: each and Thumbnail._make(each) for key, each in plain.items()}


def _make(file: Path, key: str) -> Thumbnail | None:
    try:
        if file.suffix.lower() == ".svg":
            return _svg(file, key)
        from .resizing import resize

        return Thumbnail(f"{key}.webp", *resize(file, SIZE))
    except Exception:  # decoders raise many kinds, and a picture is not worth a failed build
        return None


def _svg(file: Path, key: str) -> Thumbnail | None:
    """As it is, with the size that it declares."""
    from xml.etree import ElementTree

    data = file.read_bytes()
    root = ElementTree.fromstring(data)
    if root.tag != "{http://www.w3.org/2000/svg}svg":  # no browser would draw it
        return None
    sides = [re.fullmatch(r"([\d.]+)(?:px)?", root.get(name, "")) for name in ("width", "height")]
    width, height = (round(float(side[1])) if side else SIZE for side in sides)
    return Thumbnail(f"{key}.svg", data, width, height, is_photo=False)
