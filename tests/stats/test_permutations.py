from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.stats.permutations import directions, repeats_test, scenarios_test
from tests.benchmarks.simulation import lumpy, nightly_rates

_SCORES = st.lists(st.sampled_from([0, 30, 65, 95]), min_size=1, max_size=4)


def chance_of_such_a_drop(test):
    return sum(chance for value, chance in test.chances.items() if value <= test.observed)


@given(_SCORES, _SCORES)
def test_the_count_agrees_with_dealing_every_way(before, after):
    before, after = [0, *before], [100, *after]
    deals = [sum(deal) for deal in combinations(before + after, len(after))]
    expected = sum(deal <= sum(after) for deal in deals) / len(deals)
    assert chance_of_such_a_drop(repeats_test(before, after)) == pytest.approx(expected)


def test_signs_are_flipped_every_way():
    assert chance_of_such_a_drop(scenarios_test([-35] * 5 + [0] * 9)) == 1 / 32
    assert chance_of_such_a_drop(scenarios_test([-100, -100, -100, 5])) == 2 / 16
    assert chance_of_such_a_drop(scenarios_test([-35, 35] * 2000)) == pytest.approx(0.5, abs=0.01)


def test_a_drop_stands_out_unless_chance_explains_it():
    broken, steady = repeats_test([100] * 5, [0] * 5), repeats_test([100] * 5, [100] * 5)
    coin = repeats_test([100, 100, 100, 0, 0], [100, 100, 0, 0, 0])
    assert directions([broken, *[steady] * 1219], 0.05) == [-1] + [0] * 1219
    assert directions([broken, *[coin] * 100], 0.05) == [0] * 101
    assert directions([broken] * 100, 0.05) == [-1] * 100


def test_simulated_nights_seldom_cry_wolf_and_name_what_broke():
    alarms, named = nightly_rates(lumpy, suites=136, repeats=5, unsteady=0.3, runs=20)
    assert alarms <= 0.1
    assert named >= 0.9
