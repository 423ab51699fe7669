"""Our folder in the site's output."""

import re
from contextlib import suppress
from pathlib import Path

FOLDER = "related_tfidf"
STYLESHEET = "related.css"
TEMPLATES = Path(__file__).with_name("templates")

_is_thumbnail = re.compile(r"[0-9a-f]{20}\.(?:webp|svg)").fullmatch


class OutputFolder:
    """For one build."""

    def __init__(self, output: Path) -> None:
        self._folder = output / FOLDER
        self._written: set[str] = set()

    def publish(self, name: str, data: bytes) -> str:
        """Write the file, and give its path from the site's root."""
        if name not in self._written:
            self._written.add(name)
            file = self._folder / name
            if not (file.is_file() and file.read_bytes() == data):  # rsync goes by file times
                self._folder.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
        return f"{FOLDER}/{name}"

    def prune(self) -> None:
        """Delete the thumbnails of earlier builds, whose posts may be locked or gone."""
        for file in self._folder.glob("*"):
            if _is_thumbnail(file.name) and file.name not in self._written:
                with suppress(FileNotFoundError):
                    file.unlink()
