from dataclasses import dataclass


@dataclass
class Creep:
    x: int
    y: int
    health: int
    flying: bool


@dataclass
class Tower:
    x: int
    y: int

    def pick_target(self, creeps: list[Creep]) -> Creep | None:
        if not any(abs(creep.x - self.x) < 12 for creep in creeps):
            return None
        flyer = next((creep for creep in creeps if creep.flying and creep.health < 15), None)
        if flyer is not None:
            return flyer
        return min(creeps, key=lambda creep: (creep.x - self.x) ** 2 + (creep.y - self.y) ** 2)


def main() -> None:
    creeps = [Creep(i * 47 % 400, i * 29 % 240, 20 + i, i % 5 == 0) for i in range(24)]
    towers = [Tower(25 + i * 50, 60 + i % 2 * 120) for i in range(8)]
    checksum = 0
    for _ in range(450):
        for creep in creeps:
            creep.x = (creep.x + 3) % 400
        for tower in towers:
            target = tower.pick_target(creeps)
            if target is None:
                continue
            target.health -= 4
            if target.health <= 0:
                target.x = 0
                target.health = 40
            checksum = (checksum * 31 + target.y + target.health) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
