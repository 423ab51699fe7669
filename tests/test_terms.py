import pytest

SIGN_OFF = "구독과 댓글은 블로그 운영에 큰 힘이 됩니다. 저작권은 글쓴이에게 있습니다."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("C++, C#과 Node.js를 .NET에서", "C++ C# Node.js .NET"),
        ("쿠버네티스를 리액트로 웹팩은 김치찌개와", "쿠버네티스 리액트 웹팩 김치찌개"),
        ("그런 것은 경우에 따라 국회의 몫이다", "국회 몫"),
        ("북마클릿을 해커톤에서 영주권으로 이모지가", "북마클릿 해커톤 영주권 이모지"),
        ("묵은지와 두부를 이용해 10년간 150자", "두부"),
        ("라즈베리파이를 샀다. 라즈베리 파이가 왔다", "라즈베리파이"),
        ("3차원 불필요한 저작권", "차원 불필요 저작권"),
        ("<img alt='2024-01-01 한라산 사진'>", "한라산 사진"),
        ('[##_Image|kage@a/img.png|{"caption":"한라산","style":"alignCenter"}_##]', "한라산"),
        ('[caption id="attachment_1"]<img> 한라산[/caption]', "한라산"),
        ("The kernel's scheduler isn't in IT", "kernel scheduler IT"),
        ("Il joue avec l'orchestre pour son frère", "joue orchestre frère"),
        ("My son has a car, a red car", "son car red"),
        ("Это очень быстрый компилятор для нас", "быстрый компилятор"),
        ("機械学習のアルゴリズムを猫が書いた", "機械学習 アルゴリズム 猫"),
        ("我的数据库很稳定", "数据库 稳定"),
        ("हिन्दी भाषा", "हिन्दी भाषा"),
        ("<b>파이</b>썬<p>자바</p><li>루비<br>코틀린", "파이썬 자바 루비 코틀린"),
        ("It costs $5 for apples and $10 later", "costs apples"),
        ("아마존에서 100$에 키보드를 샀고 운임으로 20$를 냈다.", "아마존 키보드 운임"),
        ("달러($)로 키보드를 사려면 달러($)가 든다", "달러 키보드"),
        ("Paid 5$,shipping was 3$.", "Paid shipping"),
        (r"\(x\) 서울 \( 여행", "서울 여행"),
        ("헤더는 <?php get_header(); ?> 로 부른다.", "헤더"),
        ("<!DOCTYPE html>서울 <![CDATA[x]]> <?xml version='1.0'?>여행", "서울 여행"),
        ("<pre>import numpy<br>import pandas</pre>", "import numpy pandas"),
        ("<pre><div>import numpy</div><div>import pandas</div></pre>", "import numpy pandas"),
        ("<div class='contents'><p>서울 여행</p></div>", "서울 여행"),
        (
            "<ruby>新<rt>しん</rt>幹<rp>(</rp><rt>かん</rt>線<rt>せん</rt></ruby>",
            "新幹線",
        ),
        ("파이<!-- more -->썬", "파이썬"),
        ("In bash <code>$$</code> holds pid_t, so use <code>$$</code>", "bash holds pid_t"),
        (r"<code>\(</code> opens group_1 and <kbd>\)</kbd>", "opens group_1"),
        ("<code>$a</code>+apple+<code>b$</code>", "apple"),
        ("Sushi is $$ but the noodles are $$ too", "Sushi noodles"),
        ("가격은 $$ 수준이고 분위기는 $$", "가격 수준 분위기"),
    ],
)
def test_terms_are_fit_to_show(site, text, expected):
    assert sorted(site.terms(text)) == sorted(expected.split())


