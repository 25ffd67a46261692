"""Placing a token, drawing, and dealing with the Plot that turns up."""

from collections.abc import Sequence

from game.content.inwo.card_text import goal_text, sentence
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import hands, tally, tokens
from game.rules.inwo.solitaire import plots
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import SUPPLY, CardChoicePrompt, Desk, Prompt, by_card
from scenes.table.marks import Mark, barred


class TokenPrompt(CardChoicePrompt):
    def __init__(self, desk: Desk) -> None:
        source, survey = desk.decision.card, Survey(desk.view)
        key = "proceeds" if source else "token"
        super().__init__(desk, key, by_card(desk.decision.choices), card=desk.name(source))
        for card in desk.view.active.in_play[1:]:
            self.marks.cards.setdefault(card, barred(desk.why(tokens.room_refusal(survey, card))))
        self.marks.cards[SUPPLY] = Mark(on_grab_chip=lambda: None)


class PlotPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        card, survey = desk.decision.card, Survey(desk.view)
        full = len(hands.counted(survey, 0)) >= hands.plot_limit(survey, 0)
        key = (
            "idle"
            if desk.view.card(card).needs_rival
            else "now"
            if plays.offers_of(desk, card)
            else "later"
        )
        super().__init__(desk, f"plot.{key}", card=desk.name(card))
        self._not_worth_room = full and key == "idle"
        if self._not_worth_room:
            self.instruction = desk.say("solitaire.idle_and_full", card=desk.name(card))
        elif full:
            self.instruction += desk.say("solitaire.hand_full")
        self.subject = card
        self._plays = [] if key == "idle" else plays.play_buttons(self, card)
        self.marks.cards[card] = Mark(halo=theme.GOLD)
        plays.mark_playable(self, ())

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose, card = self.desk.to_choose, self.subject
        discard = self.button("discard", choose(Choice("discard", card)), hotkey="d")
        keep = self.button("keep", choose(Choice("keep", card)), hotkey="k")
        other, main = (keep, discard) if self._not_worth_room else (discard, keep)
        return [*self._plays, [other, main._replace(primary=True)]]


class GoalPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        self._offers, card = desk.decision.offers("adopt"), desk.decision.card
        super().__init__(
            desk, "goal_swap" if self._offers[0].target else "goal_card", card=desk.name(card)
        )
        self.subject = card
        self.marks.cards[card] = Mark(halo=theme.GOLD)

    def _swap(self, offer: Choice) -> Button:
        desk = self.desk
        tip = " ".join(sentence(goal_text(goal)) for goal in desk.view.card(offer.target).goals)
        label = desk.say("solitaire.swap_goal", card=desk.name(offer.target))
        return Button(f"adopt.{offer.target}", label, desk.to_choose(offer), tip)

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose = self.desk.to_choose
        discard = self.button("discard", choose(Choice("discard", self.subject)), hotkey="d")
        if self._offers[0].target:
            return [
                *([self._swap(offer)] for offer in self._offers),
                [discard._replace(primary=True)],
            ]
        return [[discard, self.main_button("adopt", choose(self._offers[0]))]]


def victim_prompt(desk: Desk) -> Prompt:
    plot = desk.decision.card

    def odds(card: str) -> str:
        trial = plots.preview(desk.view, plot, card)
        needed = tally.needed(Survey(trial), trial.current_attack)
        return desk.say("solitaire.tag.risk", chance=desk.director.words.percent(needed))

    prompt = CardChoicePrompt(
        desk, "victim", by_card(desk.decision.choices), None, odds, card=desk.name(plot)
    )
    prompt.marks.cards = {
        card: mark._replace(halo=theme.RED) for card, mark in prompt.marks.cards.items()
    }
    prompt.subject = plot
    if "Disaster" in desk.view.card(plot).tags:
        prompt.instruction += desk.say("solitaire.loses_token")
    return prompt


def discard_prompt(desk: Desk) -> Prompt:
    return CardChoicePrompt(desk, desk.decision.kind, by_card(desk.decision.choices))


class DrawPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        offers = desk.decision.offers("draw")
        deck = offers[0].option if len(offers) == 1 else "either"
        super().__init__(desk, f"draw.{deck}", card=desk.name(desk.decision.card))
        self.subject = desk.decision.card

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk = self.desk
        draws = [
            self.button(f"draw_{offer.option}", desk.to_choose(offer), hotkey=offer.option[0])
            for offer in desk.decision.offers("draw")
        ]
        decline = self.button("no_thanks", desk.to_choose(DONE), hotkey="n")
        return [*([each] for each in draws[1:]), [decline, draws[0]._replace(primary=True)]]
