"""Installed as `pelican.plugins.related_tfidf`, where Pelican looks for plugins.

Pelican imports it before any entry of PLUGINS, so a clone under PLUGIN_PATHS cannot hide the
installed package either.
"""

from pelican_related_tfidf import register

__all__ = ["register"]
