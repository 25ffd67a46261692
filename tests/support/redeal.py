"""Deals again all that one seat may not know. It is written from the rules, and uses no view."""

import random
from dataclasses import fields, is_dataclass, replace
from functools import cache

from pydantic import TypeAdapter

from game.gate.sight import Sight
from game.rules.classic.rivals.setup import models
from game.rules.classic.state import State as ClassicState
from game.rules.core.chance import Chance

# The places of a `card_moved` event that are face down among rivals.
_FACE_DOWN_ZONES = ("hand", "waiting", "stash", "deck", "unseen_discards")
_WITHOUT_CARDS = ("options", "pack", "chance")


def renamed(value, names):
    """The same data, with other cards in it. Their definitions and the decks' lists stay."""
    if isinstance(value, str):
        return names.get(value, value)
    if isinstance(value, dict):
        return {renamed(key, names): renamed(each, names) for key, each in value.items()}
    if isinstance(value, list | tuple):
        items = [renamed(each, names) for each in value]
        return value._make(items) if hasattr(value, "_make") else type(value)(items)
    if is_dataclass(value):
        moved = (each.name for each in fields(value) if each.name not in _WITHOUT_CARDS)
        return replace(value, **{name: renamed(getattr(value, name), names) for name in moved})
    return value


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)


def asked_in(session, gate, twin, names, seat):
    """The rules are asked afresh, unless a rival is in the middle of using a secret card."""
    decision = session.decision
    if decision is None:
        return None
    has_a_say = seat is not None and decision.for_seat(seat).choices
    if (has_a_say or decision.kind in gate.policy.windows) and decision.card not in names:
        return session.mode.rulebook[twin.steps[-1].name].ask(twin, twin.steps[-1])
    return renamed(decision, names)


def as_bytes(sight):
    """All of a sight, so that two can be compared even in the order of their keys."""
    return _adapter(type(sight.table)).dump_json(sight)


@cache
def _adapter(table):
    return TypeAdapter(Sight[table])


def on_show(state):
    """The top of the Target deck, where that lies face up (L4.10)."""
    return state.group_deck[-state.options.cards_a_turn :] if state.options.preview else ()


