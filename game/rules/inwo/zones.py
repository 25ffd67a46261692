"""Moves cards from place to place, and tells of each move."""

from typing import Literal

from game.rules.core.decisions import Reason, because
from game.rules.core.engine import push
from game.rules.core.events.common import CardMoved, Private
from game.rules.core.events.inwo import DeckBurned, EffectEnded, IlluminatiShown, Linked
from game.rules.core.events.inwo_rivals import Concealed, Exposed
from game.rules.core.seated import round_from
from game.rules.core.structure import Arrow, Exit
from game.rules.inwo import card_figures, hands, supply, tokens, zaps
from game.rules.inwo.cards import FACE_DOWN, is_copy
from game.rules.inwo.effects_in_force import gather
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Fallen, Lasting
from game.rules.inwo.survey import Survey

Zone = Literal[
    "turned",
    "target",
    "uncontrolled",
    "hand",
    "waiting",
    "resources",
    "stash",
    "agents",
    "goals",
    "table",
    "discards",
]

_COMMON_PLACES = {
    "plots": ("plot_deck", "turned", "discards", "unseen_discards"),
    "groups": ("group_deck", "targets", "uncontrolled", "discards", "unseen_discards"),
}
_OWN_PLACES = {
    "plots": ("plots", "plot_deck", "goals", "agents"),
    "groups": ("waiting", "group_deck", "resources", "stash"),
}
_PLACE_OF_ZONE = {"target": "targets", "hand": "plots"}
_DECKS = ("plot_deck", "group_deck")
_FACE_DOWN_PLACES = (*_DECKS, "plots", "waiting", "stash", "unseen_discards")


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _take(state: State, card: str, likely_seat: int = 0) -> tuple[str, int]:
    """Take a card from wherever it lies outside a structure, and say where and whose that was."""
    deck = state.card(card).deck
    if state.exposed or state.turn.tried:
        state.exposed = _without(state.exposed, card)
        state.turn.tried = _without(state.turn.tried, card)
    state.table.pop(card, None)
    for buried in state.fallen:
        if buried.card == card:
            state.fallen = tuple(each for each in state.fallen if each is not buried)
    for seat in round_from(likely_seat, len(state.players)):
        player = state.players[seat]
        for place in _OWN_PLACES[deck]:
            if card in (cards := getattr(player, place)):
                setattr(player, place, _without(cards, card))
                return place, seat
    for place in _COMMON_PLACES[deck]:
        if card in (cards := getattr(state, place)):
            setattr(state, place, _without(cards, card))
            return place, NOBODY
    return "", NOBODY


def _moved(card: str, zone: str, reason: str, reveals: bool = False) -> CardMoved:
    return {"event": "card_moved", "card": card, "to": zone, "reason": reason, "reveals": reveals}


def put(state: State, card: str, zone: Zone, reason: str, seat: int | None = None) -> None:
    """Among rivals, a card that goes from one hidden place to another is not named (N1.13)."""
    seat = state.turn.seat if seat is None else seat
    zone = "discards" if zone == "hand" and is_copy(card) else zone
    if zone == "hand" and state.card(card).deck == "groups":  # it was played as a Plot
        zone = "waiting"
    face_up = card in state.exposed
    origin, giver = _take(state, card, seat)
    tokens.clear(state, card)
    place, deck = _PLACE_OF_ZONE.get(zone, zone), state.card(card).deck
    if zone == "table":
        state.table[card] = seat
    else:
        owner = state if place in _COMMON_PLACES[deck] else state.players[seat]
        setattr(owner, place, (*getattr(owner, place), card))
    if zone == "discards" and deck == "groups" and state.pack.recycles:
        state.turn.discarded += ((card, seat if giver == NOBODY else giver),)
    event = _moved(card, zone, reason, reveals=origin in _DECKS)
    state.emit(event)
    if state.solo:
        event["seat"] = seat
        if zone == "waiting":
            state.turn.resting += (card,)
    elif origin in _FACE_DOWN_PLACES and place in _FACE_DOWN_PLACES and not face_up:
        private = Private(seat=seat, witness=seat if giver == NOBODY else giver, card=card)
        event.update(
            {"card": FACE_DOWN, "back": deck, "giver": giver, "private": private, "seat": seat}
        )
        return
    else:
        event.update({"seat": seat, "giver": giver})
    if zone == "waiting" and not origin:  # everybody saw it leave the table
        expose(state, card)
    if zone == "discards":
        forget(state, card)
        if origin == "plots" and not state.solo:
            push(state, window("rival_discard", card, giver))


def expose(state: State, *cards: str, reason: str = "") -> None:
    if not state.solo and (shown := state.hidden(cards)) and not is_copy(shown[0]):
        state.exposed += shown
        seat = state.holder(shown[0])
        if reason == "spied" and state.card(shown[0]).deck == "plots":
            hands.note_search(state, seat)
        state.emit(
            Exposed(
                event="exposed", cards=list(shown), seat=seat, reason=reason, reveals=bool(reason)
            )
        )


