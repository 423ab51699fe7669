"""What the report says of posts that are the same or nearly so: once for each group."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...adapter.loading import Subsite
from ...facts.copies import NEAR_COPY
from ...facts.names import is_decomposed_twin
from ...model import Model
from ...records import Post
from .edits import Json, metadata_edit


def twin_files(posts: Sequence[Post]) -> dict[int, int]:
    """For each file that is stored again under the composed form of its name, that other post."""
    by_file = {post.file: index for index, post in enumerate(posts) if post.published}
    return {
        index: by_file[posts[index].path]
        for index in by_file.values()
        if is_decomposed_twin(posts[index], by_file)
    }


def duplicates(subsite: Subsite, place: Sequence[int]) -> dict[int, dict[str, list[Json]]]:
    """For the kept post of each group, the others by their kind."""
    model = subsite.pipeline.model
    posts, twins = model.facts.posts, twin_files(model.facts.posts)
    found: dict[int, dict[str, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for twin, kept in twins.items():
        found[kept]["namesakes"].append({"post": place[twin], "remedy": None})
    told = set(twins)
    for kind, pairs in {"copies": _copies, "alike": _alike}.items():
        for first, other in pairs(model):
            kept = twins.get(first, first)
            if other not in told and other != kept and posts[kept].published:
                remedy = None
                if kind == "alike" and model.rules.never_offered.keys().isdisjoint([kept, other]):
                    remedy = metadata_edit(subsite, posts[other].file, "related_offered", ["false"])
                found[kept][kind].append({"post": place[other], "remedy": remedy})
                told.add(other)
    return found


def _copies(model: Model) -> Iterator[tuple[int, int]]:
    return ((kept, copy) for copy, kept in model.rules.offered_instead.items())


def _alike(model: Model) -> Iterator[tuple[int, int]]:
    """Posts that do not count as copies, for being short or parts of a series."""
    posts, originals = model.facts.posts, model.rules.originals
    pairs = sorted(model.shortlists.pairs_from(NEAR_COPY), key=lambda pair: -pair[1])
    for newer, older in pairs:
        is_apart = originals[newer] != originals[older] and not posts[newer].translates(
            posts[older]
        )
        if newer < older and is_apart and posts[newer].published:
            yield older, newer
