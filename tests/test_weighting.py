import math
import random
from collections import Counter

import pytest


@pytest.fixture
def texts(site):
    rng = random.Random(1)
    words = ["the", "사과를", *(f"w{n}" for n in range(60))]
    texts = {}
    for n in range(30):
        title, heading, body, code = (
            " ".join(rng.choices(words, [1 / (k + 1) for k in range(62)], k=k))
            for k in (2, 2, 40, 3)
        )
        markdown = f"## {heading}\n\n{body.upper()}, always!\n\n    {code}"
        site.post(f"p{n}", markdown, title, tags="w1, unseen")
        texts[f"p{n}"] = Counter(f"{title} {heading} {body} always {code}".split())
    return texts


@pytest.mark.parametrize("weighting", ["classic", "count"])
def test_textbook_weightings_match_their_formulas(site, texts, weighting):
    frequency = Counter(word for counts in texts.values() for word in counts)

    def vector(counts):
        weights = {
            word: n / counts.total() * math.log(len(texts) / frequency[word])
            if weighting == "classic"
            else n
            for word, n in counts.items()
        }
        length = math.hypot(*weights.values())
        return Counter({word: weight / length for word, weight in weights.items()})

    vectors = {name: vector(counts) for name, counts in texts.items()}
    articles = site.build(
        RELATED_TFIDF_ANALYZER="words", RELATED_TFIDF_WEIGHTING=weighting, RELATED_TFIDF_MIN_SCORE=0
    )
    for name, own in vectors.items():
        cosines = {
            other: sum(weight * vectors[other][word] for word, weight in own.items())
            for other in vectors.keys() - {name}
        }
        matches = articles[name].related_matches
        expected = sorted(cosines.values(), reverse=True)[:5]
        assert [match.score for match in matches] == pytest.approx(expected, abs=1e-6)
        assert [cosines[match.post.slug] for match in matches] == pytest.approx(expected, abs=2e-6)


def test_in_classic_a_word_of_every_post_weighs_nothing(site):
    for slug in ("apple", "brick", "cloud"):
        site.post(slug, f"everywhere {slug}")
    articles = site.build(RELATED_TFIDF_WEIGHTING="classic", RELATED_TFIDF_MIN_SCORE=0)
    assert articles["apple"].related_posts == []
    assert articles["apple"].top_terms == ["apple"]
