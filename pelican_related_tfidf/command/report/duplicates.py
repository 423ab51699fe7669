"""What the report says of posts that are the same or nearly so: once for each group."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...facts.copies import NEAR_COPY
from ...facts.names import is_decomposed_twin
from ...model import Model


def duplicates(model: Model, place: Sequence[int]) -> dict[int, dict[str, list[int]]]:
    """For the kept post of each group, the report's numbers of the others, by their kind."""
    found: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    told = set()
    for kind, pairs in {"namesakes": _namesakes, "copies": _copies, "alike": _alike}.items():
        for kept, other in pairs(model):
            if other not in told and model.facts.posts[kept].published:
                found[kept][kind].append(place[other])
                told.add(other)
    return found


def _namesakes(model: Model) -> Iterator[tuple[int, int]]:
    """One file, stored with its name composed and decomposed."""
    posts = model.facts.posts
    by_file = {post.file: index for index, post in enumerate(posts) if post.published}
    for index in by_file.values():
        if is_decomposed_twin(posts[index], by_file):
            yield by_file[posts[index].path], index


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
