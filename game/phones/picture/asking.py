"""Where each offer of a question belongs on the page."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from game.content.text import say
from game.gate import move_words
from game.gate.moves import WholeMove
from game.gate.offers import cost_of, price_tag
from game.gate.policy import Policy
from game.gate.sight import Ask, Offer
from game.gate.spaces import Space
from game.phones.picture.handling import add_handling
from game.phones.picture.reading import Reading
from game.phones.picture.seats import placed
from game.phones.picture.shapes import AskPicture, OfferPicture, SpacePicture
from game.presentation.space_words import notes_on
from game.presentation.wording import Wording
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind, Verb

# The first of these that is on offer gets the large button.
_USUAL: tuple[Verb, ...] = ("claim", "draw", "roll", "declare", "offer", "end_turn", "pass", "done")
# Here "done" gives up something that is free.
_GIFTS: tuple[DecisionKind, ...] = ("takeover", "fetch", "pick", "steal_seen_plot", "token_any")
# Their labels say what their verbs alone do not.
_SAID_IN_FULL: tuple[Verb, ...] = ("play", "toggle")


class _Beside(NamedTuple):
    """Names for a button that lies beside one card."""

    card: str
    words: Wording

    def name(self, key: str, /) -> str:
        return say("picture.it") if key == self.card else self.words.name(key)

    def who(self, seat: int, /) -> str:
        return self.words.who(seat)


def ask_picture(
    ask: Ask, reading: Reading[Any], policy: Policy[Any], in_sight: Collection[str]
) -> AskPicture:
    placements = [each.choices[0] for each in ask.offers if each.choices[0].verb == "place"]
    spaces = {space.choice: space for space in policy.spaces(reading.view, placements)}
    offers = [_offer(each, ask, reading, spaces.get(each.choices[0])) for each in ask.offers]
    add_handling(offers, ask, reading)
    _tell_apart(offers)
    usual = _usual(ask, offers)
    if usual and not (usual["verb"] == "end_turn" and _is_early_to_end(offers, reading)):
        usual["usual"] = True
    named = [card for each in offers for card in (each["card"], each["target"], *each["using"])]
    cards = dict.fromkeys(filter(None, (*reading.looking_at(), *named)))
    laid_out = [card for card in cards if card not in in_sight]
    return AskPicture(
        id=ask.id, text=ask.text, offers=offers, kind=ask.kind, card=ask.card, laid_out=laid_out
    )


def _offer(offer: Offer, ask: Ask, reading: Reading[Any], space: Space | None) -> OfferPicture:
    choice = offer.choices[0]
    shown = OfferPicture(
        id=offer.id,
        label=offer.label,
        place="bar",
        card="",
        target="",
        seat=None,
        space=None,
        verb=choice.verb,
        whole=False,
        using=[],
        short=offer.label,
        tag=offer.chance,
        odds=offer.odds,
        usual=False,
    )
    if offer.most:
        shown["most"] = offer.most
    if offer.move:
        _place_move(shown, offer.move, offer.chance, reading)
        return shown
    shown["card"] = choice.card if choice.card in offer.cards else ""
    shown["target"] = choice.target if choice.target in offer.cards else ""
    if choice.using in reading.words.pack.cards:
        shown["using"] = [choice.using]
    if space:
        shown["place"], shown["space"] = "space", _space(space, reading)
    else:
        _place_choice(shown, choice, ask.kind, reading)
    return shown


def _place_move(shown: OfferPicture, move: WholeMove, chance: str, reading: Reading[Any]) -> None:
    shown["place"] = "bar" if move.kind in ("back", "oppose") else "target"
    shown["card"], shown["target"] = move.lead, move.target
    shown["verb"], shown["whole"] = move.kind, True
    shown["using"] = [*move.aids, *move.plays]
    shown["short"] = _name_of(move, reading)
    shown["tag"], shown["chance"] = price_tag(move, chance), chance
    if move.is_sketch:
        shown["sketch"] = True


def _name_of(move: WholeMove, reading: Reading[Any]) -> str:
    if move.kind != "oppose":
        return say(f"picture.whole.{move.kind}")
    name = say(
        "picture.defend" if reading.seat_of(move.target) == reading.seat else "picture.hinder"
    )
    cost = cost_of(move)
    return say("picture.priced", move=name, cost=cost) if cost else name


def _place_choice(
    shown: OfferPicture, choice: Choice, kind: DecisionKind, reading: Reading[Any]
) -> None:
    is_proposal = choice.verb == "propose"
    shown["seat"] = reading.seat_of(choice.target) if is_proposal else move_words.rival_of(choice)
    if shown["seat"] is not None:
        shown["place"] = "seat"
    elif kind == "name_plot" and choice.option:
        shown["short"] = choice.option
    elif zap := reading.zap_cleared_by(choice):
        shown["place"], shown["card"], shown["short"] = "card", zap, say("picture.clear_zaps")
    elif anchor := shown["target"] or shown["card"]:
        shown["place"] = "target" if shown["target"] else "card"
        if choice.verb not in _SAID_IN_FULL:
            shown["short"] = move_words.on_offer(choice, _Beside(anchor, reading.words), kind)


def _space(space: Space, reading: Reading[Any]) -> SpacePicture:
    (card, node), *puppets = space.branch
    return SpacePicture(
        seat=reading.seat_of(node.master) or 0,
        ghosts=[placed(card, node, space.open_arrows), *(placed(*each, ()) for each in puppets)],
        notes=[note.text for note in notes_on(space, reading.words.name)],
        rank=space.rank,
    )


def _tell_apart(offers: Sequence[OfferPicture]) -> None:
    """Single choices that lie together and would read alike keep their whole labels."""

    def button(offer: OfferPicture) -> tuple[object, ...]:
        return offer["card"], offer["target"], offer["seat"], offer.get("side"), offer["short"]

    single = [offer for offer in offers if not offer["whole"]]
    alike = Counter(map(button, single))
    for offer in single:
        if alike[button(offer)] > 1:
            offer["short"] = offer["label"]


def _usual(ask: Ask, offers: Sequence[OfferPicture]) -> OfferPicture | None:
    if len(offers) == 1:
        return offers[0]
    for offer, shown in zip(ask.offers, offers, strict=True):
        is_advised = offer.move and offer.move.advised and shown["place"] == "bar"
        if is_advised or (shown["space"] and shown["space"]["rank"] == 0):
            return shown
    on_the_bar = {each["verb"]: each for each in reversed(offers) if each["place"] == "bar"}
    if ask.kind in _GIFTS:
        on_the_bar.pop("done", None)
    return next((on_the_bar[verb] for verb in _USUAL if verb in on_the_bar), None)


def _is_early_to_end(offers: Sequence[OfferPicture], reading: Reading[Any]) -> bool:
    can_act = reading.has_actions_left or any(each["whole"] for each in offers)
    return can_act and not any(goal["met"] for goal in reading.goals())
