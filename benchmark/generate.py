"""Made-up Korean posts whose words follow Zipf's law and gather by subject, as real ones do."""

import numpy as np

# Common in Sino-Korean nouns, so that many of their pairs are real words.
SYLLABLES = (
    "가각간감강개거건검결경계고공과관광교구국군권규근금기노논농단담대도독동력료류리명모목무문물미민"
    "반발방배법변보복본부분불비사산상생서석선설성세소속수순시식신실심안약양어업여역연열영예요용우운"
    "원위유육의인일임입자작장재저적전점접정제조종주중증지직진질집차창책처천체초최추출치통투특판편평"
    "표품학한합항해행향현협형호화확환활회효"
)
PARTICLES = ["", "", "", "은", "이", "을", "의", "에", "에서", "으로", "과", "도", "하는", "했다."]
VOCABULARY = 300_000
WORDS_A_POST = 250  # the median


def generate(count: int) -> list[str]:
    """So many posts, in Markdown."""
    rng = np.random.default_rng(0)
    korean, latin = np.array(list(SYLLABLES)), np.array(list("aeioubcdfgklmnprst"))
    words = [
        "".join(rng.choice(latin, 7) if n % 5 == 4 else rng.choice(korean, 2 + (n > 9000)))
        for n in range(VOCABULARY)
    ]

    def ranks(size: int, among: int) -> list[int]:
        found: list[int] = (among ** rng.random(size)).astype(int).tolist()
        return found

    posts = []
    for number in range(count):
        size = int(rng.lognormal(np.log(WORDS_A_POST), 0.6)) + 10
        subject = 2000 + 100 * int(rng.integers(count // 40 + 2))
        own = [words[(subject + rank) % VOCABULARY] for rank in ranks(size // 4, 100)]
        text = own + [words[rank] for rank in ranks(size - len(own), VOCABULARY)]
        endings = rng.integers(len(PARTICLES), size=size).tolist()
        order = rng.permutation(size).tolist()
        text = [text[n] + PARTICLES[ending] for n, ending in zip(order, endings, strict=True)]
        body = "\n\n".join(" ".join(text[n : n + 50]) for n in range(0, size, 50))
        posts.append(f"Title: {' '.join(own[:3])}\nSlug: p{number}\nDate: 2024-01-01\n\n{body}\n")
    return posts
