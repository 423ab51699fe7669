"""Keeps the list out of pelican-search's index, where a post would be found by its neighbours."""

from collections.abc import Iterable

_LIST = "nav.related-posts"


def exclude_lists(generators: Iterable[object]) -> None:
    """Stork heeds no attribute. The options are copied, since they are the user's settings."""
    for generator in generators:
        if type(generator).__name__ == "SearchSettingsGenerator":
            options = vars(generator).get("input_options", {})
            selector = ", ".join(filter(None, [options.get("exclude_html_selector"), _LIST]))
            vars(generator)["input_options"] = options | {"exclude_html_selector": selector}
