"""Buttons that play a Plot or use an ability, and the prompt for a card picked to that end."""

from collections.abc import Sequence

from game.content.inwo.card_text import deeds_text, play_text, sentence, when_text
from game.rules.core.decisions import Choice
from game.rules.inwo import playable, windows
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext, closing_action
from scenes.table.marks import Mark

_MOST_SHORTCUTS = 3


def offers_of(context: PromptContext, card: str) -> list[Choice]:
    return [offer for offer in context.decision.offers("play") if offer.card == card]


def why_not(context: PromptContext, card: str) -> str:
    """Why none of a card's plays can be made now; empty if it has none to make."""
    view, printed = context.view, context.view.card(card)
    plays = [
        play for play in printed.plays if not (play.automatic or (play.needs_rival and view.solo))
    ]
    if not plays:
        return context.say("rules.why.needs_rival") if printed.needs_rival and view.solo else ""
    survey, window = Survey(view), windows.of_decision(view, context.decision)
    reasons = [playable.refusal(survey, window, card, play) for play in plays]
    if timely := [reason for reason in reasons if reason and reason.code != "not_now"]:
        return context.why(timely[0])
    return context.say("inwo_table.only_when", when=when_text(plays[0]))


def why_idle(context: PromptContext, card: str) -> str:
    """What to say of a held card that cannot be played."""
    printed = context.view.card(card)
    sort = "goal" if printed.goals and printed.kind != "illuminati" else printed.kind
    return (
        why_not(context, card)
        or context.say_if_any(f"prompts.held_card.{sort}")
        or context.say("inwo_table.works_alone")
    )


def _tip(context: PromptContext, offer: Choice) -> str:
    return play_text(
        context.view.card(offer.card), windows.play_of(context.view, offer), solo=context.view.solo
    )


def _deeds(context: PromptContext, offer: Choice) -> str:
    return sentence(
        deeds_text(
            context.view.card(offer.card),
            windows.play_of(context.view, offer),
            solo=context.view.solo,
        )
    )


def play_buttons(prompt: Prompt, card: str) -> list[list[Button]]:
    """A button for each way to play a card now, or a grey one that says why there is none."""
    context = prompt.context
    offers, is_plot = offers_of(context, card), context.view.card(card).kind == "plot"
    label, hotkey = (
        context.say(f"inwo_table.{'play' if is_plot else 'use'}"),
        "p" if is_plot else "u",
    )
    if len(offers) == 1:
        ends_turn = windows.play_of(context.view, offers[0]).when == ("end",)
        action = closing_action(prompt, offers[0]) if ends_turn else context.to_choose(*offers)
        return [[Button("play", label, action, _tip(context, offers[0]), hotkey)]]
    if offers:
        return [
            [
                Button(
                    f"play.{offer.option}",
                    _deeds(context, offer),
                    context.to_choose(offer),
                    _tip(context, offer),
                )
            ]
            for offer in offers
        ]
    why = why_not(context, card)
    return [[Button("play", label, None, why)]] if why else []


def shortcuts(prompt: Prompt, offers: Sequence[Choice]) -> list[list[Button]]:
    """A button for each of the first few cards that could be played. The others are lit."""
    context, rows = prompt.context, []
    by_name = {context.name(offer.card): offer.card for offer in reversed(offers)}
    for card in list(reversed(by_name.values()))[:_MOST_SHORTCUTS]:
        first, *others = offers_of(context, card)
        action = context.to_show(PlayPrompt, prompt, card) if others else context.to_choose(first)
        verb = "play_card" if context.view.card(card).kind == "plot" else "use_card"
        if verb == "use_card" and windows.play_of(context.view, first).kinds == {"privilege"}:
            verb = "claim_privilege"
        label = context.say(f"prompts.{verb}", card=context.name(card))
        rows.append([Button(f"play.{card}", label, action, _tip(context, first))])
    return rows


def mark_playable(prompt: Prompt, lit_up: Sequence[Choice] | None = None) -> None:
    """Let every Plot in hand be picked, and any other card that can be used and has no mark yet."""
    context = prompt.context
    offers = context.decision.offers("play")
    bright = {offer.card for offer in (offers if lit_up is None else lit_up)}
    for card in (*context.player.plots, *(offer.card for offer in offers)):
        mark = prompt.marks.cards.get(card, Mark())
        if not mark.action and card != prompt.subject:
            select = context.to_show(PlayPrompt, prompt, card)
            halo = theme.GREEN if card in bright else mark.halo
            prompt.marks.cards[card] = Mark(select, halo, mark.tag)


class PlayPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, card: str) -> None:
        context = parent.context
        super().__init__(context, "special", parent, card=context.name(card))
        self.subject = card
        self._plays = play_buttons(self, card)
        if not offers_of(context, card):
            self.instruction = why_idle(context, card)
        self.marks.cards[card] = Mark(self.back, theme.GOLD)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [*self._plays, [self.back_button()]]
