"""What the plays that last come to, worked out once for as long as they stay the same."""

from game.rules.inwo.cards import Pack
from game.rules.inwo.state_parts import Lasting


class LastingPlays:
    """It spares most rules a look at each play, or a survey."""

    def __init__(self, plays: tuple[Lasting, ...], pack: Pack) -> None:
        self.plays = plays
        # The kinds of their effects, and for how long they last.
        self.kinds: set[str] = set()
        self.durations: set[str] = set()
        # The cards that made them, the names of those, and the cards that they are on.
        self.sources: set[str] = set()
        self.names: set[str] = set()
        self.cards: set[str] = set()
        # The cards that they paralyze (N19.2).
        self.paralyzed: tuple[str, ...] = ()
        # The sources that a seat other than their player's may have a play of.
        self.lent: list[str] = []
        # The first two that serve one seat, of a Plot of which a player may have only one.
        self.two_copies: list[Lasting] = []
        # The plays that end when some condition fails (N7.6).
        self.conditional: list[Lasting] = []
        # Whether those conditions go only by traits, and by where the cards in play lie.
        self.steady = True
        singles: dict[tuple[int, str], Lasting] = {}
        for each in plays:
            source, cards = each.at.source, each.at.cards
            card = pack.cards[source]
            play = card.plays[each.play]
            self.kinds |= play.kinds
            self.durations.add(play.lasts)
            self.sources.add(source)
            self.names.add(card.name)
            self.cards.update(cards)
            if "paralyze" in play.kinds:
                self.paralyzed += cards
            if card.one_per == "player" and card.kind == "plot" and not self.two_copies:
                earlier = singles.setdefault((each.at.seat, card.name), each)
                self.two_copies = [] if earlier is each else [earlier, each]
            if card.is_communal or card.grants:
                self.lent.append(source)
            if play.holds or each.partner or (cards and card.kind == "group") or play.keeps_plot:
                self.conditional.append(each)
                self.steady = self.steady and play.holds_steadily
        self.any_freeze = "freeze" in self.kinds
        # Whether a card may have a token that it cannot spend.
        self.hampering = self.any_freeze or bool(self.paralyzed)
