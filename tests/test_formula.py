import random
from datetime import date, timedelta

import numpy as np
import pytest
import reference
from scipy.sparse import csr_array

from pelican_related_tfidf.vectors.search import Search


def generate(count, seed):
    """Posts on a few subjects. Every fifth is long enough to lose terms to the cut."""
    rng = random.Random(seed)

    def words(subject, size):
        common = (f"w{int(900 ** rng.random())}x" for _ in range(size))
        own = (f"s{subject}n{int(40 ** rng.random())}x" for _ in range(size))
        return [rng.choices([*pair, "the"], [6, 3, 1])[0] for pair in zip(common, own, strict=True)]

    posts = []
    for n in range(count):
        subject = rng.randrange(count // 8 + 2) if n % 7 else 0  # one long series
        sizes = {
            "title": 4,
            "summary": 3 * (n % 2),
            "headings": 5,
            "body": 1500 if n % 5 == 0 else 60,
            "code": 8,
        }
        post = {field: words(subject, size) for field, size in sizes.items()}
        if "".join(post["summary"]) in "".join(post["body"]):  # an excerpt, which is not read
            post["summary"] = []
        series = f"about {subject}" if subject < 3 else ""
        post |= {
            "tags": sorted(set(words(subject, n % 4)) - {"the"}),
            "category": rng.choice(["red", "green", "blue"]),
            "day": rng.randrange(2 * count),
            "links": rng.sample(range(n), min(n, rng.choice([0, 0, 2]))),
            "series": series,
            "part": 1 + sum(each["series"] == series for each in posts),
        }
        posts.append(post)
    return posts


def publish(site, posts):
    html = {}
    for n, post in enumerate(posts):
        text = {field: " ".join(post[field]) for field in reference.FIELD_WEIGHTS}
        site.post(
            f"p{n}",
            title=text["title"],
            summary=text["summary"],
            tags=", ".join(post["tags"]),
            category=post["category"],
            date=date(2020, 1, 1) + timedelta(post["day"]),
            series=post["series"],
            series_index=post["part"],
        )
        links = "".join(f'<a href="/p{other}.html"></a>' for other in post["links"])
        html[f"p{n}"] = "{body}<h2>{headings}</h2><pre>{code}</pre>".format(**text) + links
    return html


@pytest.mark.parametrize(("count", "seed"), [(3, 0), (12, 1), (330, 2)])
def test_the_lists_are_the_best_by_the_documented_formula(site, count, seed):
    posts = generate(count, seed)
    vectors = reference.vectors(posts)
    cosines = [[reference.cosine(one, other) for other in vectors] for one in vectors]
    html, scores = publish(site, posts), reference.scores(posts, cosines)
    for minimum, most in [(0.215, 5), (0.05, 12), (0, 40)]:
        articles = site.build(html=html, RELATED_TFIDF_MIN_SCORE=minimum, RELATED_POSTS_MAX=most)
        for n, scored in enumerate(scores):
            matches = articles[f"p{n}"].related_matches
            picks = reference.picks(posts, n, cosines, scored, minimum, most)
            best = [scored[other] for other in picks]
            assert [match.score for match in matches] == pytest.approx(best, abs=3e-6)
            listed = [scored[int(match.post.slug[1:])] for match in matches]
            assert listed == pytest.approx(best, abs=3e-6)


def test_a_site_of_over_5000_alike_posts_gets_its_true_nearest():
    """Workout logs: every term is common, so a search that skips any posting goes wrong."""
    rng = np.random.default_rng(0)
    logs = rng.permuted(np.tile(np.arange(40) < 7, (5100, 1)), axis=1) * rng.random((5100, 40))
    logs /= np.linalg.norm(logs, axis=1, keepdims=True)
    everyone = np.arange(len(logs))
    found = Search(csr_array(logs), everyone).nearest(everyone, 5)
    cosines = logs[-300:] @ logs.T
    cosines[range(300), everyone[-300:]] = 0
    assert -np.sort(-found.data[-1500:].reshape(-1, 5)).ravel() == pytest.approx(
        -np.sort(-cosines)[:, :5].ravel(), abs=1e-6
    )
