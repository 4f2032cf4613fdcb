BUTTONS = ["left", "right", "up", "down", "a", "b"]


def next_pose(pose: str, button: str, meter: int) -> str:
    match pose, button:
        case "stand" | "run", "left" | "right":
            return "run"
        case "stand" | "run", "up":
            return "jump"
        case "stand", "down":
            return "crouch"
        case "crouch", "a" if meter >= 20:
            return "uppercut"
        case "jump", "a" | "b":
            return "kick"
        case _, "a":
            return "punch"
        case _:
            return "stand"


def main() -> None:
    seed = 11
    pose = "stand"
    meter = 0
    checksum = 0
    for _ in range(45000):
        seed = (seed * 75 + 74) % 65537
        pose = next_pose(pose, BUTTONS[seed % 6], meter)
        match pose:
            case "punch":
                meter += 1
            case "kick":
                meter += 3
            case "uppercut":
                meter -= 20
            case "run" | "jump":
                checksum += 1
        checksum = (checksum * 31 + meter) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