def conceal(state: State, *cards: str) -> None:
    cards = tuple(card for card in cards if not hands.is_flaunted(state, card))
    state.exposed = tuple(card for card in state.exposed if card not in cards)
    if cards:
        state.emit(Concealed(event="concealed", cards=list(cards), seat=state.holder(cards[0])))


def put_in_deck(state: State, card: str, seat: int, depth: int) -> None:
    """Under `depth` cards of the deck that a seat draws from."""
    in_sight = state.solo or card in state.exposed or card in state.uncontrolled
    named, deck = card if in_sight else FACE_DOWN, state.card(card).deck
    _take(state, card, seat)
    cards = state.deck(deck, seat)
    place = max(len(cards) - depth, 0)
    state.set_deck(deck, (*cards[:place], card, *cards[place:]), seat)
    private = Private(seat=seat, card=card)
    state.emit(CardMoved(**_moved(named, "deck", "buried"), seat=seat, back=deck, private=private))


def _exits(state: State, card: str) -> tuple[Exit, ...]:
    """No survey is made of a half-built structure unless an effect may change the card's arrows."""
    for force in gather(state):
        if force.family in card_figures.OF_ARROWS and (force.only is None or card in force.only):
            return card_figures.exits(Survey(state), card)
    return state.card(card).exits


def attach(state: State, card: str, arrow: Arrow, reason: str) -> None:
    seat = state.controller(arrow.master)
    _take(state, card, seat)
    player = state.players[seat]
    state.off_arrow = _without(state.off_arrow, card)
    if arrow.side not in player.structure.nodes[arrow.master].arrows:
        state.off_arrow += (card,)
    player.structure = player.structure.with_puppet(card, _exits(state, card), arrow)
    moved = _moved(card, "structure", reason)
    state.emit(CardMoved(**moved, seat=seat, master=arrow.master, side=arrow.side))


def enthrone(state: State, card: str, seat: int) -> None:
    """Make a card a seat's Illuminati, above whatever the last one controlled."""
    player = state.players[seat]
    _take(state, card)
    state.emit(
        IlluminatiShown(event="illuminati_shown", card=card, seat=seat, former=player.illuminati)
    )
    player.structure = player.structure.with_root(card)


def remove_from_game(state: State, seat: int) -> None:
    """A seat's hand, decks and Resources (N22.1). One Big Deck gets its cards back, unseen."""
    player = state.players[seat]
    for card in (*player.resources, *player.agents):
        put(state, card, "discards", "forfeited", seat)
    held = (*player.plots, *player.waiting, *player.stash)
    for card in held:
        _take(state, card)
        forget(state, card)
    state.unseen_discards += (*held, *player.plot_deck, *player.group_deck)
    player.plot_deck = player.group_deck = ()


def bury(state: State, fallen: Fallen) -> None:
    _take(state, fallen.card)
    tokens.clear(state, fallen.card)
    state.fallen += (fallen,)
    state.emit(_moved(fallen.card, "dead" if fallen.credit == NOBODY else "kills", "destroyed"))
    kept = ("turn", "next_turn", "linked", "for_good") if fallen.home else ("turn", "next_turn")
    passing = tuple(
        each
        for each in state.lasting
        if each.at.cards == (fallen.card,) and state.play_of(each).lasts in kept
    )
    forget(state, fallen.card, sparing=passing)  # N11.13


def uproot(state: State, card: str) -> list[str]:
    """Take a Group's branch off the grid, and return those that were below it."""
    for player in state.players:
        if card in player.structure:
            below = player.structure.branch(card)[1:]
            player.structure = player.structure.without_branch(card)
            return below
    return []


def resources_on(state: State, card: str) -> list[str]:
    """Those linked to a Group, or lent to it for good."""
    if not state.links and card not in state.lasting_plays().cards:
        return []
    lent = (
        each.at.source
        for each in state.lasting
        if card in each.at.cards and state.play_of(each).lasts == "linked"
    )
    linked = (source for source, host in state.links.items() if host == card)
    return [each for each in dict.fromkeys((*linked, *lent)) if state.card(each).kind == "resource"]


def stashed_in(state: State, card: str) -> tuple[str, ...]:
    """The face-down Resources that no other card keeps."""
    for player in state.players:
        if player.stash:
            storehouses = [c for c in player.in_play if state.card(c).ability("hide_resources")]
            if storehouses == [card]:
                return player.stash
    return ()


