"""Setting up the Servants challenge."""

from game.content import card_sets, packs, ranks
from game.content.classic import options as game_options
from game.content.classic.card_text import ability_text, goal_text
from game.content.text import say
from game.presentation.portraits import classic
from game.presentation.portraits.portrait import Portrait
from game.rules.classic import figures
from game.rules.classic.cards import Pack
from game.rules.classic.servants.drawing import CARDS_PER_TURN
from game.rules.classic.servants.ending import GROUPS_NEEDED, basic_goal
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes.navigator import Navigator
from scenes.setup.house_rules import Columns, Setting, of_a_classic_turn
from scenes.setup.solo import SoloSetup


class ServantsSetup(SoloSetup):
    mode = "servants"

    def __init__(self, app: Navigator) -> None:
        self._preset = game_options.DEFAULT_PRESET
        super().__init__(app, game_options.presets()[self._preset])

    @property
    def pack(self) -> Pack:
        return self.cards_of(Pack, self.options.pack)

    def as_dealt(self, whole: packs.Pack, sets: tuple[str, ...]) -> Pack:
        assert isinstance(whole, Pack)
        cards = card_sets.only(whole, sets, self.options.rule_cards)
        return game_options.for_a_lone_player(cards, self.options)

    def brief(self) -> str:
        return say(
            "menus.setup.servants.brief",
            groups=basic_goal(self.options.goal_change).amount,
            turns=self.options.turn_limit,
            pile=self.options.pile_limit,
        )

    def illuminati(self) -> list[str]:
        return self.pack.illuminati("player")

    def portrait(self, key: str) -> Portrait:
        changes = figures.before_the_deal(self.pack.cards[key].income, self.options.skim_percent)
        return classic.portrait(self.pack, key, changes=changes)

    def about(self, key: str) -> tuple[str, str]:
        card = self.pack.cards[key]
        if card.goal and card.goal.kind != "chosen":
            goal = say("menus.setup.own_goal", goal=goal_text(card.goal))
        elif self.options.ufos_choose_goal:
            goal = say("menus.setup.chosen_goal")
        else:
            goal = say("menus.setup.no_goal")
        return goal, " ".join(
            ability_text(card, each) for each in card.abilities if not each.needs_rival
        )

    def set_rank(self, rank: int) -> None:
        """A head start never fills the pile."""
        super().set_rank(rank)
        self.change(pile_limit=max(self.options.pile_limit, self.options.head_start + 1))

    def fit_to_pack(self) -> None:
        """A pack without the cultists is played as written."""
        super().fit_to_pack()
        if not all(card in self.pack.cards for card in self.options.cultists):
            self.set_rank(ranks.AS_WRITTEN)

    def _use_preset(self, name: str) -> None:
        preset, self._preset = game_options.presets()[name], name
        self.change(pack=preset.pack, illuminati_counts=preset.illuminati_counts)
        self.use_pack(None)

    def draw_options(self, ui: Widgets, column: Column) -> None:
        presets = {name: name for name in game_options.EDITIONS}
        self.switch(ui, column, "preset", presets, (self._preset, self._use_preset))
        self.switch(ui, column, "illuminati_counts", {"off": False, "on": True})
        self.switch(ui, column, "targeting", {"die": "die", "best": "best"})
        self.switch(ui, column, "ufos_choose_goal", {"off": False, "on": True})
        ui.stepper(
            self.row(ui, column, "starting_groups").inflate(-170, 0),
            "starting_groups",
            self.options.starting_groups,
            game_options.STARTING_GROUPS[-1],
            lambda count: self.change(starting_groups=count),
            (say("menus.setup.option.starting_groups.limit"),) * 2,
        )
        self.draw_house_rules(ui, column, self._house_rules())

    def _house_rules(self) -> Columns:
        above_head_start = range(self.options.head_start + 1, game_options.PILE_LIMITS.stop)
        end = (
            Setting("goal_change", game_options.GOAL_CHANGES, base=GROUPS_NEEDED),
            Setting("turn_limit", game_options.TURN_LIMITS),
            Setting("pile_limit", above_head_start),
        )
        return {"turn": of_a_classic_turn(CARDS_PER_TURN), "end": end}
