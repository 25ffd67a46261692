"""Buttons that play a Plot or use an ability."""

from game.content.inwo.card_text import deeds_text, play_text, sentence, when_text
from game.gate.inwo import saved_tokens
from game.rules.core.decisions import Choice
from game.rules.inwo import playable, windows
from game.rules.inwo.survey import Survey
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext, Rows, closing_action
from scenes.table.prompts.pricing import slack_warning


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


def tip(context: PromptContext, offer: Choice) -> str:
    view = context.view
    return play_text(view.card(offer.card), windows.play_of(view, offer), solo=view.solo)


def _deeds(context: PromptContext, offer: Choice) -> str:
    view = context.view
    return sentence(deeds_text(view.card(offer.card), windows.play_of(view, offer), solo=view.solo))


def _with_slack_told(context: PromptContext, offer: Choice, button: Button) -> Button:
    """Where there is one way to pay, no later question would tell of it."""
    view, prices = context.view, windows.play_of(context.view, offer).prices
    if len(prices) != 1 or not saved_tokens.with_slack(view, [context.player.illuminati]):
        return button
    at = playable.viewpoint(Survey(view), windows.of_decision(view, context.decision), offer.card)
    slack = saved_tokens.slack_due(view, prices[0], at)
    if not slack:
        return button
    warning = slack_warning(len(slack), saved_tokens.setback(view, slack))
    label = context.say("inwo_table.slack_price", price=button.label)
    return button._replace(label=label, tip=f"{button.tip} {warning}")


def to_play(prompt: Prompt, offer: Choice) -> Action:
    ends_turn = windows.play_of(prompt.context.view, offer).when == ("end",)
    return closing_action(prompt, offer) if ends_turn else prompt.context.to_choose(offer)


def play_buttons(prompt: Prompt, card: str) -> Rows:
    """A button for each way to play a card now, or a grey one that says why there is none."""
    context = prompt.context
    offers, is_plot = offers_of(context, card), context.view.card(card).kind == "plot"
    label = context.say("inwo_table.play" if is_plot else "inwo_table.use")
    hotkey = "p" if is_plot else "u"
    if len(offers) == 1:
        action = to_play(prompt, offers[0])
        button = Button("play", label, action, tip(context, offers[0]), hotkey)
        return [[_with_slack_told(context, offers[0], button)]]
    rows = []
    for offer in offers:
        key, play = f"play.{offer.option}", context.to_choose(offer)
        button = Button(key, _deeds(context, offer), play, tip(context, offer))
        rows.append([_with_slack_told(context, offer, button)])
    if not offers and (why := why_not(context, card)):
        rows.append([Button("play", label, None, why)])
    return rows
