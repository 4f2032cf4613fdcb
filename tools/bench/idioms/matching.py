from dataclasses import dataclass


@dataclass
class Move:
    dx: int
    dy: int


@dataclass
class Score:
    points: int


@dataclass
class Press:
    button: str


def turn(button: str) -> int:
    match button:
        case "left":
            return 3
        case "right":
            return 1
        case "a" | "b":
            return 2
        case _:
            return 0


def main() -> None:
    buttons = ["left", "right", "a", "b", "up"]
    events: list[Move | Score | Press] = []
    for i in range(120):
        match i % 4:
            case 0 | 1:
                events.append(Move(i % 3, i % 7))
            case 2:
                events.append(Score(i))
            case _:
                events.append(Press(buttons[i % 5]))
    x = y = facing = checksum = 0
    for _ in range(800):
        for event in events:
            match event:
                case Move(0, dy):
                    y = (y + dy) % 240
                case Move(dx, dy):
                    x = (x + dx) % 400
                    y = (y + dy) % 240
                case Score(points) if points > 50:
                    checksum = (checksum + points * facing + x + y) % 1000003
                case Press(button):
                    facing = (facing + turn(button)) % 4
    print(checksum)


if __name__ == "__main__":
    main()