class Witness:
    """Follows a game from one seat, or with None from the room, and remembers what it has seen."""

    def __init__(self, seat):
        self.seat = seat
        self._seen = set()
        self._whim = random.Random(seat or 0)

    def watch(self, state, events):
        if events or not self._seen:  # no card is turned over in silence
            self._seen |= state.pack.cards.keys() - self.face_down(state)
        for event in events:
            private = event.get("private", {})
            if self.seat is not None and self.seat in (private.get("seat"), private.get("witness")):
                self._seen.update(strings_in(private))
            if _shows_its_cards(state, event):
                self._seen.update(strings_in([event.get("card"), event.get("cards")]))
        if not isinstance(state, ClassicState):
            self._seen.update(self._shown_in_inwo(state))

    def _shown_in_inwo(self, state):
        if state.looker == self.seat:
            yield from state.looking
        if state.deal and self.seat in state.deal.seats:
            yield from state.deal.offered or ()
        # These are names, but the first copy of a card has its name for a key.
        yield from (name for seat, name in state.turn.sealed if seat == self.seat)
        yield from (name for made in state.pending for _, name in made.answers)
        yield from (
            made.at.option for made in (*state.pending, *state.lasting, state.draft) if made
        )
        yield from (trait for figures in state.told.values() for trait in figures.traits)
        yield from (name for _, name in state.turn.played_once + state.turn.suffered_once)
        for player in state.players:
            yield from player.played_once + player.suffered_once

    def _rivals(self, state):
        if state.solo:
            return []
        return [player for seat, player in enumerate(state.players) if seat != self.seat]

    def _piles(self, state):
        """Where cards lie face down for this seat: an owner and its field (C1.6, N1.13)."""
        rivals = self._rivals(state)
        if isinstance(state, ClassicState):
            return [(state, "deck"), *((rival, "hand") for rival in rivals)]
        owners = (state, *state.players)
        decks = [(owner, deck) for owner in owners for deck in ("plot_deck", "group_deck")]
        hands = [(rival, hand) for rival in rivals for hand in ("plots", "waiting", "stash")]
        return [*decks, *hands, (state, "unseen_discards")]

    def face_down(self, state):
        cards = {card for owner, pile in self._piles(state) for card in getattr(owner, pile)}
        if isinstance(state, ClassicState):
            return cards.difference(*(player.face_up for player in state.players))
        return cards.difference(state.exposed, on_show(state))

    def secrets(self, state):
        return self.face_down(state) - self._seen

    def redeal(self, state):
        """Another state that this seat cannot tell from it, and which card stands for which."""
        names = self._swaps(state)
        twin = renamed(state.copy(), names)
        twin.chance = Chance.seeded(self._whim.getrandbits(32))
        if isinstance(twin, ClassicState):
            self._other_money_and_goals(twin)
        else:
            twin.memo.clear()
            self._other_picks(twin)
        self._shuffle(twin)
        return twin, names

    def _swaps(self, state):
        """Each secret card changes places with another that could lie there."""
        by_back = {}
        for key in sorted(self.secrets(state)):
            card = state.card(key)
            back = card.kind if isinstance(state, ClassicState) else card.deck
            by_back.setdefault(back, []).append(key)
        names = {}
        for cards in by_back.values():
            self._whim.shuffle(cards)
            names.update(zip(cards, cards[1:] + cards[:1], strict=True))
        return names

    def _shuffle(self, twin):
        """Even a card that was seen once may be anywhere in its pile, unless it is in sight now."""
        if not isinstance(twin, ClassicState) and twin.looking and twin.looker == self.seat:
            return
        for owner, name in self._piles(twin):
            pile = getattr(owner, name)
            hidden = len(pile) - (len(on_show(twin)) if name == "group_deck" else 0)
            shuffled = self._whim.sample(pile[:hidden], max(hidden, 0))
            if not isinstance(twin, ClassicState):
                shuffled = _in_their_old_order(shuffled, [c for c in pile if c in twin.exposed])
            setattr(owner, name, type(pile)([*shuffled, *pile[hidden:]]))

    def _other_money_and_goals(self, twin):
        for rival in self._rivals(twin):
            for card in rival.cards if twin.options.hidden_money else ():
                others = [amount for amount in (0, 7, 200) if amount != twin.treasury(card)]
                twin.money[card] = self._whim.choice(others)
            if rival.secret_goal and rival.goal and not twin.outcome:
                goals = [twin.card(model).goal for model in models(twin)]
                rival.goal = self._whim.choice([goal for goal in goals if goal != rival.goal])

    def _other_picks(self, twin):
        """What rivals have chosen in secret, for the set-up or for a play."""

        def repicked(made):
            if twin.solo or made.at.seat == self.seat or not twin.play_of(made).secret:
                return made
            return made._replace(at=made.at.picking(*(another(each) for each in made.at.cards)))

        def another(card):
            return self._whim.choice([key for key in twin.pack.cards if key != card])

        sealed = twin.turn.sealed
        twin.turn.sealed = tuple((n, c if n == self.seat else another(c)) for n, c in sealed)
        twin.pending = tuple(map(repicked, twin.pending))
        twin.lasting = tuple(map(repicked, twin.lasting))


def _in_their_old_order(cards, exposed):
    """Offers list a hand's exposed cards as they were drawn, which tells of no hidden one."""
    in_turn = iter(exposed)
    return [next(in_turn) if card in exposed else card for card in cards]


def _shows_its_cards(state, event):
    """A card can be shown and hidden again between one decision and the next."""
    if event["event"] == "card_moved":
        passed_over = isinstance(state, ClassicState) and event["reason"] == "buried"  # C3.5
        return passed_over or event["to"] not in _FACE_DOWN_ZONES
    return event["event"] in ("exposed", "leads_clashed")
