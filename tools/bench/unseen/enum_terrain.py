from enum import Enum, IntEnum

SIZE = 32


class Tile(Enum):
    GRASS = 0
    SAND = 1
    SWAMP = 2
    WALL = 3


class Heading(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    def turned_right(self) -> "Heading":
        return Heading((self + 1) % 4)


MOVE_COST = {Tile.GRASS: 1, Tile.SAND: 2, Tile.SWAMP: 5}
DX = [0, 1, 0, -1]
DY = [-1, 0, 1, 0]


def wander(world: list[list[Tile]], x: int, y: int, heading: Heading) -> int:
    spent = 0
    for _ in range(150):
        next_x = (x + DX[heading]) % SIZE
        next_y = (y + DY[heading]) % SIZE
        tile = world[next_y][next_x]
        if tile == Tile.WALL:
            heading = heading.turned_right()
        else:
            x, y = next_x, next_y
            spent += MOVE_COST[tile]
    return spent + heading


def main() -> None:
    world = [[Tile((x * x + y * 7 + x * y) % 13 % 4) for x in range(SIZE)] for y in range(SIZE)]
    checksum = 0
    for start in range(120):
        for heading in Heading:
            spent = wander(world, start % SIZE, start // 4, heading)
            checksum = (checksum * 31 + spent) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
