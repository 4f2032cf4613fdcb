class Fighter:
    def __init__(self, level: int) -> None:
        self.level = level
        self._health = self.max_health

    @property
    def max_health(self) -> int:
        return 40 + self.level * 6

    @property
    def health(self) -> int:
        return self._health

    @health.setter
    def health(self, value: int) -> None:
        self._health = max(0, min(value, self.max_health))

    @property
    def alive(self) -> bool:
        return self._health > 0

    @property
    def attack(self) -> int:
        return 3 + self.level


class Berserker(Fighter):
    @property
    def attack(self) -> int:
        return 3 + self.level + (self.max_health - self.health) // 8


def main() -> None:
    heroes = [Fighter(1 + i % 9) for i in range(20)]
    raiders = [Berserker(1 + i % 7) if i % 2 else Fighter(2 + i % 5) for i in range(20)]
    checksum = 0
    for _ in range(1000):
        for hero, raider in zip(heroes, raiders):
            raider.health -= hero.attack
            if raider.alive:
                hero.health -= raider.attack
            else:
                raider.health = raider.max_health
                hero.health += 25
            if not hero.alive:
                hero.health = hero.max_health
            checksum = (checksum * 31 + hero.health + raider.health) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
