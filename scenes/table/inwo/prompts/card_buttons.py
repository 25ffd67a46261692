"""The buttons of a selected card, which is the prompt's subject."""

from collections.abc import Callable
from functools import partial

from game.content.text import say
from game.rules.core import branches
from game.rules.core.decisions import Choice, Reason
from game.rules.core.structure import Arrow
from game.rules.core.verbs import Verb
from game.rules.inwo import moving, relief, tokens, vacancies
from game.rules.inwo.rivals import main_phase
from game.rules.inwo.rivals.beginning import HIDDEN, takeover_refusal
from game.rules.inwo.solitaire import closing
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.inwo.prompts import plays, targeting
from scenes.table.inwo.prompts.base import (
    CardChoicePrompt,
    Prompt,
    PromptContext,
    Rows,
    closing_action,
)
from scenes.table.marks import Mark, Slot, barred, lit
from scenes.table.prompts.placing import MovePrompt


def rows(prompt: Prompt) -> Rows:
    context, card = prompt.context, prompt.subject
    usable = context.view.card(card).kind == "plot" or card in context.player.in_play
    found = plays.play_buttons(prompt, card) if usable or plays.offers_of(context, card) else []
    found += [
        _entrances(prompt),
        [*_remedies(prompt), *_links(prompt)],
        [*_shifts(prompt), *_moves(prompt), *_destruction(prompt)],
        [prompt.back_button(), *_disposals(prompt)],
    ]
    return [row for row in found if row]


def explains_itself(context: PromptContext) -> bool:
    """In a lone player's turn, what a card cannot do is shown too, with the reason."""
    return context.view.solo and context.decision.kind == "turn"


def offers_by_target(context: PromptContext, verb: Verb, card: str) -> dict[str, Choice]:
    return {offer.target: offer for offer in context.decision.offers(verb) if offer.card == card}


def hosts(context: PromptContext, card: str) -> dict[str, Choice]:
    return {host: offer for host, offer in offers_by_target(context, "link", card).items() if host}


def _offered(prompt: Prompt, verb: Verb) -> list[Choice]:
    return [each for each in prompt.context.decision.offers(verb) if each.card == prompt.subject]


def _plain(prompt: Prompt, verb: Verb) -> list[Button]:
    return [prompt.button(verb, prompt.context.to_choose(each)) for each in _offered(prompt, verb)]


def _entrances(prompt: Prompt) -> list[Button]:
    context, view, card, found = prompt.context, prompt.context.view, prompt.subject, []
    for offer in (*_offered(prompt, "bring_out"), *_offered(prompt, "take_over")):
        name, hotkey = (
            "stash" if offer.option == HIDDEN else offer.verb,
            "" if offer.option else "t",
        )
        found.append(prompt.button(name, context.to_choose(offer), hotkey=hotkey))
    if found or view.solo or card not in (*context.player.waiting, *view.uncontrolled):
        return found
    refusal = takeover_refusal(Survey(view), card, context.seat)
    if context.decision.kind == "turn" and view.card(card).kind == "resource":
        if refusal := refusal or main_phase.once_a_turn_refusal(view, "brought_out"):
            found.append(prompt.button("bring_out", prompt.back, refusal))
    elif context.decision.kind == "takeover" and refusal:
        found.append(prompt.button("take_over", prompt.back, refusal))
    return found


def _remedies(prompt: Prompt) -> list[Button]:
    context, card, found = prompt.context, prompt.subject, _plain(prompt, "cure")
    if card in context.view.devastated:
        offer, due = Choice("relief", card), relief.due(context.view, card)
        refusal = relief.refusal(Survey(context.view), card, context.seat)
        if refusal or context.decision.allows(offer):
            found.append(
                prompt.button("relief", context.to_choose(offer), refusal, "r", amount=due)
            )
    return found


def _links(prompt: Prompt) -> list[Button]:
    context, card, found = prompt.context, prompt.subject, []
    if offers := hosts(context, card):
        pick = _to_pick_receiver(prompt, "link_to", offers, lambda _: Reason("no_such_link"))
        found.append(prompt.button("link", pick, hotkey="i"))
    if unlink := offers_by_target(context, "link", card).get(""):
        found.append(prompt.button("unlink", context.to_choose(unlink)))
    linkable = not found and explains_itself(context) and context.view.card(card).link
    if linkable and (refusal := moving.link_refusal(Survey(context.view), card)):
        found.append(prompt.button("link", prompt.back, refusal))
    return found


