from playdate_stubs.toolbox import tasks
from playdate_stubs.toolbox.controls import A, B, Controls
from playdate_stubs.toolbox.tween import Tween


def frames_taken(task, controls=None):
    frames = 0
    while tasks.advance(task):
        frames += 1
        if controls:
            controls.feed(20)
    return frames


def noting(notes, note):
    notes.append(note)
    yield


def test_waiting_for_frames_and_for_time():
    controls = Controls()
    assert frames_taken(tasks.wait_frames(3)) == 3
    assert frames_taken(tasks.wait_ms(controls, 50), controls) == 3
    assert frames_taken(tasks.wait_ms(controls, 0), controls) == 0


def test_waiting_for_a_button_ignores_the_press_that_began_the_wait():
    controls = Controls()
    controls.feed(20, A, A)
    task = tasks.wait_button(controls, A)
    assert tasks.advance(task)
    controls.feed(20, B, B)
    assert tasks.advance(task)
    controls.feed(20, A, A)
    assert not tasks.advance(task)


def test_waiting_until_something_holds():
    answers = iter([False, False, True])
    assert frames_taken(tasks.wait_until(lambda: next(answers))) == 2


def test_animating_reports_every_value():
    controls, values = Controls(), []
    frames_taken(tasks.animate(controls, Tween(0, 3, 60), values.append), controls)
    assert values == [0, 1, 2, 3]


def test_tasks_together_take_as_long_as_the_longest():
    controls, notes = Controls(), []
    staggered = [tasks.after(controls, delay, noting(notes, delay)) for delay in (40, 0, 20)]
    assert frames_taken(tasks.together(staggered), controls) == 3
    assert notes == [0, 20, 40]


def test_a_task_may_start_another_and_clear_the_rest():
    runner, notes = tasks.Runner(), []

    def replace_all():
        runner.clear()
        runner.start(noting(notes, "new"))
        yield

    runner.start(replace_all())
    runner.start(noting(notes, "old"))
    for _ in range(3):
        runner.update()
    assert notes == ["new"]
    assert not runner.is_busy
