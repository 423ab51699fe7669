"""Takes out the sentences that a site repeats: sign-offs, disclaimers, stock headings."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..analysis.records import Analysis, Sentence
from ..records import Post
from .copies import text_key

PASSAGE_POSTS = 5  # so many do not share a passage by chance
PASSAGE_TOKENS = 12
ITEM_TOKENS = 10  # a list item or a table cell shorter than this is content, however often it comes


def repeat_limit(posts: int) -> int:
    """On fewer posts than this, a short sentence or a line of code may be shared by chance.

    It is 3 on a site of 60 posts, 20 on one of 400, and 50 on one of 10,000.
    """
    return max(3, min(posts // 20, 20), posts // 200)


def without_boilerplate(posts: Sequence[Post], analyses: Sequence[Analysis]) -> list[Analysis]:
    """Titles and tags always stay."""
    limit = repeat_limit(sum(post.in_corpus for post in posts))
    least = min(limit, PASSAGE_POSTS)  # nearly all sentences are on fewer posts
    df = {
        text: count
        for text, count in _sentence_document_frequency(posts, analyses).items()
        if count >= least
    }
    on_many_posts = {text for text, count in df.items() if count >= limit}
    on_several_posts = {text for text, count in df.items() if count >= PASSAGE_POSTS}

    def without_repeats(field: list[Sentence]) -> list[Sentence]:
        return [each for each in field if each.text not in on_many_posts or _is_short_item(each)]

    cleaned = []
    for analysis in analyses:
        fields = analysis.sentences
        fields = fields._replace(
            summary=without_repeats(_without_passages(fields.summary, on_several_posts)),
            headings=without_repeats(fields.headings),
            body=without_repeats(_without_passages(fields.body, on_several_posts)),
            code=without_repeats(fields.code),
        )
        cleaned.append(analysis._replace(sentences=fields))
    return cleaned


def _sentence_document_frequency(
    posts: Sequence[Post], analyses: Sequence[Analysis]
) -> Counter[str]:
    """On how many posts of the corpus each sentence stands. Copies count once."""
    distinct = {
        text_key(post, analysis): analysis.sentences
        for post, analysis in zip(posts, analyses, strict=True)
        if post.in_corpus
    }
    df: Counter[str] = Counter()
    for fields in distinct.values():
        text = fields.summary + fields.headings + fields.body + fields.code
        df.update({each.text for each in text if not _is_short_item(each)})
    return df


def _without_passages(field: list[Sentence], on_several_posts: set[str]) -> list[Sentence]:
    """A passage is a run of common sentences that is long, or is the whole field."""
    if on_several_posts.isdisjoint([each.text for each in field]):
        return field
    kept = []
    for is_common, group in groupby(
        field, lambda s: s.text in on_several_posts and not _is_short_item(s)
    ):
        run = list(group)
        is_long = len(run) == len(field) or sum(each.length for each in run) >= PASSAGE_TOKENS
        if not (is_common and is_long):
            kept += run
    return kept


def _is_short_item(sentence: Sentence) -> bool:
    return sentence.is_item and sentence.length < ITEM_TOKENS
