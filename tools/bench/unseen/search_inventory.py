LOOT = ["wood", "stone", "iron", "rope", "herb", "flask", "coal", "hide", "bone", "gem", "cloth", "wax"]
RECIPES = [("wood", "stone"), ("herb", "flask"), ("iron", "coal"), ("hide", "rope"), ("cloth", "wax")]
BAG_SIZE = 8


def craft(bag: list[str]) -> int:
    for number, (first, second) in enumerate(RECIPES, start=1):
        if first in bag and second in bag:
            bag.remove(first)
            bag.remove(second)
            return number
    return 0


def main() -> None:
    bag: list[str] = []
    seed = 5
    checksum = 0
    for _ in range(10000):
        seed = (seed * 75 + 74) % 65537
        item = LOOT[seed % len(LOOT)]
        if item in bag:
            checksum += bag.index(item)
        else:
            if len(bag) == BAG_SIZE:
                bag.pop(0)
            bag.append(item)
        checksum = (checksum * 31 + craft(bag)) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
