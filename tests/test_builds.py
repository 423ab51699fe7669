import gc
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import weakref
from contextlib import contextmanager

import pytest
import yaml
from conftest import ROOT, Site
from rich.console import Console

from pelican_related_tfidf import terminal as bars
from pelican_related_tfidf.adapter import long_work, plugin


def test_one_line_is_logged_and_only_on_request(blog):
    assert (
        len(re.findall(r"Related posts: 6 posts, 6 analysed, in [\d.]+ s", blog.run("-v").log)) == 1
    )
    assert "Related" not in blog.run("-q", "--fatal", "warnings").log


def test_a_wrong_pin_fails_a_build_with_fatal_warnings(blog):
    blog.sample("docker", related_posts="kimchy")
    assert blog.run("--fatal", "warnings", check=False).returncode == 1


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_a_bar_in_a_terminal(blog, monkeypatch, terminal):
    monkeypatch.setenv("TERM", "xterm")
    console = Console(file=io.StringIO(), force_terminal=terminal)
    monkeypatch.setattr(long_work, "console", console)
    monkeypatch.setattr(bars, "_DELAY_S", -1)
    with console.status("Generating..."):
        blog.build()
        assert not terminal or "Generating" in console.file.getvalue()
    assert bool(re.search("Analysing posts", console.file.getvalue())) == terminal


@pytest.mark.parametrize("layer", ["reader", "generator"])
def test_pelicans_own_cache(blog, layer):
    blog.settings |= {
        "CACHE_CONTENT": True,
        "LOAD_CONTENT_CACHE": True,
        "CONTENT_CACHING_LAYER": layer,
    }
    blog.sample("kimchi", related_posts="docker, ...")
    blog.run("--fatal", "warnings")
    blog.post("saturn", "망원경으로 토성을 관측했다.")
    blog.run("--fatal", "warnings")
    assert (blog.listed("comet"), blog.listed("kimchi")) == (["saturn"], ["docker", "doenjang"])


def test_sites_built_in_one_process_keep_apart(blog, tmp_path):
    first = blog.build()
    other = Site(tmp_path / "other")
    other.sample("kimchi")
    assert other.lists() == {"kimchi": []}
    assert first["kimchi"].related_matches[0].post is first["doenjang"]
    unwanted = other.build(PLUGINS=[], THEME_TEMPLATES_OVERRIDES=[])["kimchi"]
    assert not hasattr(unwanted, "related_posts")
    assert not hasattr(unwanted, "top_terms")


def test_links_inside_posts_are_untouched(blog):
    blog.write("images/a.txt", "a")
    blog.write("b.txt", "b")
    blog.post("links", "[a]({static}/images/a.txt) [b]({attach}b.txt) [c]({filename}kimchi.md)")
    blog.write("../templates/article.html", "{{ article.top_terms }}{{ article.content }}")
    blog.run("--fatal", "warnings", SITEURL="https://blog.example")
    links = re.findall(r'href="https://blog.example/(.*?)"', blog.pages()["links.html"].decode())
    assert links == ["images/a.txt", "b.txt", "kimchi.html"]


@pytest.mark.parametrize("encoding", ["cp949", "ascii"])
def test_piped_output_in_a_narrow_encoding(blog, encoding):
    blog.post("odd", "두부 😀", "냄비 😀", path="여행.md", related_posts="없는글😀, ...")
    env = {"PYTHONIOENCODING": encoding}
    for done in (blog.run(env=env), blog.command("show", "odd", env=env)):
        assert r"\U0001f600" in done.log
        assert "Traceback" not in done.log


def test_hangul_paths_under_an_ascii_locale(blog):
    blog.post("trip", path="여행.md")
    blog.sample("docker", related_posts="여행.md")
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    relative = {"PATH": "content", "OUTPUT_PATH": "output", "CACHE_PATH": "cache"}
    blog.run("--fatal", "warnings", env=env, THEME_TEMPLATES_OVERRIDES=["templates"], **relative)
    assert blog.listed("docker") == ["trip"]