@pytest.mark.parametrize(
    "noise",
    [
        "<script>var secret</script><style>.secret{}</style><!-- secret -->",
        "https://example.com/secret/path?q=비밀 www.example.com/secret",
        r"$$\frac{alpha}{beta}$$ $gamma + delta$ \(epsilon\) \[zeta\]",
        r"\begin{align}alpha\end{align}<span class='math'>beta</span>",
        r"$$ \text{the sum of all} $$ $$\alpha$$ \(\beta\)",
        pytest.param(f"<script>{'if (a<div>b) plot(1234567);' * 420_000}</script>", id="Plotly"),
        "<div class='toc'><a href='#a'>목차</a></div>",
        "<nav class='contents'><p>목차</p></nav><div class='contents'><a href='#a'>목차</a></div>",
        "<a class='headerlink'>link</a><a class='footnote-ref'>note</a>",
        "<img src='photo.png' alt='photo.png'><img alt='IMG_0042.JPG'>",
        "<img alt='스크린샷 2024-01-01 오후 3.12.40'><img alt='Pasted image 20240101120000'>",
        "<img alt='Untitled'><img alt='image-20240101'>",
        "<img alt='Zrzut ekranu 2024-01-01 o 9.12.40'>",
        "![[Pasted image 20240101.png]] <blockquote>[!NOTE]</blockquote>",
        '[##<em>Image|kage@abc/img.png|CDM|1.3|{"originWidth":800,"style":"alignCenter"}</em>##]',
        '[caption id="attachment_12" align="alignnone" width="300"]<img>[/caption]',
        "<pre>&lt;Figure size 432x288 with 1 Axes&gt; &lt;matplotlib.Line2D at 0x7f3a2c&gt;</pre>",
        "<img alt='A screenshot of a computer Description automatically generated'>",
        "<img alt='텍스트, 폰트이(가) 표시된 사진 자동 생성된 설명'>자주 주세요",
        "January 5th, 2019, 3주차",
        "<div class='admonition'><p class='admonition-title'>경고</p></div>",
        "한 달, 3박 4일을 풉니다",
        "<pre><span class='linenos'>x1</span></pre>",
        pytest.param(f"<img src='data:image/png;base64,{'QUJD' * 3_000_000}'>", id="image"),
        pytest.param(f"data:image/png;base64,{'QU/Jd+' * 900_000}", id="bare image"),
    ],
)
def test_what_is_not_prose_gives_no_terms(site, noise):
    assert site.terms(f"<p>서울</p>{noise}") == ["서울"]


def test_a_rest_heading_counts_and_its_table_of_contents_does_not(site):
    site.write("a.rst", "여행\n####\n\n:date: 2024-01-01\n\n.. contents:: 차례\n\n부산\n====\n")
    assert site.build()["a"].top_terms == ["여행", "부산"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("머신 러닝을 배운다", "머신러닝이 어렵다"),
        ("워드 프레스를 쓴다", "워드프레스가 느리다"),
        ("front-end work", "Frontend jobs"),
        ("![한라산 설경](a.jpg)", "<figure><figcaption>한라산 일출</figcaption></figure>"),
        ("機械学習を勉強する", "機械学習の本"),
        ("学习数据库索引", "数据库备份"),
        ("быстрый компилятор", "Компилятор сломан"),
    ],
)
def test_posts_that_should_match(blog, one, other):
    blog.post("one", one)
    blog.post("other", other)
    assert blog.lists()["one"] == ["other"]


@pytest.mark.parametrize(("posts", "signed"), [(10, 3), (10, 10), (300, 15), (400, 6)])
def test_repeated_text_relates_nothing(site, posts, signed):
    heading = "## 서론\n\n" if signed > 6 or posts < 80 else ""
    for n in range(posts):
        text = f"subject{n} detail{n}."
        site.post(f"p{n}", f"{heading}{text} {SIGN_OFF}" if n < signed else text)
    articles = site.build(RELATED_TFIDF_MIN_SCORE=0)
    assert not any(article.related_posts for article in articles.values())
    assert sorted(articles["p0"].top_terms) == ["detail0", "subject0"]


def test_different_sentences_with_the_same_nouns_are_not_repeats(blog):
    for n, verb in enumerate(["샀다", "팔았다", "고쳤다"]):
        blog.post(f"bike{n}", f"자전거를 {verb}.")
    assert blog.lists()["bike0"] == ["bike1", "bike2"]


def test_a_listed_word_does_not_cut_into_other_words(site):
    terms = site.terms(
        "파이썬 파이를 C++ C JavaScript Java Node.js",
        RELATED_TFIDF_STOPWORDS=["파이", "c", "java", "node"],
    )
    assert sorted(terms) == ["C++", "JavaScript", "Node.js", "파이썬"]


