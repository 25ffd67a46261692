"""What a seat may do with its own cards at any time, and must do with too many (N4.12, N8)."""

from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, each_offered, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push, step_for
from game.rules.core.events import BANK
from game.rules.core.memo import remembered
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo import hands, moving, playable, supply, tokens, windows, zones
from game.rules.inwo.effects import exposing
from game.rules.inwo.rivals import deals
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window

_DECKS = ("plots", "groups")
# While one of these is under way, no hand is checked (N17.8).
_UNINTERRUPTED = ("hand_limit", "draw", "take_card", "drawn", "deed", "draft", "exchange")
# While one of these is, a Group is on its way somewhere, and no play may come between.
_IN_TRANSIT = ("capture", "settle", "hand_over", "taken_over", "rearrange", "scapegoat")


def loose_cards(state: State, seat: int) -> list[str]:
    """Those in hand that nothing else is waiting for."""
    cards = hands.not_at_stake(state, seat)
    if state.attack and state.attack.target in cards:
        cards.remove(state.attack.target)
    return cards


def offers(state: State, seat: int, ready: list[str]) -> tuple[Choice, ...]:
    """`ready` are its cards with a token that it could drop."""
    return each_offered("handle", *loose_cards(state, seat), *state.players[seat].stash, *ready)


def _burials(card: str, deck_size: int) -> tuple[Choice, ...]:
    """Decks of about one size share a list."""
    return _burials_within(card, 1 << deck_size.bit_length())[: deck_size + 1]


@remembered
def _burials_within(card: str, depths: int) -> tuple[Choice, ...]:
    return tuple([Choice("bury", card, "", str(depth)) for depth in range(depths)])


def ways(state: State, seat: int, card: str) -> list[Choice]:
    """A Plot goes back under as many cards of the deck as its `option` says (N8.4)."""
    player = state.players[seat]
    if card in player.stash:
        return [] if zones.entry_refusal(state, card, seat) else [offered("unveil", card)]
    if card in player.in_play:
        return [offered("drop_token", card)]
    found = [offered("discard", card)]
    if card not in player.plots:
        return found
    if not hands.is_flaunted(state, card):
        found += _burials(card, len(state.deck("plots", seat)))
        if state.card(card).kind == "illuminati" and _can_plant(state, seat, card):
            found.append(offered("plant", card))
    if card not in state.exposed:
        found.append(offered("expose", card))
        found += _showings(card, *state.rivals_of(seat))
    return found


@remembered
def _showings(card: str, *rivals: int) -> tuple[Choice, ...]:
    return tuple([offered("show", card, "", str(rival)) for rival in rivals])


def _can_plant(state: State, seat: int, card: str) -> bool:
    """N16.6"""
    player, name = state.players[seat], state.card(card).name
    rivals = (state.card(state.players[each].illuminati).name for each in state.rivals_of(seat))
    taken = (state.card(each).name for each in (player.illuminati, *player.agents))
    if state.options.one_big_deck:
        affordable = all(set(_fees(state, seat, deck)) - {card} for deck in _DECKS)
    else:
        affordable = all(supply.can_give(state, deck, seat) for deck in _DECKS)
    return name in rivals and name not in taken and affordable


def _fees(state: State, seat: int, deck: str) -> list[str]:
    return [card for card in loose_cards(state, seat) if state.card(card).deck == deck]


def _pay_for_agent(state: State, seat: int) -> None:
    """A card of each deck: its top one, or with One Big Deck one from hand (N3.12)."""
    if state.options.one_big_deck:
        push(state, *(Step("agent_fee", using=deck, seat=seat) for deck in _DECKS))
        return
    for deck in _DECKS:
        zones.burn(state, deck, 1, seat, face_up=True)


def _ask_fee(state: State, step: Step) -> Decision:
    offers = [offered("pay", card) for card in _fees(state, step.seat, step.using)] or [DONE]
    return state.ask("agent_fee", *offers, card=state.players[step.seat].agents[-1], seat=step.seat)


