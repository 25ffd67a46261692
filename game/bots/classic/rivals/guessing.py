"""Fills in what a view hides: the deck, rivals' Specials, secret goals and hidden money."""

from game.rules.classic import goals
from game.rules.classic.cards import Goal
from game.rules.classic.rivals import setup
from game.rules.classic.state import FACE_DOWN, Player, State
from game.rules.core.chance import Stream

# An Illuminati puts by about one Income in this many turns.
_TURNS_TO_SAVE = 3
# How many more lots a secret goal gets in the draw, if its player has all but met it.
_LOTS_FOR_PROGRESS = 30


def likely_treasury(view: State, player: Player, card: str) -> int:
    """For a rival's card, when money is hidden."""
    income = max(view.card(card).income, 0)
    saved = income * player.turns // _TURNS_TO_SAVE if card == player.illuminati else 0
    return income + saved


def imagine(view: State, seat: int, whim: Stream) -> State:
    state = view.copy()
    _deal_cards(state, seat, whim)
    for other in state.in_order(0):
        rival = state.players[other]
        if other != seat and state.options.hidden_money:
            _guess_money(state, seat, other, whim)
        if other != seat and rival.secret_goal:
            rival.goal = _guess_goal(state, rival, whim)
    return state


def _deal_cards(state: State, seat: int, whim: Stream) -> None:
    """A Special that our spy saw, and that has not turned up since, is taken to be there still."""
    player = state.players[seat]
    seen = {*state.pool, *state.dead, *state.discards, *player.hand}
    seen.update(*((*each.cards, *each.face_up) for each in state.players))
    unseen = [card for card in state.pack.deck() if card not in seen]
    whim.shuffle(unseen)
    spied_on = {card: each.card for each in player.intel for card in each.specials or ()}
    specials = [card for card in unseen if state.card(card).kind == "special"]
    specials.sort(key=lambda card: card in spied_on)
    hidden = [rival for rival in state.players if FACE_DOWN in rival.hand]
    for rival in hidden:
        known = [card for card in specials if spied_on.get(card) == rival.illuminati]
        rival.hand = [*rival.face_up, *known, *[FACE_DOWN] * len(rival.hand)][: len(rival.hand)]
        specials = [card for card in specials if card not in rival.hand]
    for rival in hidden:
        rival.hand = [card or specials.pop(0) for card in rival.hand]
    held = {card for rival in hidden for card in rival.hand}
    state.deck = [card for card in unseen if card not in held][: len(state.deck)]
    # The hands took the first Specials, which would leave those in the deck near its top.
    whim.shuffle(state.deck)


def _guess_money(state: State, seat: int, other: int, whim: Stream) -> None:
    rival, deal = state.players[other], state.deal
    counted = {
        each.card: each.money
        for each in state.players[seat].intel
        if each.specials is None and each.turn == state.turn.number
    }
    for card in rival.cards:
        guess = whim.below(2 * likely_treasury(state, rival, card) + 1)
        state.money[card] = counted.get(card, guess)
    if deal and deal.proposer == other:  # nobody offers money that they lack
        state.money[rival.illuminati] = max(state.money[rival.illuminati], deal.gives.money)


def lots_for(progress: goals.Progress) -> int:
    """A goal is likelier to be the secret one the further its player has come with it."""
    return 1 + int(_LOTS_FOR_PROGRESS * progress.share**3)


def _guess_goal(state: State, rival: Player, whim: Stream) -> Goal | None:
    """One that is already met would have ended the game."""
    models = [goal for card in setup.models(state) if (goal := state.card(card).goal)]
    lots: list[Goal] = []
    for goal in models:
        progress = goals.progress(state, rival, goal)
        if not progress.met:
            lots += [goal] * lots_for(progress)
    return whim.pick(lots or models) if models else None
