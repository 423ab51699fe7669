import random

import pytest
import reference


def generate(count, seed):
    """Posts on a few subjects. Every fifth is long enough to lose terms to the cut."""
    rng = random.Random(seed)

    def words(subject, size):
        common = (f"w{int(900 ** rng.random())}x" for _ in range(size))
        own = (f"s{subject}n{int(40 ** rng.random())}x" for _ in range(size))
        return [rng.choices([*pair, "the"], [6, 3, 1])[0] for pair in zip(common, own, strict=True)]

    posts = []
    for n in range(count):
        subject = rng.randrange(count // 8 + 2)
        sizes = {"title": 4, "headings": 5, "body": 1500 if n % 5 == 0 else 60, "code": 8}
        post = {field: words(subject, size) for field, size in sizes.items()}
        posts.append(post | {"tags": sorted(set(words(subject, n % 4)))})
    return posts


def publish(site, posts):
    html = {}
    for n, post in enumerate(posts):
        title, headings, body, code = (
            " ".join(post[field]) for field in ("title", "headings", "body", "code")
        )
        site.post(f"p{n}", title=title, tags=", ".join(post["tags"]))
        html[f"p{n}"] = f"{body}<h2>{headings}</h2><pre>{code}</pre>"
    return html


@pytest.mark.parametrize(("count", "seed"), [(3, 0), (12, 1), (330, 2)])
def test_the_lists_are_the_best_by_the_documented_formula(site, count, seed):
    posts = generate(count, seed)
    articles = site.build(html=publish(site, posts), RELATED_TFIDF_MIN_SCORE=0)
    for n, scores in enumerate(reference.scores(posts)):
        matches = articles[f"p{n}"].related_matches
        best = sorted(scores[:n] + scores[n + 1 :], reverse=True)[:5]
        assert [match.score for match in matches] == pytest.approx(best, abs=2e-6)
        listed = [scores[int(match.post.slug[1:])] for match in matches]
        assert listed == pytest.approx(best, abs=2e-6)
