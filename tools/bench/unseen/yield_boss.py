from collections.abc import Generator, Iterator


def wait(frames: int) -> Iterator[int]:
    for _ in range(frames):
        yield 0


def burst(shots: int, power: int) -> Generator[int, None, int]:
    heat = 0
    for shot in range(shots):
        yield power + shot
        heat += power
        yield from wait(2)
    return heat


def volley(rage: int) -> Generator[int, None, int]:
    heat = yield from burst(3, rage)
    yield from wait(4)
    heat += yield from burst(2, rage * 2)
    return heat


def boss(rage: int) -> Iterator[int]:
    while True:
        heat = yield from volley(rage)
        yield from wait(heat // 4)
        rage = rage % 7 + 1


def main() -> None:
    bosses = [boss(1 + i % 7) for i in range(30)]
    checksum = 0
    for _ in range(3000):
        damage = 0
        for script in bosses:
            damage += next(script)
        checksum = (checksum * 31 + damage) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
