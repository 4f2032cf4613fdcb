from collections.abc import Generator


class Actor:
    def __init__(self, speed: int) -> None:
        self.speed = speed
        self.x = 0
        self.laps = 0


def pause(frames: int) -> Generator[None, None, None]:
    for _ in range(frames):
        yield


def walk(actor: Actor, steps: int, direction: int) -> Generator[None, None, int]:
    for _ in range(steps):
        actor.x += actor.speed * direction
        yield
    yield from pause(2)
    return steps


def lap(actor: Actor, length: int) -> Generator[None, None, int]:
    out = yield from walk(actor, length, 1)
    back = yield from walk(actor, length // 2, -1)
    return out + back


def patrol(actor: Actor) -> Generator[None, None, None]:
    while True:
        steps = yield from lap(actor, 4 + actor.laps % 5)
        actor.laps += 1
        yield from pause(steps % 3)


def main() -> None:
    actors = [Actor(1 + i % 4) for i in range(30)]
    tasks = [patrol(actor) for actor in actors]
    for _ in range(3000):
        for task in tasks:
            next(task)
    print(sum(actor.x + actor.laps for actor in actors))


if __name__ == "__main__":
    main()
