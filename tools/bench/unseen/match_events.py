from dataclasses import dataclass


@dataclass
class Move:
    dx: int
    dy: int


@dataclass
class Damage:
    amount: int
    critical: bool


@dataclass
class Pickup:
    item: str
    count: int


Event = Move | Damage | Pickup


class Player:
    def __init__(self) -> None:
        self.x = 0
        self.y = 0
        self.health = 100
        self.coins = 0

    def handle(self, event: Event) -> None:
        match event:
            case Move(dx, dy):
                self.x += dx
                self.y += dy
            case Damage(amount, critical=True):
                self.health -= amount * 2
            case Damage(amount):
                self.health -= amount
            case Pickup("coin", count):
                self.coins += count
            case Pickup("potion", count) if self.health < 100:
                self.health += count * 10


def main() -> None:
    replay: list[Event] = []
    for i in range(200):
        if i % 2 == 0:
            replay.append(Move(i % 7 - 2, i % 5 - 1))
        elif i % 3 == 0:
            replay.append(Damage(i % 11, i % 5 == 0))
        else:
            replay.append(Pickup("coin" if i % 7 < 4 else "potion", i % 4))
    player = Player()
    checksum = 0
    for _ in range(450):
        for event in replay:
            player.handle(event)
        checksum = (checksum * 31 + player.x + player.y + player.health + player.coins) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
