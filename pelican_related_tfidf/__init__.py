"""Related posts for Pelican, by the TF-IDF cosine of each post's nouns."""


def register() -> None:
    """Connect the plugin; Pelican calls this for each entry of PLUGINS."""
    # Worker processes and `--help` import this package, and should not wait for Pelican.
    from .adapter.plugin import connect

    connect()