def _pay_fee(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.put(state, choice.card, "discards", "paid", step.seat)


def begin(state: State, step: Step, choice: Choice) -> None:
    push(state, step_for("handle", choice.card, seat=step.seat))


def _ask(state: State, step: Step) -> Decision:
    return state.ask(
        "handle", CANCEL, *ways(state, step.seat, step.card), card=step.card, seat=step.seat
    )


def _handle(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    card, seat = choice.card, step.seat
    if choice.verb in ("plant", "unveil"):
        state.reopen_window()
    match choice.verb:
        case "discard":
            zones.put(state, card, "discards", "thrown_away", seat)
        case "bury":
            zones.put_in_deck(state, card, seat, int(choice.option))
        case "expose":
            exposing.expose_by_choice(state, card, seat)
        case "show":
            hands.show(state, int(choice.option), "shown", seat, [card])
        case "drop_token":
            tokens.move(state, card, BANK, "dropped")
        case "plant":
            zones.put(state, card, "agents", "planted", seat)
            _pay_for_agent(state, seat)
        case "unveil":
            moving.take_resource(state, card, seat)
            if card in state.players[seat].resources:
                tokens.move(state, BANK, card, "income", tokens.income(Survey(state), card))


def _excess(survey: Survey, seat: int, *, with_plots: bool) -> tuple[DecisionKind, list[str]]:
    """Which limit a hand is over, and the cards of which one must go (N8.2, N21.7)."""
    state = survey.state
    goals = hands.goal_cards(state, seat)
    names = [state.card(card).name for card in goals]
    if len(goals) > 1 and len(goals) > min(hands.goal_limit(survey, seat), len(set(names))):
        return "goal_limit", goals
    if with_plots and len(held := hands.counted(survey, seat)) > hands.plot_limit(survey, seat):
        return "hand_limit", held
    return "", []


def check_hands(state: State) -> None:
    """With shared phases, Plots are counted only as the turn ends (P5)."""
    if state.turn.phase == "setup" or state.under_way(*_UNINTERRUPTED):
        return
    shared, active = state.shared_turns, state.turn.seat
    for seat in state.in_order(active):
        counted = not shared and seat != active
        if _is_over(state, seat, with_plots=counted):
            push(state, Step("hand_limit", seat=seat, number=counted), Step("check_hands"))
            return


def _is_over(state: State, seat: int, *, with_plots: bool) -> bool:
    held = state.players[seat].plots
    many = with_plots and len(held) > hands.HAND
    worth_a_look = many or len(state.pack.goal_plots.intersection(held)) > 1
    return worth_a_look and bool(_excess(Survey(state), seat, with_plots=with_plots)[0])


def _count_plots(state: State, step: Step) -> None:
    """P3.1. It goes on until no hand is too large, as an excess Plot may be given away."""
    for seat in state.turn.order:
        if _is_over(state, seat, with_plots=True):
            push(state, Step("hand_limit", seat=seat, number=1), step)
            return


def _ask_limit(state: State, step: Step) -> Decision:
    """N8.3. The step's number says whether Plots are counted, or only Goals."""
    survey, seat = Survey(state), step.seat
    kind, cards = _excess(survey, seat, with_plots=bool(step.number))
    if not cards:
        return state.ask("hand_limit", DONE, seat=seat)
    verbs: tuple[Verb, ...] = ("discard", "handle")
    offers = [offered(verb, card) for verb in verbs for card in cards]
    busy = state.attack or state.pending or state.deal or state.under_way(*_IN_TRANSIT)
    if kind == "hand_limit" and not (busy or state.undertaking):
        plays = playable.offers(survey, Window("hand_limit", seat))
        offers += [*(each for each in plays if each.card in cards), *deals.offers(survey, seat)]
    return state.ask(kind, *offers, seat=seat)


def _discard(state: State, step: Step, choice: Choice) -> None:
    zones.put(state, choice.card, "discards", "thrown_away", step.seat)


_WAYS: tuple[Verb, ...] = ("discard", "bury", "expose", "show", "drop_token", "plant", "unveil")

RULES: Rulebook[State] = {
    "handle": Question(_ask, {"cancel": finish, **dict.fromkeys(_WAYS, _handle)}),
    "agent_fee": Question(_ask_fee, {"pay": _pay_fee, "done": finish}),
    "check_hands": lambda state, _: check_hands(state),
    "count_plots": _count_plots,
    "hand_limit": Question(
        _ask_limit,
        {
            "done": finish,
            "discard": _discard,
            "handle": begin,
            "play": windows.play,
            "deal": deals.begin,
        },
    ),
}
