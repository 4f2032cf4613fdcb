from typing import Final

COLUMNS: Final = 20


def centre(cell: int) -> tuple[int, int]:
    row, column = divmod(cell, COLUMNS)
    return column * 20 + 10, row * 20 + 10


def bounce(place: int, speed: int, limit: int) -> tuple[int, int]:
    place += speed
    if place < 0:
        return -place, -speed
    if place > limit:
        return 2 * limit - place, -speed
    return place, speed


def extremes(values: list[int]) -> tuple[int, int]:
    low = high = values[0]
    for value in values:
        if value < low:
            low = value
        elif value > high:
            high = value
    return low, high


def main() -> None:
    x, y, dx, dy = 10, 20, 7, 3
    recent = [0, 0, 0, 0]
    checksum = 0
    for frame in range(30000):
        x, dx = bounce(x, dx, 400)
        y, dy = bounce(y, dy, 240)
        target_x, target_y = centre(frame % 240)
        recent[frame % 4] = (x - target_x) * (y - target_y)
        low, high = extremes(recent)
        checksum = (checksum + high - low) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
