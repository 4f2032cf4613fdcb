def roll(seed: int, sides: int) -> tuple[int, int]:
    seed = (seed * 75 + 74) % 65537
    return seed, seed % sides + 1


def strike(seed: int, armor: int) -> tuple[int, int, bool]:
    seed, to_hit = roll(seed, 20)
    if to_hit < armor:
        return seed, 0, False
    seed, damage = roll(seed, 8)
    if to_hit == 20:
        return seed, damage * 2, True
    return seed, damage, False


def split_coins(copper: int) -> tuple[int, int, int]:
    silver, copper = divmod(copper, 10)
    gold, silver = divmod(silver, 10)
    return gold, silver, copper


def main() -> None:
    seed = 3
    checksum = 0
    for fight in range(3000):
        health = 30
        bounty = 0
        while health > 0:
            seed, damage, critical = strike(seed, 6 + fight % 8)
            health -= damage
            bounty += 50 if critical else 7
        gold, silver, copper = split_coins(bounty)
        checksum = (checksum * 31 + gold * 5 + silver * 3 + copper) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
