"""A change to a post's metadata, written in that post's own syntax."""

import html
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from ...adapter.loading import Subsite

Json = dict[str, object]


class Edit(NamedTuple):
    text: str  # to paste
    replaces: str  # the text in the file that it takes the place of, if any
    where: str  # or else where it goes, in words


_BELOW_DASHES = "below the opening ---"


def metadata_edit(subsite: Subsite, file: str, key: str, names: Sequence[str]) -> Json | None:
    """The edit to a post's file, as the report's script takes it."""
    path, reader = subsite.sources[file]
    try:
        source = path.read_text("utf-8-sig")
    except (OSError, ValueError):  # a plugin made the post, or reads another encoding
        return None
    edit = set_metadata(source, reader, key, names)
    return {"file": file, **edit._asdict()} if edit else None


def set_metadata(source: str, reader: str, key: str, names: Sequence[str]) -> Edit | None:
    """How to make `key` say these names, "true" or "false". None if we cannot write for it.

    `source` is the text of the file, and `reader` the name of Pelican's reader for it.
    """
    name, value = key.replace("_", "[_-]"), ", ".join(names)
    has_dashes = re.match(r"\s*---", source)
    if reader == "yamlmetadata" and has_dashes:
        header = re.split(r"(?m)^(?:---|\.\.\.)\s*$", source[has_dashes.end() :], maxsplit=1)[0]
        is_truth = value in ("true", "false")
        listed = value if is_truth else json.dumps(list(names), ensure_ascii=False)
        old = _find(rf"""^["']?{name}["']? *:.*(?:\n(?:[ \t]|-(?: |$)).*)*""", header)
        return Edit(f"{key}: {listed}", old, _BELOW_DASHES)
    if reader in ("markdown", "yamlmetadata"):
        header = re.split(r"\n[ \t]*\n|\n---", source.lstrip(), maxsplit=1)[0]
        old = _find(rf"^ {{0,3}}{name}:.*(?:\n(?: {{4}}|\t| {{0,3}}{name}:).*)*", header)
        where = _BELOW_DASHES if has_dashes else "as the first line"
        return Edit(f"{key.capitalize()}: {value}", old, where)
    if reader == "rst" and re.search(r"(?m)^:[\w -]+:(?: |$)", source):
        old = _find(rf"^:{name}:.*(?:\n[ \t]+\S.*)*", source)
        escaped = re.sub(r"[\\*`|]|_(?![^\W_])", r"\\\g<0>", value)
        return Edit(f":{key}: {escaped}", old, "above the first line of metadata")
    if reader == "html" and re.search("(?i)</head>", source):
        old = _find(rf"""(?:<meta\s[^>]*\bname=["']?{name}["'\s][^>]*>\s*)+""", source).rstrip()
        return Edit(
            f'<meta name="{key}" content="{html.escape(value)}">', old, "just before </head>"
        )
    return None


def _find(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
    return found[0] if found else ""
