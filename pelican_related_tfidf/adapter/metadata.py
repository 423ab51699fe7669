"""Values in a post's metadata, which readers give in many shapes."""

import html
import re
import unicodedata

MORE = "..."  # in Related_posts, it stands for the best matches


def unescape(value: object) -> str:
    """Importers write "&amp;" in Markdown too. Only whole entities count: not "cut&copy"."""
    text = str(value)
    if "&" in text:
        text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return text.replace("\N{NO-BREAK SPACE}", " ")


def names_in(value: object) -> tuple[str, ...]:
    """The slugs and paths in metadata, where true stands for the best matches."""
    if value is None or isinstance(value, bool):
        return (MORE,) if value else ()
    names = items_in(value)
    word = names[0].lower() if len(names) == 1 else ""
    return names_in(word == "true") if word in ("true", "false") else names


def items_in(value: object) -> tuple[str, ...]:
    """Of a list, or of text that is meant as one."""
    text = "\n".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    text = unescape(text)
    # NFKC turns "，" into "," and "…" into "...".
    text = unicodedata.normalize("NFKC", text).replace("\u200b", "").strip()
    # YAML in a Markdown header arrives as it was typed; but "[Python] 입문.md" is a path.
    parts = re.split(r"[,;\n、]", text[1:-1] if text[:1] + text[-1:] == "[]" else text)
    items = (part.strip().removeprefix("- ").strip(" \"'") for part in parts)
    return tuple(filter(None, items))
