"""Questions that are answered with a card, or with one of a few words."""

from collections.abc import Sequence

from game.content.inwo.play_text import play_text
from game.content.text import say
from game.gate.inwo import suggestions
from game.rules.core.decisions import CANCEL, Choice
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.gallery import GalleryScene
from scenes.name_list import NameListScene
from scenes.table.hotseat.prompts import in_pairs
from scenes.table.inwo.prompts.base import CardChoicePrompt, PromptContext, Rows, by_card
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.inwo.prompts.selection import CardPrompt
from scenes.table.marks import Mark

_SHORT_LIST = 4


class PickCardPrompt(CardChoicePrompt):
    """The choices that name no card are buttons."""

    def __init__(self, context: PromptContext) -> None:
        decision = context.decision
        key, card, who = (
            f"choose.{decision.kind}",
            context.name(decision.card),
            context.who(context.seat),
        )
        super().__init__(context, key, by_card(decision.choices), card=card, who=who)
        self.subject = decision.card

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        others = (each for each in context.decision.choices if not each.card and each != CANCEL)
        return [
            *([self.button(each.verb, context.to_choose(each))] for each in others),
            *super().buttons(),
        ]


class NamePlotPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "choose.name_plot", card=context.name(context.decision.card))
        self.subject = context.decision.card

    def opened(self) -> None:
        self._list_names()

    def make_rows(self) -> Rows:
        return [[self.button("name_plot", self._list_names)._replace(primary=True)]]

    def _list_names(self) -> None:
        context, heading = self.context, (self.title, self.instruction)
        picks = {each.option: context.to_choose(each) for each in context.decision.offers("pick")}
        context.stage.push(NameListScene(context.stage, heading, picks))


class FirstPuppetPrompt(SeatedPrompt):
    """The best few are laid out first, large enough to read."""

    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "choose.lead")
        self._offers = by_card(context.decision.choices)
        self._ranked = suggestions.best_first(context.view, list(self._offers))

    def opened(self) -> None:
        self._lay_out(self._ranked[:_SHORT_LIST])

    def _lay_out(self, cards: list[str]) -> None:
        context, stage, others = self.context, self.context.stage, None
        if len(cards) < len(self._ranked):
            others = self.button("all_leads", self._lay_out_all, amount=len(self._ranked))
        portraits = {card: context.portrait(card) for card in cards}
        tags = {cards[0]: (say("inwo_table.tag.recommended"), theme.GOLD)}
        heading = (self.title, self.instruction)
        stage.push(GalleryScene(stage, heading, portraits, self._pick, None, tags, others))

    def _lay_out_all(self) -> None:
        self.context.stage.scene.back()
        self._lay_out(self._ranked)

    def _pick(self, card: str) -> None:
        self.context.choose(self._offers[card])

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_cards", self.opened)]]


class IlluminatiPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "illuminati")

    def _browse(self) -> None:
        context = self.context
        names = [each.option for each in context.decision.choices]
        heading = (self.title, say("inwo.illuminati_note"))
        context.browse(heading, names, lambda name: context.choose(Choice("pick", option=name)))

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_illuminati", self._browse)]]


class WordPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        decision = context.decision
        super().__init__(context, f"choose.{decision.kind}", card=context.name(decision.card))
        self.subject = decision.card

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        return [
            [
                Button(
                    f"option.{word}",
                    context.say_if_any(f"inwo.option.{word}") or word,
                    context.to_choose(each),
                )
            ]
            for each in context.decision.choices
            if (word := each.option or each.verb)
        ]


class LimitPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, context.decision.kind)
        cards = [offer.card for offer in context.decision.offers("discard")]
        for card in cards:
            self.marks.cards[card] = Mark(context.to_show(_ExcessPrompt, self, card), theme.RED)
        self.marks.focus_first(cards)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.deal_button()]] if self.context.decision.offers("deal") else []


class _ExcessPrompt(CardPrompt):
    def __init__(self, home: SeatedPrompt, card: str) -> None:
        super().__init__(home, card)
        self.instruction = say("inwo.excess", card=self.context.name(card))
        self.marks.cards = home.marks.cards | {card: self.marks.cards[card]}

    def buttons(self) -> Sequence[Sequence[Button]]:
        discard = self.context.to_choose(Choice("discard", self.subject))
        return [*super().buttons(), [self.main_button("discard", discard, "d")]]


class PlayNowPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        decision = context.decision
        super().__init__(context, decision.kind, card=context.name(decision.card))
        self.subject = decision.card

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        refusal, *plays = context.decision.choices
        card = context.view.card(self.subject)
        rows = [
            [
                Button(
                    f"play.{offer.option}",
                    say("inwo_table.play") + (f" ({offer.option})" if len(plays) > 1 else ""),
                    context.to_choose(offer),
                    play_text(card, card.plays[int(offer.option) - 1]),
                )
            ]
            for offer in plays
        ]
        return [*rows, [self.button(refusal.verb, context.to_choose(refusal))]]


class HandlePrompt(SeatedPrompt):
    """The rarer things that can be done with a card of one's own."""

    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "handle", card=context.name(context.decision.card))
        self.subject, self._depth = context.decision.card, 0
        self._burials = context.decision.offers("bury")
        self.marks.cards[self.subject] = Mark(self.back, theme.GOLD)

    def _set_depth(self, depth: int) -> None:
        self._depth = depth % len(self._burials)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        if not self._burials:
            return
        left, right = split(column.bottom(32), 1.3, 1)
        place = {len(self._burials) - 1: "bottom", 0: "top"}.get(self._depth, "under")
        label = say(f"inwo.depth.{place}", amount=self._depth)
        ui.cycler(left, "depth", label, lambda step: self._set_depth(self._depth + step))
        ui.button(right, self.button("bury", self.context.to_choose(self._burials[self._depth])))

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, who = self.context, self.context.who
        buttons = [
            self.button(
                each.verb, context.to_choose(each), who=who(int(each.option or 0))
            )._replace(key=f"{each.verb}{each.option}")
            for each in context.decision.choices
            if each.verb not in ("bury", "cancel")
        ]
        return in_pairs([*buttons, self.back_button()])