def test_whole_words_in_compounds_and_phrases(site):
    terms = site.terms(
        "무선에어팟프로를 Visual\nStudio로", RELATED_TFIDF_WORDS=["에어팟", "visual studio"]
    )
    assert sorted(terms) == ["Visual Studio", "무선", "에어팟", "프로"]


def test_synonym_groups_that_share_a_word_are_one(blog):
    blog.post("one", "k8s")
    blog.post("other", "쿠버네티스는")
    groups = [["k8s", "Kubernetes"], ["kubernetes", "쿠버네티스"]]
    (match,) = blog.build(RELATED_TFIDF_SYNONYMS=groups)["one"].related_matches
    assert (match.post.slug, match.score, match.terms) == ("other", 1, ["k8s"])


def test_the_users_word_wins_over_the_stop_list(site):
    assert sorted(site.terms("개가 Make로", RELATED_TFIDF_WORDS=["개", "Make"])) == ["Make", "개"]


def test_the_same_words_in_another_order_are_not_a_repeat(blog):
    for n, text in enumerate(["alpha beta gamma", "beta gamma alpha", "gamma alpha beta"]):
        blog.post(f"greek{n}", f"{text}. word{n}")
    assert sorted(blog.lists()["greek0"]) == ["greek1", "greek2"]


@pytest.mark.parametrize("others", [0, 400])
def test_posts_that_are_only_a_sign_off_get_no_list(site, others):
    for n in range(others):
        site.post(f"p{n}", f"subject{n}")
    for n, title in enumerate(["김치", "혜성", "자전거", "피아노", "바둑", "등산"]):
        site.post(f"video{n}", "구독 부탁드립니다", title)
    assert not any(site.lists(RELATED_TFIDF_MIN_SCORE=0).values())


@pytest.mark.parametrize("item", ["- {}\n", "- {}\n\n", "<table><tr><td>{}</td></tr></table>\n\n"])
def test_short_items_and_cells_are_content_however_many_posts_have_them(blog, item):
    for name in ("쿠키", "마들렌", "파운드케이크"):
        blog.post(name, "".join(map(item.format, ["버터", "설탕", "달걀"])), name)
    assert sorted(blog.lists()["쿠키"]) == ["마들렌", "파운드케이크"]


@pytest.mark.parametrize("key", ["summary", "description", "subtitle", "keywords"])
def test_what_the_author_wrote_about_a_post_is_read(blog, key):
    blog.post("photo", **{key: "망원경, 밤하늘, 혜성"})
    assert blog.lists()["photo"] == ["comet"]
    assert blog.lists(RELATED_TFIDF_FIELDS={"summary": 0, "tags": 0})["photo"] == []


def test_a_listed_name_with_a_full_stop_is_one_word(site):
    assert site.terms("in St. Louis", RELATED_TFIDF_WORDS=["St. Louis"]) == ["St. Louis"]


def test_a_shared_compound_is_shown_as_far_as_it_is_shared(site):
    site.post("one", "제주여행을 머신러닝으로")
    site.post("other", "부산여행은 머신러닝이")
    assert sorted(site.build()["one"].related_matches[0].terms) == ["머신러닝", "여행"]


@pytest.mark.parametrize("language", ["ko", "en", "de"])
def test_an_acronym_meets_its_plural(site, language):
    meeting = {"LLM": "LLMs", "GPU": "GPUs", "VM": "VMs", "SDK": "SDKs", "MP3": "MP3s"}
    apart = {"IO": "iOS", "AW": "AWS", "DN": "DNS", "K8": "K8s"}
    for short, long in (meeting | apart).items():
        site.post(f"short{short}", short)
        site.post(f"long{short}", long)
    lists = site.lists(DEFAULT_LANG=language)
    assert [short for short in meeting | apart if lists[f"short{short}"]] == list(meeting)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("a name and an indicator", ["Indication", "Name"]),
        ("the name indication", ["Name Indication"]),
        ("a server, an indicator", ["Indication", "Server"]),
        ("the server name indication", ["Server Name Indication"]),
    ],
)
def test_a_shared_phrase_is_one_that_both_posts_have(blog, other, expected):
    blog.post("one", " ".join(f"Use{n} the Server Name Indication." for n in range(4)))
    blog.post("other", other)
    (match,) = blog.build(RELATED_TFIDF_MIN_SCORE=0)["one"].related_matches
    assert sorted(match.terms) == expected
