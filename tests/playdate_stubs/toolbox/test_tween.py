import pytest

from playdate_stubs.toolbox.timer import Timer
from playdate_stubs.toolbox.tween import LIMIT, Easing, Tween

CURVES = {
    Easing.LINEAR: lambda t: t,
    Easing.IN: lambda t: t * t,
    Easing.OUT: lambda t: t * (2 - t),
    Easing.IN_OUT: lambda t: 2 * t * t if t < 0.5 else 1 - 2 * (1 - t) ** 2,
}


@pytest.mark.parametrize("easing", Easing)
@pytest.mark.parametrize(("start", "end"), [(0, 400), (48, 0), (-30, 30)])
def test_a_tween_follows_its_curve_and_lands_on_its_end(easing, start, end):
    tween, values = Tween(start, end, 140, easing), []
    for elapsed in range(1, 141):
        assert not tween.is_done
        tween.update(1)
        assert tween.value == pytest.approx(start + (end - start) * CURVES[easing](elapsed / 140), abs=0.8)
        values.append(tween.value)
    assert tween.is_done
    assert values[-1] == end
    assert values == sorted(values, reverse=end < start)


def test_a_long_frame_stops_at_the_end_and_returns_the_rest():
    tween = Tween(0, 10, 140)
    assert (tween.update(100), tween.update(2**31 - 1), tween.value) == (0, 2**31 - 41, 10)


@pytest.mark.parametrize("delta", [0, -20])
def test_a_delta_that_is_not_positive_is_ignored(delta):
    tween, timer = Tween(0, 100, 100), Timer(100)
    for running in (tween, timer):
        running.update(30)
        assert running.update(delta) == 0
    assert (tween.value, timer.elapsed) == (30, 30)


def test_restarting_goes_back_to_the_start():
    tween, timer = Tween(5, 9, 10), Timer(10)
    for running in (tween, timer):
        running.update(10)
        running.restart()
        assert not running.is_done
    assert (tween.value, timer.elapsed) == (5, 0)


def test_no_duration_means_done():
    tween = Tween(1, 7, 0)
    assert (tween.is_done, tween.value, tween.update(5)) == (True, 7, 5)


@pytest.mark.parametrize("arguments", [(0, 1, -1), (0, 1, LIMIT + 1), (0, LIMIT + 1, 10)])
def test_what_would_not_fit_32_bits_is_refused(arguments):
    with pytest.raises(ValueError):
        Tween(*arguments)
