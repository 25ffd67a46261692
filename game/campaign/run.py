"""One run: its map, the games played so far, and what they have won."""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.campaign import start as starts
from game.campaign.plan import RewardKind, added, plan
from game.campaign.route_map import Stop, draw_map
from game.campaign.start import Start
from game.campaign.stock import stock
from game.campaign.visits import GameResult, Reward, Visit
from game.content import modes, packs
from game.content.modes import Setup
from game.rules.classic.cards import Pack
from game.rules.core.chance import MAX_SEED, Stream

Phase = Literal["route", "game", "reward", "won", "lost", "abandoned"]
# What is offered where there is none of the kind that the plan asks for.
_INSTEAD: tuple[RewardKind, ...] = ("perk", "special", "group")


class OutOfTurnError(Exception):
    """The run is not waiting for that. Nothing has changed."""


@dataclass
class Run:
    """Plain data that holds its own map, so that new cards leave it as it was."""

    start: Start
    illuminati: str
    stops: tuple[Stop, ...]
    losses_allowed: int
    # Each with its build.
    perks_in_stock: dict[str, str]
    specials_in_stock: tuple[str, ...]
    visits: list[Visit] = field(default_factory=list)
    # The number of the stop that has been chosen, until its game has ended.
    playing: int | None = None
    # Those on offer.
    rewards: tuple[Reward, ...] = ()
    abandoned: bool = False
    # Tells it from another run of the same code.
    identity: str = ""

    @staticmethod
    def begin(start: Start, identity: str = "") -> "Run":
        """Raises BadInputError if the pack has gone, or lacks what a stop needs."""
        pack, chance = packs.of_game(Pack, start.pack), Stream(start.seed)
        cards = stock(pack, start.unlocked)
        stops = draw_map(cards, chance)
        dealt = modes.set_up("servants", {"pack": start.pack}).pack.illuminati("player")
        illuminati = start.illuminati or chance.pick(dealt)
        specials = tuple(name for name in plan().specials if name in pack.cards)
        run = Run(start, illuminati, stops, plan().losses, cards.perks, specials, identity=identity)
        run.setup_of_stop(stops[-1])
        return run

    @property
    def code(self) -> str:
        return starts.encode(self.start)

    @property
    def phase(self) -> Phase:
        if self.abandoned:
            return "abandoned"
        if self.losses_left <= 0:
            return "lost"
        if any(each.result.won and self.stops[each.stop].is_last for each in self.visits):
            return "won"
        if self.playing is not None:
            return "game"
        return "reward" if self.rewards else "route"

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost", "abandoned")

    @property
    def score(self) -> int:
        return sum(each.result.score for each in self.visits)

    @property
    def losses_left(self) -> int:
        """The run ends when there are none."""
        return self.losses_allowed - sum(not each.result.won for each in self.visits)

    # The map.

    @property
    def legs(self) -> list[list[Stop]]:
        count = self.stops[-1].leg + 1
        return [[stop for stop in self.stops if stop.leg == leg] for leg in range(count)]

    @property
    def current_stop(self) -> Stop | None:
        """The one that is being played, or else the last that was."""
        if self.playing is not None:
            return self.stops[self.playing]
        return self.stops[self.visits[-1].stop] if self.visits else None

    @property
    def open_stops(self) -> list[Stop]:
        """Those that may be chosen now. A loss leads on too, except from the last stop."""
        if self.phase != "route":
            return []
        here = self.current_stop
        if here is None:
            return self.legs[0]
        return [self.stops[number] for number in here.roads] or [here]

    def choose_stop(self, number: int) -> None:
        if number not in (stop.number for stop in self.open_stops):
            raise OutOfTurnError(f"no road leads to stop {number}")
        self.playing = number

    # A stop's game.

    def setup_of_stop(self, stop: Stop) -> Setup:
        """With all that the run holds now. Raises BadInputError if the pack has lost a card."""
        cards = {
            "twists": stop.twists,
            "cultists": stop.cultists,
            "perks": self.perks,
            "retinue": self.retinue,
            "specials": self.specials,
        }
        listed = {option: ",".join(names) for option, names in cards.items() if names}
        own = {"pack": self.start.pack, "illuminati": self.illuminati}
        options = added(stop.options, plan().handicap(self.illuminati))
        for _ in self.retinue:
            options = added(options, plan().retinue_adds)
        return modes.set_up("servants", options | own | listed)

    def seed_of_stop(self, stop: Stop) -> int:
        """A second try is another deal."""
        tries = sum(each.stop == stop.number for each in self.visits)
        return (stop.seed + tries) % (MAX_SEED + 1)

    @property
    def game_identity(self) -> str:
        """Of the game that is being played, or will be next. No other game's result counts."""
        return f"{self.identity}-{len(self.visits)}"

    def record_result(self, result: GameResult) -> None:
        if self.phase != "game" or self.playing is None:
            raise OutOfTurnError("no game is being played")
        self.visits.append(Visit(self.playing, result))
        self.playing = None
        self.rewards = self._offer()

    def abandon(self) -> None:
        if not self.is_over:
            self.abandoned, self.playing, self.rewards = True, None, ()

    # What it has won.

    @property
    def retinue(self) -> tuple[str, ...]:
        return self._taken("group")

    @property
    def perks(self) -> tuple[str, ...]:
        return (*self.start.perks, *self._taken("perk"))

    @property
    def specials(self) -> tuple[str, ...]:
        return self._taken("special")

    def _taken(self, kind: RewardKind) -> tuple[str, ...]:
        return tuple(r.card for visit in self.visits for r in visit.taken if r.kind == kind)

    @property
    def picks_left(self) -> int:
        """For the game that has just been won."""
        if not self.visits or not self.visits[-1].result.won or self.is_over:
            return 0
        visit = self.visits[-1]
        return self.stops[visit.stop].picks - len(visit.taken)

    def choose_reward(self, reward: Reward) -> None:
        if reward not in self.rewards:
            raise OutOfTurnError(f"{reward.card} is not on offer")
        visit = self.visits[-1]
        self.visits[-1] = replace(visit, taken=(*visit.taken, reward))
        self.rewards = self._offer()

    def _offer(self) -> tuple[Reward, ...]:
        if not self.picks_left:
            return ()
        candidates, offer = self.candidates(), []
        for wanted in plan().offer:
            if kind := next((each for each in (wanted, *_INSTEAD) if candidates[each]), None):
                offer.append(Reward(kind, candidates[kind].pop(0)))
        return tuple(offer)

    def candidates(self) -> dict[RewardKind, list[str]]:
        """After the latest game: of each kind, in the order in which they would be offered."""
        visit = self.visits[-1]
        stop = self.stops[visit.stop]
        # Apart from the game's own chance, and afresh for each pick.
        chance = Stream(MAX_SEED ^ stop.seed ^ len(visit.taken))
        perks, specials = list(self.perks_in_stock), list(self.specials_in_stock)
        chance.shuffle(perks)
        chance.shuffle(specials)
        if chance.below(100) < plan().kindred_percent:
            builds = {self.perks_in_stock.get(perk) for perk in self.perks} - {""}
            perks.sort(key=lambda perk: self.perks_in_stock[perk] not in builds)
        groups = [
            group.card
            for group in visit.result.groups
            if stop.group_power is None or group.power <= stop.group_power
            if "," not in group.card  # which would split it in the option `retinue`
        ]
        has_room = len(self.retinue) < plan().most_retinue
        return {
            "group": [card for card in groups if has_room and card not in self.retinue],
            "perk": [card for card in perks if card not in self.perks],
            "special": [card for card in specials if card not in self.specials],
        }
