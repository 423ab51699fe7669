"""Terms in other languages than Korean and English, with no setting."""

import pytest

from pelican_related_tfidf.analysis import stop_lists, terms
from pelican_related_tfidf.analysis.languages import written_with


@pytest.mark.parametrize(
    ("lang", "one", "other", "shared"),
    [
        ("ru", "Кошку кормят рыбой", "Кошки любят рыбу", "Кошку рыбой"),
        ("en", "Кошку кормят рыбой", "Кошки любят рыбу", "Кошку рыбой"),
        ("uk", "Книжка про космос", "Книжки космосу", "Книжка космос"),
        ("de", "Trojanern", "Trojaners", "Trojanern"),
        ("en", "Das ist von den Häusern", "Er hat das Haus nicht", "Häusern"),
        ("en", "images", "image", "images"),
        ("es", "canciones", "canción", "canciones"),
        ("tr", "İstanbul'daki kitaplar", "istanbul'un kitap", "İstanbul kitaplar"),
        ("en", "İstanbul'da", "istanbul'un", "İstanbul"),
        ("tr", "IRMAK", "ırmak", "IRMAK"),
        ("th", "ผมชอบกาแฟมาก", "กาแฟร้อนอร่อย", "กาแฟ"),
        ("zh", "有什么区别", "它们的区别很大", "区别"),
    ],
)
def test_forms_of_a_word_meet(site, lang, one, other, shared):
    site.post("one", one)
    site.post("other", other)
    (match,) = site.build(DEFAULT_LANG=lang, RELATED_TFIDF_MIN_SCORE=0)["one"].related_matches
    assert sorted(match.terms) == sorted(shared.split())


CODE = "\n\n" + "".join(f"    {{0}}{n} = {{0}}_call({{0}}{n + 1})\n" for n in range(20))


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        (
            "vi",
            "Tôi đã nấu phở và đó là một món ăn của tôi",
            "Tôi đã xem bóng đá và đó là một trận của tôi",
        ),
        ("hi", "मैंने आज खाना बनाया और यह मेरा है", "मैंने आज क्रिकेट देखा और यह मेरा है"),
        ("ar", "هذا هو الطعام الذي في المطبخ", "هذا هو الفريق الذي في الملعب"),
        ("el", "Αυτό είναι το ψωμί από τον φούρνο", "Αυτό είναι το πλοίο από τον Πειραιά"),
        ("th", "ฉันทำอาหารและมันเป็นของเรา", "ฉันทำสวนและมันเป็นของเรา"),
        (
            "de",
            "Ich habe das Skript, das ist mit Farben." + CODE.format("left"),
            "Ich habe das Fahrrad, das ist mit Licht." + CODE.format("right"),
        ),
        ("de", "Ich möchte eigentlich ein paar Äpfel", "Ich möchte eigentlich ein paar Schuhe"),
        ("fr", "Je voulais du pain et je faisais", "Je voulais du sport et je faisais"),
    ],
)
def test_function_words_relate_nothing(site, declared, lang, one, other):
    site.post("one", one)
    site.post("other", other)
    lists = site.lists(DEFAULT_LANG=lang if declared else "en", RELATED_TFIDF_MIN_SCORE=0)
    assert lists == {"one": [], "other": []}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("ru", "Это война и деньги", ["война", "деньги"]),
        ("pt", "A viagem e o trabalho", ["trabalho", "viagem"]),
        ("de", "mit Kindern", ["Kindern"]),
        ("fr", "My son has a car and it is red", ["car", "red", "son"]),
        ("zh", "有什么区别", ["区别"]),
        ("th", "น้ำตาลและกาแฟ", ["กาแฟ", "น้ำตาล"]),
        ("en", "Link to links, LINKS and links", ["links"]),
        ("ru", "Кошка и кошки, кошки и кошку", ["кошки"]),
        ("en", "I use Visual Studio. Visual Studio is a studio", ["Visual Studio"]),
        ("en", "Install Docker", ["Docker", "Install"]),
        ("ko", "에디터는 Sublime Text를 쓴다", ["Sublime Text", "에디터"]),
    ],
)
def test_terms_as_an_author_would_print_them(site, lang, text, expected):
    assert sorted(site.terms(text, DEFAULT_LANG=lang)) == expected


def test_a_word_meets_itself_whatever_stemmer_each_post_has(site):
    site.post("german", "Das ist der Docker und er hat nicht")
    site.post("bare", "Docker")
    assert site.lists(DEFAULT_LANG="en")["bare"] == ["german"]


@pytest.mark.parametrize(
    "settings",
    [
        {"RELATED_TFIDF_WEIGHTING": "count"},
        {"RELATED_TFIDF_ANALYZER": "words"},
        {"RELATED_TFIDF_WORDS": ["Rails"]},
    ],
)
def test_ways_to_keep_words_unstemmed(site, settings):
    site.post("one", "Rails")
    site.post("other", "rail")
    assert site.lists(**settings)["one"] == []


def test_listed_words_cover_their_inflections(site):
    site.post("one", "containers blogs")
    site.post("other", "컨테이너 blogging")
    settings = {"RELATED_TFIDF_SYNONYMS": [["container", "컨테이너"]]}
    article = site.build(RELATED_TFIDF_STOPWORDS=["blog"], **settings)["one"]
    assert article.top_terms == article.related_matches[0].terms == ["containers"]


def test_every_language_has_the_stemmer_and_the_list_that_it_names():
    for language, algorithm in terms._ALGORITHMS.items():
        assert terms._stemmer(algorithm)("123") == "123"
        assert any(language in written_with(letter) for letter in "aяعहאαաத")
    assert all(len(stop_lists.stop_words(language)) > 30 for language in stop_lists.PUBLISHED)
