class Box:
    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self._health = 100

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def is_alive(self) -> bool:
        return self._health > 0

    @property
    def health(self) -> int:
        return self._health

    @health.setter
    def health(self, value: int) -> None:
        self._health = max(0, min(100, value))

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


def main() -> None:
    boxes = [Box(i * 37 % 380, i * 53 % 220, 10 + i % 20, 10 + i % 15) for i in range(60)]
    player = Box(0, 100, 32, 32)
    checksum = 0
    for frame in range(1500):
        player.x = frame * 3 % 400
        player.y = frame * 7 % 240
        for box in boxes:
            if not box.is_alive:
                box.health = 100
            elif box.overlaps(player):
                box.health -= 7
                checksum = (checksum + box.health + box.right) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
