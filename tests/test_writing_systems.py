"""Terms in other languages than Korean and English, with no setting."""

import pytest

from pelican_related_tfidf.analysis import stemming, stop_lists
from pelican_related_tfidf.analysis.languages import script_of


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
    for language, algorithm in stemming.ALGORITHMS.items():
        assert stemming.stemmer(algorithm)("123") == "123"
        assert any(language in script_of(letter).languages for letter in "aяعहאαաத")
    assert all(len(stop_lists.stop_words(language)) > 30 for language in stop_lists.PUBLISHED)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("zh", "我去了東京の書店，是很棒的", "東京 書店"),
        ("zh", "我吃了（ラーメン），是醬油", "ラーメン 醬油"),
        ("zh", "我看了《となりのトトロはどこにいるの》，是動畫", "トトロ 動畫"),
        ("en", "我在東京の書店買了漫畫，是很棒的", "東京 書店 漫畫"),
        ("zh", "2024年京都赏樱攻略", "京都 赏樱 攻略"),
        ("zh", "5分钟学会数据库", "学会 数据库"),
        ("zh", "2024日本旅行", "日本 旅行"),
        ("ja", "2024年東京旅行記", "東京旅行記"),
        ("ja", "3時間映画", "映画"),
        ("ko", "2024년제주여행 3단계학습", "제주여행 학습"),
        ("ko", "1인가구 2차전지 30대직장 4대보험", "가구 전지 직장 보험"),
        ("ko", "3차원배열 2024일본여행", "차원배열 일본여행"),
        ("zh", "三明治，九寨沟，二维码", "三明治 九寨沟 二维码"),
        ("en", "R&D at AT&T", "R&D AT&T"),
        ("en", "Do NOT eat ALL of it", "eat"),
        ("zh", "一走到門口", "走到 門口"),
        ("es", "El mar y la playa", "mar playa"),
        ("de", "Am See lese ich The Witcher", "See Witcher"),
        ("fr", "Le four est chaud", "four chaud"),
        ("en", "ML with 11ty and 35mm", "ML 11ty 35mm"),
        ("en", "On the 5th at 10pm, 200ml and 3 ml of milk", "milk"),
        ("ro", "Munte și mare", "Munte mare"),
        ("de", "Das ist mein Rad<p>This would be just like any other bike", "Rad bike"),
        ("de", "Skript<pre>if farbe: else # und</pre>", "Skript farbe"),
    ],
)
def test_ordinary_text_keeps_its_words(site, lang, text, expected):
    terms = site.terms(text, DEFAULT_LANG=lang)
    assert set(expected.split()) <= set(terms)
    assert {term for term in terms if len(term) > 1} - {"lese"} == set(expected.split())
    assert not set(terms) & set("我了是很的年")


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("between", ["\n\n", " "])
def test_function_words_of_two_languages_in_one_post_relate_nothing(site, lang, between):
    english = "This is a {0} that we would never have had without some of the other {0}."
    french = "C'est un {0} que nous avons dans une {0}, et nous ne le voulons pas pour elle."
    for slug, words in {"one": ("garden", "jardin"), "other": ("piano", "violon")}.items():
        site.post(slug, english.format(words[0]) + between + french.format(words[1]))
    articles = site.build(DEFAULT_LANG=lang, RELATED_TFIDF_MIN_SCORE=0)
    assert articles["one"].related_posts == []
    assert sorted(articles["one"].top_terms) == ["garden", "jardin"]


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("ja", "うどんの作り方", "さぬきうどん巡り"),
        ("ja", "おにぎりの具", "肉おにぎり"),
        ("ja", "ねこの写真", "ねこと暮らす"),
        ("ja", "たけのこの煮物", "たけのこを掘る"),
        ("ja", "うどんとそば", "そばの打ち方"),
        ("ja", "そばを打つ", "信州のそば"),
        ("en", "The 6502", "Programming a 6502"),
        ("en", "Moving to 11ty", "11ty plugins"),
    ],
)
def test_titles_that_meet(site, lang, one, other):
    site.post("one", title=one)
    site.post("other", title=other)
    assert site.lists(DEFAULT_LANG=lang)["one"] == ["other"]


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("ja", "犬についてのまとめ", "車についてのまとめ"),
        ("ja", "登山するための靴", "料理するための鍋"),
        ("ja", "山にいってみた", "本をかってみた"),
        ("ja", "とりあえず映画をみました", "とりあえず料理をしました"),
        ("en", "100 recipes of 2019", "100 films of 2019"),
    ],
)
def test_titles_that_do_not_meet(site, lang, one, other):
    site.post("one", title=one)
    site.post("other", title=other)
    assert site.lists(DEFAULT_LANG=lang, RELATED_TFIDF_MIN_SCORE=0)["one"] == []


@pytest.mark.parametrize("tag", ["ml", "May", "8080", "The The", "개", "ねこ", "X", "go", "☕"])
def test_a_tag_is_always_a_term(site, tag):
    site.post("one", "apple", tags=tag)
    site.post("other", "brick", tags=tag)
    (match,) = site.build(DEFAULT_LANG="en")["one"].related_matches
    assert match.terms == [tag]


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("machine learning", "machinelearning"),
        ("web sites", "website"),
        ("opensource", "open source"),
    ],
)
def test_a_pair_meets_the_word_that_it_spells(site, text, tag):
    site.post("one", text)
    site.post("other", tags=tag)
    assert site.lists(DEFAULT_LANG="en")["one"] == ["other"]
