class Item:
    def __init__(self, kind: int, weight: int) -> None:
        self.kind = kind
        self.weight = weight


def main() -> None:
    items = [Item(i * 7 % 31, i % 9) for i in range(20)]
    recent: list[int] = []
    seed = 3
    checksum = 0
    for _ in range(8000):
        seed = (seed * 75 + 74) % 65537
        card = seed % 40
        if card in recent:
            checksum += recent.index(card)
            recent.remove(card)
        elif len(recent) == 16:
            recent.pop(0)
        recent.append(card)
        if any(item.kind == card for item in items):
            checksum += 1
        found = next((item for item in items if item.kind > card), None)
        if found is not None:
            checksum += found.weight
        checksum += recent.count(7)
    print(checksum)


if __name__ == "__main__":
    main()
