from collections.abc import Iterator


class Node:
    def __init__(self, sprite: int) -> None:
        self.sprite = sprite
        self.visible = True
        self.children: list[Node] = []

    def draw_order(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            if child.visible:
                yield from child.draw_order()


def build(sprite: int, depth: int) -> Node:
    node = Node(sprite)
    if depth > 0:
        for slot in range(3):
            node.children.append(build(sprite * 3 + slot, depth - 1))
    return node


def main() -> None:
    scene = build(1, 4)
    checksum = 0
    for frame in range(1100):
        blinking = scene.children[frame % 3].children[frame // 3 % 3]
        blinking.visible = not blinking.visible
        for node in scene.draw_order():
            checksum = (checksum * 31 + node.sprite) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