@contextmanager
def autoreloading(site, **settings):
    """Gives a way to repeat an edit until the log shows its effect."""
    site.configure(**settings)
    log = site.root / "log"
    with log.open("wb") as file:
        process = subprocess.Popen(
            [sys.executable, "-u", "-m", "pelican", "-r", "--fatal", "errors"],
            cwd=site.root,
            stdout=file,
            stderr=file,
            env={**os.environ, "COLUMNS": "2000", "PYTHONIOENCODING": "utf-8"},
        )

    def wait(condition, edit=lambda: None):
        for _ in range(60):
            edit()  # again and again: an edit made before Pelican watches is missed
            time.sleep(1)
            if condition(text := log.read_text("utf-8")):
                return text
        pytest.fail(text)

    try:
        yield wait
    finally:
        process.kill()
        process.wait()


def test_autoreload_follows_edits(blog):
    with autoreloading(blog) as wait:
        wait(lambda log: "Done" in log)
        assert blog.listed("comet") == []
        wait(
            lambda _: b"saturn" in blog.pages()["comet.html"],
            edit=lambda: blog.post("saturn", "망원경으로 토성을 관측했다."),
        )


def test_autoreload_does_not_loop_on_a_broken_analyzer(blog):
    with autoreloading(blog, RELATED_TFIDF_ANALYZER="nowhere:terms") as wait:
        wait(lambda log: "Done" in log)
        log = wait(lambda _: True)
    assert (log.count("cannot start"), log.count("Done")) == (1, 1)


PUBLISHCONF = """
import sys
sys.path.append(".")
from pelicanconf import *
SITEURL = "https://me.example/blog"
RELATIVE_URLS = False
PLUGINS = [*PLUGINS, "i18n_subsites"]
I18N_SUBSITES = {"en": {}}
DEFAULT_METADATA = {"lang": "ko"}
"""


@pytest.mark.parametrize(("recipe", "schema"), [(0, "github-workflows"), (1, "gitlab-ci")])
def test_the_ci_recipes_are_valid_and_keep_the_cache(example, tmp_path, recipe, schema):
    text = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text("utf-8"), re.S)[recipe]
    (tmp_path / "recipe.yml").write_text(text)
    lint = ["-m", "check_jsonschema", "--builtin-schema", f"vendor.{schema}", "recipe.yml"]
    subprocess.run([sys.executable, *lint], cwd=tmp_path, check=True)

    job, *_ = yaml.safe_load(text).get("jobs", yaml.safe_load(text)).values()
    if "steps" in job:
        (kept,) = [
            step["with"]["path"] for step in job["steps"] if "cache@" in step.get("uses", "")
        ]
        script = [step["run"] for step in job["steps"] if "run" in step]
    else:
        (kept,), script = job["cache"]["paths"], job["script"]
    build = [sys.executable, "-m", *shlex.split(script[-1])]
    (example / "publishconf.py").write_text(PUBLISHCONF)
    (example / "content/photo.md").write_text("Title: Photo\nDate: 2026-01-01\n\n![](a.png)")
    for path, lang in [("a.md", "ko"), ("b.md", "en"), ("pages/c.md", "ko"), ("pages/d.md", "en")]:
        head = f"Title: {path}\nDate: 2026-01-01\nLang: {lang}\nStatus: draft"
        (example / "content" / path).write_text(f"{head}\n\nhushed")
    clone = shutil.copytree(example, tmp_path / "clone", copy_function=shutil.copyfile)
    env = {**os.environ, "COLUMNS": "2000"}
    first = subprocess.check_output([*build, "-v"], cwd=example, env=env)
    shutil.copytree(example / kept, clone / kept)
    second = subprocess.check_output([*build, "-v"], cwd=clone, env=env)
    assert 'href="https://me.example/blog/' in (example / "public/nap.html").read_text("utf-8")
    assert (example / "public/en/first-10k.html").exists()
    assert not any(b"hushed" in page.read_bytes() for page in example.glob("public/**/*.html"))
    assert b" 0 analysed" not in first
    assert set(re.findall(rb"(\d+) analysed", second)) == {b"0"}  # Pelican logs a repeat once


def test_a_rebuild_lets_go_of_the_last_ones_work(blog):
    pipelines = []

    def watch(_, pipeline):
        pipelines.append(weakref.ref(pipeline))

    with plugin.related.connected_to(watch):
        for n in range(3):
            blog.sample("comet", title=f"혜성 {n}")
            blog.build()
    gc.collect()
    assert [pipeline() is not None for pipeline in pipelines] == [False, False, True]
