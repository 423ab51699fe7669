"""The image on a post's card."""

import posixpath
import re
from urllib.parse import unquote

from pelican.contents import Content

from .internals import raw_html, resolve_placeholder, static_files

# The metadata that themes and plugins use for it, the most fitting first.
IMAGE_KEYS = """
thumbnail image featured_image cover cover_image header_cover header_image banner og_image
social_image twitter_image
""".split()
_is_absolute = re.compile(r"//|[A-Za-z][A-Za-z0-9+.-]*:").match
_PLACEHOLDER = r"^[{|](?:static|attach|filename)[}|]"


def image_url(post: Content, site_url: str) -> str:
    """From the page that is being written, whose SITEURL this is; or nothing."""
    if named := _named_image(post):
        return named if _is_absolute(named) else _from_metadata(post, named, site_url)

    if not hasattr(post, "_related_tfidf_picture"):  # a post is on many lists
        from ..text.excerpts import first_picture

        post._related_tfidf_picture = first_picture(raw_html(post))
    picture: str = post._related_tfidf_picture
    if not picture or _is_absolute(picture) or picture.startswith("/"):
        return picture
    if (resolved := resolve_placeholder(post, picture)) != picture:
        return resolved
    if re.match(_PLACEHOLDER, picture):  # of a file that does not exist
        return ""
    # A browser would look for it beside the post's own page.
    return f"{site_url}/{posixpath.normpath(posixpath.join(posixpath.dirname(post.url), picture))}"


def _named_image(post: Content) -> str:
    """Some themes use the same names for a flag, a colour or a caption, which is no file."""
    values = (post.metadata.get(key) for key in IMAGE_KEYS)
    texts = (value.strip(" \"'") for value in values if isinstance(value, str))
    return next((text for text in texts if re.search(r"/|\.\w{3,4}$", text)), "")


def _from_metadata(post: Content, named: str, site_url: str) -> str:
    """Themes take such a path from the site's root, and Pelican from beside the post."""
    name = re.sub(_PLACEHOLDER, "", named)
    from_root = posixpath.normpath(name).lstrip("/")
    from_post = posixpath.normpath(posixpath.join(post.relative_dir, name))
    paths = [from_root, from_post] if name == named else [from_post, from_root]
    for path in [*paths, f"images/{from_root}"]:
        if unquote(path) in static_files(post):  # which Pelican may move, or a subsite share
            return resolve_placeholder(post, f"{{static}}/{path}")
    return f"{site_url}/{from_root}"
