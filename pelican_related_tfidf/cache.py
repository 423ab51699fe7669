"""Files of derived data, each valid for one key. Any fault in one is only a miss."""

import hashlib
import os
import sys
import time
import zlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_UNFINISHED = ".related-tfidf-part"
# A file's name is one of these, or starts with one and "-".
_KINDS = ("tokens", "lists", "terms", "rendered", "thumbnails")
_ABANDONED_AFTER = 600  # seconds


def digest(*parts: str) -> str:
    state = hashlib.sha256()
    for part in parts:
        state.update(part.encode(errors="surrogatepass"))
        state.update(b"\xff")  # which UTF-8 never holds
    return state.hexdigest()[:32]


def code_version() -> str:
    """Changes with any file of the package, which a version number from git would not."""
    state = hashlib.sha256(sys.version.encode())
    for folder, folders, names in os.walk(os.path.dirname(__file__)):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            # An editor's lock file is a link that leads nowhere.
            with suppress(OSError), open(os.path.join(folder, name), "rb", buffering=0) as file:
                state.update(file.read())
    return state.hexdigest()


class Cache(NamedTuple):
    folder: Path
    is_on: bool = True  # if not, nothing is read or kept, and what was kept before is deleted
    read_only: bool = False

    def has(self, name: str, key: str) -> bool:
        """Whether the file is there for this key. It may yet prove damaged."""
        if self.is_on:
            with suppress(OSError), (self.folder / name).open("rb") as file:
                return file.read(len(key)) == key.encode()
        return False

    def load(self, name: str, key: str) -> bytes | None:
        if self.is_on:
            with suppress(OSError), (self.folder / name).open("rb") as file:
                if file.read(len(key)) == key.encode():
                    checksum, data = file.read(4), file.read()
                    if checksum == _checksum(data):
                        return data
        return None

    def save(self, name: str, key: str, data: bytes) -> None:
        """Write beside the file and swap, so that no build ever reads half of one."""
        if not self.is_on or self.read_only:
            return
        unfinished = self.folder / f"{os.urandom(8).hex()}{_UNFINISHED}"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                with unfinished.open("xb") as file:
                    file.writelines([key.encode(), _checksum(data), data])
                unfinished.replace(self.folder / name)
            finally:
                unfinished.unlink(missing_ok=True)

    def delete(self, name: str) -> None:
        if not self.read_only:
            with suppress(OSError):
                (self.folder / name).unlink()

    def names(self) -> list[str]:
        """The names of our files. The folder may hold others."""
        with suppress(OSError):
            names = os.listdir(self.folder)
            return [name for name in names if name.partition("-")[0] in _KINDS]
        return []

    def keep_only(self, kept: Collection[str]) -> None:
        """Delete our other files, and any that a killed build left half written."""
        if self.read_only:
            return
        for name in self.names():
            if name not in kept or not self.is_on:
                self.delete(name)
        with suppress(OSError):
            for unfinished in self.folder.glob(f"*{_UNFINISHED}"):
                if time.time() - unfinished.stat().st_mtime > _ABANDONED_AFTER:
                    unfinished.unlink()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
