"""What a post's reader sees only after a click, and so what no card may give away."""

from selectolax.lexbor import LexborHTMLParser

from ..text.parsing import parse_visible

_CONCEALED = """
body :is(details:not([open]), dialog:not([open]), [hidden], [class*=spoiler i], [data-spoiler],
         .collapse:not(.show, .in), .hidden, .d-none, .sr-only, .visually-hidden)
"""


def parse_unconcealed(html: str) -> LexborHTMLParser:
    """Or raise PastLimitError."""
    tree = parse_visible(html)
    for node in reversed(tree.css(_CONCEALED)):  # the innermost first
        is_in_a_sentence = node.tag == "span" and "spoiler" in (node.attrs.get("class") or "")
        node.replace_with("…" if is_in_a_sentence else " ")
    return tree
