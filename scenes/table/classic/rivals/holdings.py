"""What a seat's dossier says, and what each Special in it can be used for just now."""

from collections.abc import Iterator
from functools import partial

from game.content.classic.card_text import goal_text
from game.content.text import listing, say
from game.gate.views import ClassicView
from game.presentation.classic_wording import finding_text
from game.presentation.wording import Wording
from game.rules.classic import goals, specials
from game.rules.core.decisions import Choice
from game.rules.core.verbs import Verb
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.secrets import DossierScene, Holding
from scenes.table.hotseat.hand_over import HandOver

_LATEST_FINDINGS = 3
_CARD_VERBS: tuple[Verb, ...] = ("play", "privilege", "abolish", "discard", "hand_over", "expose")


def show_secrets(hand_over: HandOver, seat: int, context: PromptContext | None) -> None:
    hand_over.in_private(seat, partial(open_dossier, hand_over, seat, context))


def open_dossier(hand_over: HandOver, seat: int, context: PromptContext | None) -> None:
    """With no question open, the Specials can only be read."""
    view, animator = hand_over.hot_seat.view(seat), hand_over.animator
    own, portrait = context and context.of(seat), animator.board.tableau.portrait
    hand = {
        card: holding(own, card) if own else Holding(portrait(card), ())
        for card in view.players[seat].hand
    }
    known = list(facts(view, seat, animator.words))
    hand_over.stage.push(DossierScene(hand_over.stage, animator.words.who(seat), known, hand))


def facts(view: ClassicView, seat: int, words: Wording) -> Iterator[str]:
    player = view.players[seat]
    if player.secret_goal and player.goal:
        _, have, need, *_ = goals.progress(view, player, player.goal)
        yield say("classic.dossier.goal", goal=goal_text(player.goal), have=have, need=need)
    if view.options.hidden_money:
        purses = (
            say("classic.dossier.purse", card=words.name(card), amount=view.treasury(card))
            for card in player.cards
            if view.treasury(card)
        )
        yield say("classic.dossier.money", amount=view.wealth(player), purses=", ".join(purses))
    for other, each in enumerate(view.players):
        if each.face_up:
            cards = listing([words.name(card) for card in each.face_up], "and")
            yield say("classic.dossier.face_up", who=words.who(other), cards=cards)
    for seen in player.intel[-_LATEST_FINDINGS:]:
        yield finding_text(seen, view.turn.number, words)


def _uses(context: PromptContext, card: str, verbs: tuple[Verb, ...]) -> list[Button]:
    ways: dict[tuple[str, str], list[Choice]] = {}
    for offer in context.decision.choices:
        named = (offer.card, offer.target) if offer.verb == "abolish" else (offer.card,)
        if offer.verb in verbs and card in named:
            ways.setdefault((offer.verb, offer.option), []).append(offer)
    return [
        Button(verb + option, say(f"classic.use.{option or verb}"), _aim(context, card, offers))
        for (verb, option), offers in ways.items()
    ]


def plays(context: PromptContext, card: str) -> list[Button]:
    return _uses(context, card, ("play",))


def answers_to_an_attack(context: PromptContext) -> list[Button]:
    """The Specials that are made for this moment, and then the ending of a privilege."""
    view, seat, found = context.view, context.seat, []
    one_of_each = {context.name(card): card for card in context.player.hand}
    for name, card in one_of_each.items():
        if specials.refusal(view, card, "open", seat):
            label = say("prompts.play_card", card=name)
            found += [Button(f"play.{card}", label, use.action) for use in plays(context, card)]
    if pairs := context.decision.offers("abolish"):
        pick = partial(show_secrets, context.hand_over, seat, context)
        action = context.to_choose(*pairs) if len(pairs) == 1 else pick
        found.append(Button("abolish", say("classic.use.abolish"), action))
    return found


def holding(context: PromptContext, card: str) -> Holding:
    uses = _uses(context, card, _CARD_VERBS)
    moment = context.decision.moment
    if moment == "rival_turn" and context.seat == context.view.turn.seat:
        moment = "open"
    refusal = specials.refusal(context.view, card, moment, context.seat)
    return Holding(context.portrait(card), uses, context.why(refusal))


def _aim(context: PromptContext, card: str, offers: list[Choice]) -> Action:
    """Straight to the choice, or first to the cards that it could name."""
    first = offers[0]
    if not first.target:
        return context.to_choose(first)
    by_card = {offer.card if offer.target == card else offer.target: offer for offer in offers}
    note = say("classic.use.second" if first.verb == "abolish" else "classic.use.aim")
    return partial(
        context.browse,
        (context.name(card), note),
        list(by_card),
        lambda each: context.choose(by_card[each]),
    )
