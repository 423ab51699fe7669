import re
import shutil
import sysconfig
from importlib.metadata import metadata

import pytest
from conftest import PLUGIN, ROOT


def runs(site, **settings):
    log = site.run("-v", **settings).log
    assert site.listed("kimchi") == ["doenjang"]
    return log.count("Related posts: 6 posts")


@pytest.mark.parametrize(
    "plugins",
    [None, ["related_tfidf"], ["pelican.plugins.related_tfidf", PLUGIN], [PLUGIN, "related_tfidf"]],
)
def test_by_discovery_or_by_any_name_it_runs_once(blog, plugins):
    assert runs(blog, PLUGINS=plugins) == 1


def test_pelican_plugins_lists_it(blog):
    command = shutil.which("pelican-plugins", path=sysconfig.get_path("scripts"))
    assert "pelican.plugins.related_tfidf" in blog.execute(command).log


@pytest.mark.parametrize("also", [[], ["related_tfidf"]])
def test_a_copy_in_a_package_of_the_sites_own(blog, also):
    shutil.copytree(ROOT / PLUGIN, blog.root / "plugins" / PLUGIN)
    blog.settings["PLUGINS"] = [f"plugins.{PLUGIN}", *also]
    assert runs(blog) == 1
    done = blog.command("show", "kimchi")
    assert ("doenjang" in done.stdout, done.stderr) == (True, "")


def test_a_clone_under_plugin_paths_does_not_hide_the_package(blog):
    blog.write(f"../plugins/{PLUGIN}/{PLUGIN}/__init__.py", "")
    assert runs(blog, PLUGIN_PATHS=["plugins"]) == 1


def test_templates_that_are_missed_from_another_folder_get_a_warning(blog, monkeypatch):
    monkeypatch.chdir(blog.root)
    blog.build(THEME_TEMPLATES_OVERRIDES=["templates", "never-made"])
    assert blog.warnings == []
    monkeypatch.chdir(blog.root.parent)
    blog.build(THEME_TEMPLATES_OVERRIDES=["templates", "never-made"])
    (warning,) = blog.warnings
    assert str(blog.root / "templates") in warning


def test_the_description_for_pypi_has_no_relative_address():
    description = metadata(PLUGIN).json["description"]
    assert "docs/configuration.md" in description
    assert all(url.startswith("https://") for url in re.findall(r"\]\((.*?)\)", description))