def _shifts(prompt: Prompt) -> list[Button]:
    context, card = prompt.context, prompt.subject
    if not (explains_itself(context) and card in context.player.structure):
        return []
    offers, refusal = offers_by_target(context, "shift", card), None
    refusal_for = partial(closing.shift_refusal, Survey(context.view), card)
    if not offers:
        refusal = refusal_for(card)
        if not refusal or refusal.code == "one_step" or context.decision.offers("face"):
            refusal = _nowhere_for_a_token(context)
    pick = _to_pick_receiver(prompt, "shift_to", offers, refusal_for)
    return [prompt.button("shift", pick, refusal, "t")]


def _nowhere_for_a_token(context: PromptContext) -> Reason:
    return Reason("copy_first") if context.decision.offers("face") else Reason("no_room_for_token")


def _moves(prompt: Prompt) -> list[Button]:
    context, card, refusal = prompt.context, prompt.subject, None
    if explains_itself(context) and card in context.player.structure:
        refusal = moving.move_refusal(context.view, card)
    if not (refusal or _offered(prompt, "move")):
        return []
    move = context.to_show(MovePrompt, prompt, card, move_slots)
    return [prompt.button("move", move, refusal, "m")]


def move_slots(prompt: Prompt, card: str) -> list[Slot]:
    context, move = prompt.context, Choice("move", card)
    is_free = context.decision.kind == "rearrange"
    return context.slots(
        card,
        (moving.destinations if is_free else moving.affordable)(context.view, card),
        lambda arrow: context.to_choose(move, branches.placement(card, arrow)),
    )


def takeover_slots(prompt: Prompt) -> list[Slot]:
    """The rules ask for the space only once the rivals have let the takeover pass."""
    context, card, offers = prompt.context, prompt.subject, _offered(prompt, "take_over")
    if not offers or context.view.card(card).kind != "group":
        return []

    def take_over(arrow: Arrow) -> None:
        if context.choose(offers[0]):
            context.hot_seat.settling.give_ahead(context.seat, branches.placement(card, arrow))

    arrows = vacancies.open_arrows(context.view, context.seat, card)
    return context.slots(card, arrows, lambda arrow: partial(take_over, arrow))


def _destruction(prompt: Prompt) -> list[Button]:
    context, view, card = prompt.context, prompt.context.view, prompt.subject
    aim = context.to_show(targeting.PickTargetPrompt, context, prompt, "destroy", card)
    if _offered(prompt, "lead") or any(o.option == "destroy" for o in _offered(prompt, "attack")):
        return [prompt.button("destroy", aim, hotkey="d")]
    if not (explains_itself(context) and card in context.player.structure):
        return []
    idle = "nothing_to_destroy" if view.turn.phase == "main" else "main_phase_only"
    return [
        prompt.button("destroy", aim, Reason(idle if card in view.tokens else "no_token", card))
    ]


def _disposals(prompt: Prompt) -> list[Button]:
    context, card = prompt.context, prompt.subject
    if explains_itself(context) and card in context.player.plots:
        if not context.view.options.trading or context.view.options.tokens_lapse:
            return []
        offers = offers_by_target(context, "trade", card)
        if offers and not plays.offers_of(context, card):  # every Group that is lit is for that
            return []
        refusal_for = partial(tokens.room_refusal, Survey(context.view))
        pick = _to_pick_receiver(prompt, "trade_to", offers, refusal_for)
        return [
            prompt.button("trade", pick, None if offers else _nowhere_for_a_token(context), "t")
        ]
    found = _plain(prompt, "handle")
    if card in context.player.in_play:
        return [each._replace(label=say("inwo.drop_token")) for each in found]
    return found


def _to_pick_receiver(
    parent: Prompt, key: str, offers: dict[str, Choice], refusal_for: Callable[[str], Reason | None]
) -> Action:
    """Asks which Group gets the token, or the link."""
    context, card = parent.context, parent.subject

    def ask() -> None:
        prompt = CardChoicePrompt(context, key, offers, parent, card=context.name(card))
        prompt.subject, prompt.selection, marks = card, True, prompt.marks.cards
        for group in context.player.structure.nodes:
            if group not in offers:
                marks[group] = barred(context.why(refusal_for(group)))
            elif offers[group].verb != "link":
                marks[group] = lit(closing_action(parent, offers[group]), theme.GREEN)
        marks[card] = Mark(prompt.back, theme.GOLD, on_grab_chip=lambda: None)
        context.show(prompt)
        prompt.opened()

    return ask
