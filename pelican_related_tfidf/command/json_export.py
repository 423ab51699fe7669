"""`export`: every list as JSON, laid out for a line-by-line diff."""

import json

from .blog import Blog, Entry


def to_json(blog: Blog, *, unpublished: bool) -> bytes:
    blog.explain_all()
    entries = [entry for entry in blog.entries if unpublished or entry.post.published]
    site = {
        "posts": [_describe(entry) for entry in entries if not entry.post.is_page],
        "pages": [_describe(entry) for entry in entries if entry.post.is_page],
    }
    return json.dumps(site, ensure_ascii=False, indent=2).encode(errors="backslashreplace")


def _describe(entry: Entry) -> dict[str, object]:
    post, posts = entry.post, entry.pipeline.posts
    top_terms, shared_terms = entry.explanation
    return {
        "path": post.path,
        "slug": post.slug,
        "title": post.title,
        "language": post.language,
        "published": post.published,
        "top_terms": top_terms,
        "related": [
            {
                "path": posts[other].path,
                "slug": posts[other].slug,
                "score": round(score, 3),  # any edit moves the later decimals of every score
                "pinned": pinned,
                "filled": filled,
                "terms": terms,
            }
            for (other, score, pinned, filled), terms in zip(entry.picks, shared_terms, strict=True)
        ],
    }
