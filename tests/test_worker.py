"""The worker is only a head start: whatever becomes of it, a build gives the same pages."""

import os
import random
import signal
import subprocess
import sys
import threading
import time

import pytest
from conftest import PLUGIN, SAMPLES
from pelican import signals

from pelican_related_tfidf.analysis import store, worker

pytestmark = pytest.mark.skipif(worker.usable_cores() < 2, reason="one core gets no worker")


@pytest.fixture
def big(blog):
    """Its posts fill a pipe many times over. `expected` has its pages, built with no worker."""
    rng = random.Random(0)
    words = " ".join(body for _, body in SAMPLES.values()).split()
    for n in range(20):
        blog.post(f"p{n}", " ".join(rng.choices(words, k=12)) + f"<!-- {'x' * 50_000} -->")
    blog.settings["RELATED_TFIDF_WORDS"] = ["밤하늘"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(worker, "usable_cores", lambda: 1)
        blog.build(RELATED_TFIDF_CACHE=False)
    blog.expected = blog.pages()
    return blog


@pytest.fixture
def started(monkeypatch):
    """The worker processes. Set `started.program` to have them run other code."""

    class Started(list):
        program = None

    processes, popen = Started(), subprocess.Popen

    def record(command, **options):
        command = [sys.executable, "-c", processes.program] if processes.program else command
        processes.append(popen(command, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", record)
    return processes


@pytest.fixture
def analysed_here(monkeypatch):
    paths, analyze = [], store.Store._analyze

    def record(self, source, path):
        paths.append(path)
        return analyze(self, source, path)

    monkeypatch.setattr(store.Store, "_analyze", record)
    return paths


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(worker, "FAST_TIMEOUT_S", 60)
    monkeypatch.setattr(worker, "BACKLOG_WORTH_A_WAIT", 1000)


def test_it_starts_with_the_first_post_and_does_all_the_work(big, started, analysed_here, patient):
    threads, running = threading.active_count(), []
    with signals.article_generator_preread.connected_to(lambda _: running.append(len(started))):
        big.build()
    assert (big.pages(), analysed_here) == (big.expected, [])
    assert "died" not in big.information
    assert running == [0] + [1] * 25
    assert (started[0].poll() is not None, threading.active_count()) == (True, threads)


def test_none_starts_on_an_unchanged_site(big, started):
    big.build()
    big.build()
    assert len(started) == 1


@pytest.mark.parametrize(
    "program",
    [
        pytest.param("raise SystemExit(3)", id="dies"),
        pytest.param("import time; time.sleep(600)", id="never reads"),
        pytest.param("print('Welcome to Python!')", id="prints"),
        pytest.param("import os, marshal; os.write(1, marshal.dumps(bytes(99))[:50])", id="is cut"),
    ],
)
def test_a_worker_that_fails_costs_only_time(big, started, analysed_here, program):
    started.program = program
    big.build()
    assert (big.pages(), len(analysed_here), big.warnings) == (big.expected, 26, [])
    assert started[0].poll() is not None


def test_a_worker_that_cannot_start_costs_only_time(big, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    big.build()
    assert (big.pages(), big.warnings) == (big.expected, [])


def test_the_build_does_what_a_dead_worker_left(big, started, analysed_here, patient):
    started.program = """
import os
from pelican_related_tfidf.analysis import worker_main
answers, pack = iter(range(10)), worker_main.pack
worker_main.pack = lambda analysis: os._exit(1) if next(answers, None) is None else pack(analysis)
worker_main.main()
"""
    big.build()
    assert (big.pages(), len(analysed_here)) == (big.expected, 16)
    assert "the worker died with status" in big.information


@pytest.mark.parametrize("change", [{"_content": "<p>두부</p>"}, {"password": "x"}])
def test_a_post_that_a_plugin_changes_later_is_analysed_again(blog, patient, change):
    blog.post("late", "hushbody 망원경", "냄비")

    def alter(generator):
        vars(next(each for each in generator.articles if each.slug == "late")).update(change)

    with signals.article_generator_finalized.connected_to(alter):
        lists = blog.lists(RELATED_TFIDF_MIN_SCORE=0)
    assert sorted(lists["late"]) == ["doenjang", "kimchi"]
    assert not any(b"hush" in file.read_bytes() for file in blog.cache.iterdir())


@pytest.mark.parametrize("fault", [RuntimeError, KeyboardInterrupt])
def test_none_outlives_a_build_that_fails(big, started, fault):
    def fail(_):
        raise fault

    with signals.article_generator_finalized.connected_to(fail), pytest.raises(fault):
        big.build()
    assert [process.poll() is not None for process in started] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_none_outlives_a_build_that_is_killed(blog):
    kill = """
import os, pelican
def die(_):
    print(open(f"/proc/self/task/{os.getpid()}/children").read(), flush=True)
    os.kill(os.getpid(), 9)
pelican.signals.article_generator_finalized.connect(die)
"""
    done = blog.run(before=kill, check=False)
    (child,) = done.stdout.split()
    assert done.returncode == -signal.SIGKILL
    for _ in range(300):
        if not os.path.exists(f"/proc/{child}/fd/0"):
            return
        time.sleep(0.1)
    pytest.fail("the worker is still there")


def test_java_stays_out_of_the_builds_process(blog):
    blog.run(before="sys.modules['jpype'] = None", RELATED_TFIDF_ANALYZER="okt", PLUGINS=[PLUGIN])
    assert blog.listed("kimchi") == ["doenjang"]
