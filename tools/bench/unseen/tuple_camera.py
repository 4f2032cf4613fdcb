Point = tuple[int, int]

TILE = 16


class Camera:
    def __init__(self) -> None:
        self.x = 0
        self.y = 0

    def to_screen(self, x: int, y: int) -> Point | None:
        screen_x, screen_y = x - self.x, y - self.y
        if 0 <= screen_x < 400 and 0 <= screen_y < 240:
            return screen_x, screen_y
        return None


class Sprite:
    def __init__(self, col: int, row: int) -> None:
        self.col = col
        self.row = row

    def world_position(self) -> Point:
        return (self.col - self.row) * TILE, (self.col + self.row) * TILE // 2


def pan(frame: int) -> Point:
    return frame * 3 % 300 - 350, frame * 2 % 200


def main() -> None:
    sprites = [Sprite(i * 7 % 30, i * 11 % 29) for i in range(80)]
    camera = Camera()
    checksum = 0
    for frame in range(500):
        camera.x, camera.y = pan(frame)
        for sprite in sprites:
            x, y = sprite.world_position()
            spot = camera.to_screen(x, y)
            if spot is not None:
                screen_x, screen_y = spot
                checksum = (checksum * 31 + screen_x + screen_y * 400) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
