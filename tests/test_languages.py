import posixpath

import pytest
from conftest import SAMPLES


@pytest.fixture
def bilingual(blog):
    blog.post("docker", "도커 Docker container image", path="docker-en.md", lang="en")
    blog.post("compose", "도커 Docker container file", path="compose-en.md", lang="en")
    return blog


def editions(article):
    return [(post.slug, post.lang) for post in article.related_posts]


def test_translations_get_lists_in_their_own_language(bilingual):
    articles = bilingual.build()
    assert editions(articles["docker-en"]) == [("compose", "en")]
    assert sorted(editions(articles["docker"])) == [("compose", "ko"), ("deploy", "ko")]


def test_across_languages_each_other_work_is_offered_once(bilingual):
    bilingual.post("docker", "도커 container", path="docker-fr.md", lang="fr", status="draft")
    articles = bilingual.build(RELATED_TFIDF_SAME_LANGUAGE=False, RELATED_TFIDF_MIN_SCORE=0)
    assert sorted(slug for slug, _ in editions(articles["docker"])) == ["compose", "deploy"]
    assert editions(articles["docker-fr"]) == [("compose", "en")]


@pytest.mark.parametrize("code", ["KO", "ko-KR", "ko_KR", "KR", ""])
def test_spellings_of_a_language_are_one(blog, code):
    blog.sample("kimchi", lang=code)
    assert blog.lists()["doenjang"] == ["kimchi"]


def test_a_pinned_slug_means_the_version_in_the_posts_language(bilingual):
    for lang in ("en", "ko", "fr"):
        bilingual.post(f"in-{lang}", lang=lang, related_posts="docker")
    articles = bilingual.build()
    pinned = [editions(articles[f"in-{lang}"]) for lang in ("en", "ko", "fr")]
    assert pinned == [[("docker", "en")], [("docker", "ko")], [("docker", "ko")]]


def test_posts_of_one_language_whose_slugs_collide_are_no_translations(blog):
    blog.post("c", "포인터와 템플릿", "C++", path="cpp.md", save_as="cpp.html")
    blog.post("c", "포인터와 대리자", "C#", path="cs.md", save_as="cs.html")
    assert [post.title for post in blog.build()["cpp"].related_posts] == ["C#"]


@pytest.mark.parametrize("policy", ["hide", "remove", "keep"])
@pytest.mark.parametrize("same_language", [True, False])
def test_links_under_i18n_subsites_lead_to_published_pages(bilingual, policy, same_language):
    site = bilingual
    for slug in SAMPLES:
        site.sample(slug, lang="ko")
    site.post("pinning", path="pinning-en.md", lang="en", related_posts="comet, docker")
    site.settings |= {
        "PLUGINS": ["i18n_subsites", *site.settings["PLUGINS"]],
        "I18N_SUBSITES": {"en": {}},
        "I18N_UNTRANSLATED_ARTICLES": policy,
        "RELATED_TFIDF_SAME_LANGUAGE": same_language,
    }
    site.run("--fatal", "warnings")
    assert site.page("en/docker")["related"][0]["url"] == "/en/compose.html"
    assert site.listed("en/pinning") == (["comet", "docker"] if policy == "keep" else ["docker"])
    pages = [*site.output.glob("*.html"), *site.output.glob("en/*.html")]
    names = [page.relative_to(site.output).with_suffix("").as_posix() for page in pages]
    for url in {match["url"] for name in names for match in site.page(name)["related"]}:
        assert posixpath.normpath(url).removesuffix(".html")[1:] in names
    assert "compose" in site.command("show", "docker-en.md").stdout


def test_one_marked_post_meets_the_others_when_default_lang_is_unset(blog):
    blog.sample("kimchi", lang="ko")
    blog.post("french", "두부 냄비", lang="fr")
    lists = blog.lists(DEFAULT_LANG="en")
    assert (lists["kimchi"], lists["doenjang"], lists["french"]) == (["doenjang"], ["kimchi"], [])


def test_a_korean_post_stays_apart_on_an_english_site(site):
    site.post("english", "This is about Docker")
    site.post("korean", "Docker를 배운다", lang="ko")
    assert site.lists(DEFAULT_LANG="en") == {"english": [], "korean": []}


def test_a_real_english_post_stays_apart_when_default_lang_is_unset(blog):
    blog.settings |= {"DEFAULT_LANG": "en", "RELATED_TFIDF_MIN_SCORE": 0}
    blog.post("korean", "Docker를 서버에 깔고 이미지를 받는다")
    blog.post("english", "This is all about Docker", lang="en")
    lists = blog.lists()
    assert (lists["english"], "english" in lists["korean"]) == ([], False)
    assert "another language (ko, not en)" in blog.command("explain", "english", "korean").stdout


def test_a_site_of_two_unmarked_languages_takes_in_posts_marked_with_either(blog):
    for n in range(3):
        blog.post(f"tea{n}", f"This is my green tea, number{n}")
    blog.post("marked", "green tea", lang="en")
    blog.sample("kimchi", lang="ko")
    lists = blog.lists(DEFAULT_LANG="en")
    assert ("tea0" in lists["marked"], lists["kimchi"]) == (True, ["doenjang"])


ENGLISH = ["This is the tea that I like", "We went to the sea and it was cold"]
GERMAN = ["Das ist der Tee, den ich nicht mag", "Wir sind an die See gefahren und es war kalt"]
WINES = "Château de la Tour, Côtes du Rhône, Clos des Papes et Les Forts"


@pytest.mark.parametrize(
    ("posts", "title", "body", "heading"),
    [
        (ENGLISH, "Kyoto (京都) at night", "清水寺 金閣寺", "Related posts"),
        (ENGLISH, "Wines", WINES, "Related posts"),
        (GERMAN, "Kyoto (京都) at night", "", "Ähnliche Beiträge"),
    ],
)
def test_an_odd_post_has_its_sites_heading(site, posts, title, body, heading):
    for n, text in enumerate(posts):
        site.post(f"p{n}", text)
    site.post("odd", body, title)
    site.write("../templates/article.html", "{{ article | related_heading }}")
    site.build(DEFAULT_LANG="en")
    assert set(site.pages().values()) == {heading.encode()}
