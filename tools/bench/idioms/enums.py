from enum import Enum, IntEnum, auto


class Mood(Enum):
    IDLE = auto()
    CHASE = auto()
    FLEE = auto()
    STUNNED = auto()


class Tile(IntEnum):
    FLOOR = 0
    MUD = 1
    TRAP = 2


class Ghost:
    def __init__(self, place: int) -> None:
        self.place = place
        self.mood = Mood.IDLE
        self.timer = 0

    def step(self, tiles: list[Tile]) -> None:
        tile = tiles[self.place]
        self.timer += 1 + tile
        if self.mood is Mood.IDLE:
            if self.timer > 5:
                self.mood = Mood.CHASE
        elif self.mood == Mood.STUNNED:
            if self.timer > 12:
                self.mood = Mood.FLEE
        else:
            self.place = (self.place + 1) % 64
            if tile == Tile.TRAP:
                self.mood = Mood.STUNNED
                self.timer = 0
            elif self.mood is Mood.FLEE and self.timer > 20:
                self.mood = Mood.IDLE
                self.timer = 0


def main() -> None:
    tiles = [Tile.TRAP if i % 13 == 0 else Tile.MUD if i % 3 == 0 else Tile.FLOOR for i in range(64)]
    ghosts = [Ghost(i) for i in range(40)]
    checksum = 0
    for _ in range(2000):
        for ghost in ghosts:
            ghost.step(tiles)
            if ghost.mood in (Mood.CHASE, Mood.FLEE):
                checksum += ghost.place * ghost.mood.value
    print(checksum)


if __name__ == "__main__":
    main()
