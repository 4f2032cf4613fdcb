class Hitbox:
    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def center_x(self) -> int:
        return self.x + self.width // 2

    def overlaps(self, other: "Hitbox") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


def main() -> None:
    crates = [Hitbox(i * 37 % 380, i * 53 % 220, 16 + i % 4 * 8, 16 + i % 3 * 8) for i in range(60)]
    player = Hitbox(0, 0, 24, 32)
    checksum = 0
    for _ in range(1200):
        player.x = (player.x + 7) % 400
        player.y = (player.y + 3) % 240
        for crate in crates:
            if player.overlaps(crate):
                push = player.center_x - crate.center_x
                checksum = (checksum * 31 + abs(push) + crate.bottom) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
