import copy
import pickle
from importlib.metadata import version

import pytest
from pelican.contents import Article
from scipy.sparse import random_array

from pelican_related_tfidf.vectors.matrices import ranked_rows, unit_rows
from pelican_related_tfidf.vectors.search import Search

PELICAN = tuple(map(int, version("pelican").split(".")[:2]))


def test_posts_find_their_subject(blog):
    lists = blog.lists()
    assert set(lists["docker"]) == {"compose", "deploy"}
    assert lists["kimchi"] == ["doenjang"]
    assert lists["comet"] == []


def test_attributes_are_plain_and_agree(blog):
    article = blog.build()["docker"]
    assert type(article.related_posts) is type(article.related_matches) is list
    assert all(type(post) is Article for post in article.related_posts)
    assert [match.post for match in article.related_matches] == article.related_posts
    scores = [match.score for match in article.related_matches]
    assert 1 > scores[0] > scores[1] > 0
    compose = next(match for match in article.related_matches if match.post.slug == "compose")
    assert (compose.terms[0], set(compose.terms)) == ("도커", {"도커", "이미지", "컨테이너"})
    assert compose.pinned is False
    assert article.top_terms[0] == "도커"


@pytest.mark.parametrize("weighting", ["tuned", "classic", "count"])
def test_sites_of_no_post_and_one(site, weighting):
    assert site.lists(RELATED_TFIDF_WEIGHTING=weighting) == {}
    site.sample("docker", status="draft")
    assert site.lists(RELATED_TFIDF_WEIGHTING=weighting) == {"docker": []}
    site.sample("docker")
    assert site.lists(RELATED_TFIDF_WEIGHTING=weighting) == {"docker": []}


def test_two_similar_posts_alone_find_each_other(site):
    site.sample("kimchi")
    site.sample("doenjang")
    assert site.lists() == {"kimchi": ["doenjang"], "doenjang": ["kimchi"]}


def test_ties_go_by_date_then_path(blog):
    for slug, date in [("b", "2020-01-01"), ("c", "2021-01-01"), ("a", "2020-01-01")]:
        blog.post(slug, f"망원경으로 행성의 고리를 관측했다. own{slug}", date=date)
    assert blog.lists(RELATED_TFIDF_WEIGHTING="classic", RELATED_TFIDF_MIN_SCORE=0)["comet"] == [
        "c",
        "a",
        "b",
    ]


def test_maximum_and_minimum(blog):
    assert len(blog.lists(RELATED_POSTS_MAX=1)["docker"]) == 1
    assert blog.lists(RELATED_POSTS_MAX=0)["docker"] == []
    assert len(blog.lists(RELATED_POSTS_MAX=10**30, RELATED_TFIDF_MIN_SCORE=0)["docker"]) == 2
    assert len(blog.lists(RELATED_POSTS_MAX=None, RELATED_TFIDF_MIN_SCORE=0)["docker"]) == 2
    best = blog.build()["docker"].related_matches[0]
    assert blog.lists(RELATED_TFIDF_MIN_SCORE=best.score)["docker"] == [best.post.slug]


def test_skip_same_category(blog):
    blog.sample("docker", category="ops")
    blog.sample("compose", category="ops")
    assert blog.lists(RELATED_POSTS_SKIP_SAME_CATEGORY=True)["docker"] == ["deploy"]


@pytest.mark.skipif(PELICAN < (4, 12), reason="every article has a category")
def test_articles_without_a_category(blog):
    lists = blog.lists(CATEGORY_SAVE_AS="", RELATED_POSTS_SKIP_SAME_CATEGORY=True)
    assert lists["kimchi"] == ["doenjang"]


@pytest.mark.parametrize(
    "glob", ["[[]메모]/*", "[메모]", "./[메모]/", "content/[메모]", "*/compose.md"]
)
def test_excluded_paths_are_not_offered_but_get_lists(blog, glob):
    (blog.content / "compose.md").unlink()
    blog.sample("compose", path="[메모]/compose.md")
    lists = blog.lists(RELATED_TFIDF_EXCLUDE=[glob])
    assert lists["docker"] == ["deploy"]
    assert "docker" in lists["compose"]


def test_field_weights(blog):
    blog.sample("comet", tags="주말")
    blog.sample("kimchi", tags="주말")
    assert blog.lists()["comet"] == ["kimchi"]
    lists = blog.lists(RELATED_TFIDF_FIELDS={"tags": 0})
    assert (lists["comet"], lists["kimchi"]) == ([], ["doenjang"])


@pytest.mark.parametrize("body", ["", "![사진](a.png)", "    print(1)", "..."])
def test_a_post_with_nothing_to_match_gets_no_filler(blog, body):
    blog.post("bare", body)
    lists = blog.lists(RELATED_TFIDF_MIN_SCORE=0)
    assert lists["bare"] == []
    assert not any("bare" in listed for listed in lists.values())


def test_articles_can_be_pickled_and_copied_however_far_their_lists_lead(site):
    for n in range(400):
        site.post(f"p{n}", f"link{n} link{n + 1}")
    article = site.build()["p0"]
    for twin in (pickle.loads(pickle.dumps(article)), copy.deepcopy(article)):
        assert [post.slug for post in twin.related_posts] == ["p1"]
        assert twin.related_matches[0].terms == ["link1"]


def test_another_plugin_may_change_a_list(blog):
    articles = blog.build()
    articles["kimchi"].related_posts.clear()
    articles["comet"].related_posts = ["mine"]
    assert (articles["kimchi"].related_posts, articles["comet"].related_posts) == ([], ["mine"])


def test_a_list_is_filled_however_many_better_matches_are_excluded(blog):
    for n in range(60):
        blog.post(f"near{n}", f"망원경 밤하늘 꼬리 word{n}", "혜성")
    blog.post("far", "망원경")
    blog.sample("comet", related_exclude=", ".join(f"near{n}" for n in range(60)))
    assert blog.lists(RELATED_TFIDF_MIN_SCORE=0)["comet"] == ["far"]


def test_the_search_is_exact_on_a_site_large_enough_for_its_shortcut():
    vectors = unit_rows(random_array((700, 300), density=0.03, format="csr", rng=0))
    among = list(range(0, 700, 2))
    cosines = (vectors @ vectors.T).toarray().round(6)
    for count, least in ((20, 0), (700, 0.2)):
        found = ranked_rows(Search(vectors, among).nearest(range(700), count, least))
        for post, matches in enumerate(found):
            row = cosines[post]
            others = sorted((n for n in among if n != post and row[n]), key=lambda n: -row[n])
            expected = [n for n in others[:count] if row[n] >= least]
            assert [n for n, cosine in matches if cosine >= least] == expected


def test_evidence_lifts_a_faint_match_from_beyond_a_shortlist_of_excluded_posts(blog):
    for n in range(25):
        blog.post(f"near{n}", f"shared words own{n}")
    words = " ".join(f"word{n}" for n in range(30))
    blog.post("faint", f"shared {words} []({{filename}}start.md)", series="one")
    blog.post("start", "shared words", series="one")
    blog.settings["RELATED_TFIDF_EXCLUDE"] = ["near*"]
    (match,) = blog.build(RELATED_TFIDF_MIN_SCORE=0)["start"].related_matches
    assert blog.lists(RELATED_TFIDF_MIN_SCORE=match.score)["start"] == ["faint"]
