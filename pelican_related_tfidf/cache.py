"""Files of derived data, each valid for one key. Any fault in one is only a miss."""

import hashlib
import os
import time
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path

_UNFINISHED = ".related-tfidf-part"
_ABANDONED_AFTER = 600  # seconds


def digest(*parts: str) -> str:
    state = hashlib.sha256()
    for part in parts:
        state.update(part.encode(errors="surrogatepass"))
        state.update(b"\xff")  # which UTF-8 never holds
    return state.hexdigest()[:32]


def code_version() -> str:
    """Changes with any line of the pipeline, which a version number from git would not."""
    package = Path(__file__).parent
    state = hashlib.sha256(unicodedata.unidata_version.encode())
    for folder in (package, package / "analyzers"):
        for name in sorted(os.listdir(folder)):
            if name.endswith(".py"):
                state.update((folder / name).read_bytes())
    return state.hexdigest()


class Cache:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is kept."""
        self._folder = folder

    def load(self, name: str, key: str) -> bytes | None:
        if self._folder:
            with suppress(OSError), (self._folder / name).open("rb") as file:
                if file.read(len(key)) == key.encode():
                    checksum, data = file.read(4), file.read()
                    if checksum == _checksum(data):
                        return data
        return None

    def save(self, name: str, key: str, data: bytes) -> None:
        """Write beside the file and swap, so that no build ever reads half of one."""
        if not self._folder:
            return
        unfinished = self._folder / f"{os.urandom(8).hex()}{_UNFINISHED}"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                with unfinished.open("xb") as file:
                    file.writelines([key.encode(), _checksum(data), data])
                unfinished.replace(self._folder / name)
            finally:
                unfinished.unlink(missing_ok=True)
            for left_by_a_kill in self._folder.glob(f"*{_UNFINISHED}"):
                if time.time() - left_by_a_kill.stat().st_mtime > _ABANDONED_AFTER:
                    left_by_a_kill.unlink()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
