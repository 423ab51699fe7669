SITENAME = "틈틈이 노트"
AUTHOR = "Sample"
PATH = "content"
THEME = "theme"
TIMEZONE = "Asia/Seoul"
DEFAULT_LANG = "ko"
DEFAULT_DATE_FORMAT = "%Y-%m-%d"
RELATIVE_URLS = True  # so that output/index.html opens without a server

PLUGINS = ["pelican_related_tfidf"]
RELATED_TFIDF_SHOW = ["date", "summary", "image", "terms"]
RELATED_TFIDF_WORDS = ["묵은지"]  # not in the dictionary
RELATED_TFIDF_SYNONYMS = [["도커", "Docker"], ["쿠버네티스", "Kubernetes"], ["파이썬", "Python"]]

IN_ENGLISH = {  # the menu, on English posts
    "건강": "Health",
    "여행": "Travel",
    "요리": "Cooking",
    "운동": "Sport",
    "프로그래밍": "Programming",
    "달리기를 시작하려는 분께": "Start running",
}
DIRECT_TEMPLATES = ["index"]
AUTHOR_SAVE_AS = TAG_SAVE_AS = ""
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = None
AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None
