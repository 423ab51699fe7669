"""Which posts make a series, and in what order, as the report names them."""

import pytest


def series(site, **settings):
    data = site.report(DEFAULT_LANG="en", **settings)
    return [[data["posts"][n]["title"] for n in parts] for _, parts in data["series"]]


def test_titles_that_make_a_series_and_titles_that_do_not(site):
    expected = [
        ["Advent 2021 Day 2", "Advent 2021 Day 10", "Advent 2022 Day 2", "Advent 2022 Day 3"],
        ["Sourdough Pt-1 Starter", "Sourdough, Part: 2", "Sourdough pt 4 - Oven"],
        ["Rome Part I: Kings", "Rome Part IV Consuls", "Rome Part IX"],
        ["Go basics", "Go basics 2", "Go basics 10"],
        ["Day 9 of Inktober 2020", "Day 1 of Inktober 2021"],
        ["Lost season 1 episode 9 - Fog", "Lost season 2 episode 1 - Hatch"],
        ["Hike 2021 week 5", "Hike 2022 week 5"],
    ]
    alone = [
        *("The day I quit", "The week I learned to sail", "The day vi broke"),
        *("Moving: the part I hate", "Moving: the part II forgot"),
        *("The day 3 servers died", "The week 2 kids came"),
    ]
    titles = [title for parts in expected for title in reversed(parts)] + alone
    for n, title in enumerate(titles):
        site.post(f"p{n}", f"word{n}", title, date=f"{1990 + n}-01-01")
    assert sorted(series(site)) == sorted(expected)


@pytest.mark.parametrize("named", ["[a, b]", "a\n    b", "A", "['a']"])
def test_a_post_is_part_of_the_first_series_that_it_names(site, named):
    site.post("one", "apple", "One", series=named, series_index=1)
    site.post("two", "brick", "Two", series="a", series_index=2)
    site.post("other", "cloud", "Other", series="a, and more")
    assert series(site) == [["One", "Two"]]


def test_parts_with_no_index_come_last(site):
    site.post("extra", "apple", "Extra", series="a", date="2020-01-01")
    for index in (10, 0, 9):
        site.post(f"p{index}", f"word{index}", f"Own{index}", series="a", series_index=index)
    assert series(site) == [["Own0", "Own9", "Own10", "Extra"]]
