from playdate_stubs.toolbox.controls import CRANK_UNITS, LEFT, LONGEST_DELTA, A, Controls


def steps(controls, *degrees):
    made = []
    for turn in degrees:
        controls.feed(20, crank=turn * CRANK_UNITS)
        made.append(controls.steps)
    return made


def test_a_held_direction_repeats_after_a_pause_and_a_does_not():
    controls, repeats = Controls(), []
    controls.feed(20, LEFT | A, LEFT | A)
    assert controls.repeated == LEFT | A
    for frame in range(1, 30):
        controls.feed(20, LEFT | A)
        if controls.repeated:
            repeats.append((frame, controls.repeated))
    assert repeats == [(15, LEFT), (21, LEFT), (27, LEFT)]
    controls.feed(1000, 0, 0, LEFT)
    assert controls.repeated == 0


def test_the_crank_steps_alike_in_both_directions():
    assert steps(Controls(), 20, 20, 20, 95) == [0, 1, 1, 3]
    assert steps(Controls(), -20, -20, -20, -95) == [0, -1, -1, -3]


def test_nudges_with_rests_between_never_make_a_step():
    assert not any(steps(Controls(), *([10] + [0] * 30) * 8))


def test_slow_steady_cranking_does():
    assert sum(steps(Controls(), *[1, 0, 0] * 60)) == 2


def test_a_delta_is_kept_within_bounds():
    controls = Controls()
    controls.feed(-5)
    assert controls.delta == 0
    controls.feed(2**31 - 1)
    assert controls.delta == LONGEST_DELTA


def test_consuming_hides_presses_but_not_what_is_held():
    controls = Controls()
    controls.feed(20, A, A, crank=90 * CRANK_UNITS)
    controls.consume()
    assert (controls.pressed, controls.repeated, controls.steps, controls.held) == (0, 0, 0, A)
