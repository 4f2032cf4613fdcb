from enum import Enum, auto


class State(Enum):
    IDLE = auto()
    PATROL = auto()
    CHASE = auto()
    ATTACK = auto()


class Guard:
    def __init__(self, x: int) -> None:
        self.x = x
        self.state = State.IDLE
        self.timer = x % 20

    def update(self, player_x: int) -> None:
        distance = abs(player_x - self.x)
        self.timer -= 1
        if self.state in (State.IDLE, State.PATROL) and distance < 40:
            self.state = State.CHASE
        elif self.state is State.IDLE:
            if self.timer <= 0:
                self.state = State.PATROL
                self.timer = 30
        elif self.state is State.PATROL:
            self.x = (self.x + 1) % 400
            if self.timer <= 0:
                self.state = State.IDLE
                self.timer = 15
        elif self.state is State.CHASE:
            self.x += 2 if player_x > self.x else -2
            if distance < 8:
                self.state = State.ATTACK
                self.timer = 6
            elif distance > 60:
                self.state = State.IDLE
                self.timer = 10
        elif self.timer <= 0:
            self.state = State.CHASE


def main() -> None:
    guards = [Guard(i * 10) for i in range(40)]
    checksum = 0
    for frame in range(1200):
        player_x = frame * 5 % 400
        for guard in guards:
            guard.update(player_x)
            checksum = (checksum * 31 + guard.state.value) % 1000003
    print(checksum)


if __name__ == "__main__":
    main()
