"""Cards that are shown together."""

from game_py.views.card import Card
from game_py.views.damage import Area, Damage
from game_py.views.deck import HEADROOM, Deck
from playdate_stubs.toolbox.controls import Controls
from playdate_stubs.toolbox.tasks import Runner, Task


class Spread:
    def __init__(self, deck: Deck, controls: Controls, damage: Damage) -> None:
        self.deck = deck
        self.cards: list[Card] = []
        self.movements = Runner()
        self._controls = controls
        self._damage = damage

    def add(self, face: int, x: int, y: int) -> Card:
        card = Card(self.deck, face, x, y, self._controls, self._damage)
        self.cards.append(card)
        return card

    def flip(self, place: int, is_up: bool, delay: int = 0) -> None:
        card = self.cards[place]
        self.move(card, card.flip(is_up, delay))

    def move(self, card: Card, movement: Task[None]) -> None:
        card.is_moving = True
        self.movements.start(movement)

    def paint(self, area: Area) -> None:
        """Cards away from their place pass over the others."""
        size = self.deck.size
        left = area.left - size.width
        top = area.top - size.height - HEADROOM
        right = area.right
        bottom = area.bottom + HEADROOM
        lifted: list[Card] = []
        for card in self.cards:
            if left < card.x < right and top < card.y < bottom:
                if card.y == card.home_y:
                    card.draw()
                else:
                    lifted.append(card)
        for card in lifted:
            card.draw()