def discard(state: State, card: str, reason: str, *, with_puppets: bool = False) -> None:
    """Linked Resources go too; puppets go back to hand unless they share its fate (N24.12)."""
    seat, resources = state.controller(card), (*resources_on(state, card), *stashed_in(state, card))
    below = uproot(state, card)
    put(state, card, "discards", reason, None if seat == NOBODY else seat)
    for each in below:
        if with_puppets:
            discard(state, each, "dragged_down")
        else:
            put(state, each, "waiting", "orphaned", seat)
    for resource in resources:
        discard(state, resource, "dragged_down")
    if state.card(card).kind == "resource" and seat != NOBODY:
        push(state, window("lost", card, seat))
    elif seat != NOBODY and not state.solo:
        push(state, window("discarded", card, seat))


def burn(state: State, deck: str, count: int, seat: int = 0, *, face_up: bool = False) -> None:
    """Discard from the top of a deck (N8.1)."""
    if face_up:
        for card in supply.top(state, deck, seat, count):
            put(state, card, "discards", "burned", seat)
        return
    supply.restock(state, deck, seat, count)
    cards = state.deck(deck, seat)
    state.set_deck(deck, cards[:-count], seat)
    state.unseen_discards += cards[-count:]
    state.emit(DeckBurned(event="deck_burned", deck=deck, amount=len(cards[-count:]), seat=seat))


def set_link(state: State, card: str, host: str) -> None:
    if host:
        state.links[card] = host
    elif not state.links.pop(card, ""):
        return
    state.emit(Linked(event="linked", card=card, host=host))


def forget(state: State, card: str, sparing: tuple[Lasting, ...] = ()) -> None:
    """A card that leaves the game takes its links and its status with it."""
    for source, host in tuple(state.links.items()):
        if card in (source, host):
            set_link(state, source, "")
    state.devastated = _without(state.devastated, card)
    if (attack := state.attack) and card in attack.on_side("lead", "aid", "oppose"):
        state.attack = attack._replace(supports=tuple(s for s in attack.supports if s.card != card))
    for each in state.lasting:
        involved = card in each.at.cards or card == each.partner
        if not (involved or card == each.at.source) or each in sparing:
            continue
        play = state.play_of(each)
        outlives = state.card(card).kind != "plot" and (
            play.automatic or play.lasts in ("attack", "turn")
        )
        if involved or not outlives:
            end(state, each.at.source, each.play, each.at.cards)
            if play.effect("store") and card == each.at.source:
                put(state, each.at.cards[0], "discards", "dragged_down")


def end(state: State, source: str, play: int, cards: tuple[str, ...]) -> None:
    """End a lasting play. Its Plot is discarded when the table is next tidied."""
    key = (source, play, cards)
    if ending := [e for e in state.lasting if (e.at.source, e.play, e.at.cards) == key]:
        state.lasting = tuple(each for each in state.lasting if each not in ending)
        state.emit(
            EffectEnded(event="effect_ended", card=source, cards=state.named_aloud(ending[0]))
        )


def twin_in_play(state: State, card: str) -> str:
    name = state.card(card).name
    in_play = (each for player in state.players for each in player.in_play)
    return next((each for each in in_play if state.card(each).name == name and each != card), "")


def is_twinned(state: State, card: str) -> bool:
    return state.controller(card) != NOBODY and bool(twin_in_play(state, card))


def is_one_too_many(state: State, card: str, seat: int) -> bool:
    """Whether a seat already has the one copy of this card that it may have in play."""
    printed, held = state.card(card), state.players[seat].in_play
    return printed.one_per == "player" and any(state.card(c).name == printed.name for c in held)


def _lasts_on(state: State, kind: str) -> list[str]:
    cards: list[str] = []
    for each in state.lasting if kind in state.lasting_plays().kinds else ():
        if kind in state.play_of(each).kinds:
            cards += each.at.cards
    return cards


def entry_refusal(state: State, card: str, seat: int | None = None) -> Reason | None:
    """Why a Group or Resource cannot come into play (N16.1, N16.4)."""
    cards = state.pack.cards
    printed = cards[card]
    if seat is not None and (zapped := zaps.entry_refusal(state, card, seat)):
        return zapped
    single = printed.kind == "group" or "Unique" in printed.tags
    if not (single or printed.one_per == "player") or printed.ability("many"):
        return None
    players = state.players if single else [state.active if seat is None else state.players[seat]]
    for player in players:
        for each in player.in_play:
            if cards[each].name == printed.name:
                return None if card in _lasts_on(state, "forge") else because("copy_in_play", card)
    if single and state.fallen_namesake(card) and not printed.ability("replaceable"):
        return because("copy_destroyed", card)
    for each in state.used_for_good:
        if cards[each].name == printed.name and any("replace" in p.kinds for p in printed.plays):
            return because("traded_in", card)
    for each in _lasts_on(state, "gone_for_good"):
        if each in state.discards and cards[each].name == printed.name:
            return because("copy_destroyed", card)
    return None
