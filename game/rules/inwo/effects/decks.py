"""Effects on decks and hands. The mode's own "draw" step says what becomes of a drawn card."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events.inwo import CardsSeen, DeckSearched
from game.rules.inwo import card_numbers, hands, lapses, moving, shields, supply, zaps, zones
from game.rules.inwo.effects import holdings
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def drawable(state: State, deck: str, seat: int) -> list[str]:
    names = ("plots", "groups") if deck == "either" else (deck,)
    forgone = "groups" in names and "forgo" in state.pack.words and _forgone(state, "groups", seat)
    if forgone and any(each.further for each in forgone):
        names = ("plots",)
    return [name for name in names if may_draw(state, name, seat)]


def _forgone(state: State, deck: str, seat: int) -> list[Effect]:
    forces = Survey(state).of_seat("forgo", seat) if "forgo" in state.lasting_plays().kinds else []
    return [force.effect for force in forces if force.effect.deck == deck]


def may_draw(state: State, deck: str, seat: int) -> bool:
    """A lone player could not deal with a Group that was drawn after the main phase."""
    turn, stocked = state.turn, supply.can_give(state, deck, seat)
    if "forgo" in state.pack.words and _forgone(state, deck, seat):
        return False
    if state.solo:
        return stocked and not (deck == "groups" and turn.phase in ("closing", "ended"))
    barred = turn.noted(seat, "no_plots" if deck == "plots" else "no_groups")
    return stocked and not (barred or turn.noted(seat, "no_draws"))


def _draw(state: State, effect: Effect, made: Draft) -> None:
    survey = Survey(state)
    count = card_numbers.amount_of(survey, EffectInForce(effect, made.at))
    if count := _room(survey, effect, made.at) if effect.until else count:
        push(state, Step("draw", made.at.source, effect.deck, made.at.seat, count))


def _room(survey: Survey, effect: Effect, at: Viewpoint) -> int:
    """For a draw that fills a hand up. With `wholly`, only an empty hand is filled."""
    held = sum(card != at.source for card in survey.state.players[at.seat].plots)
    return 0 if held and effect.wholly else max(effect.until - held, 0)


def draw_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    if survey.state.attack and survey.state.solo:  # a drawn Disaster would start another (N24.8)
        return Reason("not_in_attack")
    if effect.until and not _room(survey, effect, at):
        return Reason("nothing_to_draw")
    return None if drawable(survey.state, effect.deck, at.seat) else Reason("nothing_to_draw")


def deck_being_drawn(state: State) -> str:
    return next(step.using for step in reversed(state.steps) if step.name == "turn_up")


def _search(state: State, _effect: Effect, made: Draft) -> None:
    deck, seat = deck_being_drawn(state), made.at.seat
    cards = list(state.deck(deck, seat))
    state.chance.cards.shuffle(cards)
    state.set_deck(deck, tuple(cards), seat)
    _look(state, tuple(sorted(cards)), seat)


def _look(state: State, cards: tuple[str, ...], seat: int) -> None:
    state.looking, state.looker = cards, seat
    state.emit(DeckSearched(event="deck_searched", amount=len(cards), seat=seat, reveals=True))


def _search_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    state = survey.state
    deck = deck_being_drawn(state)
    unseen = max(len(state.looking), 1) < len(state.deck(deck, at.seat))
    return None if effect.deck in ("either", deck) and unseen else Reason("nothing_to_draw")


def _ends(survey: Survey, _effect: Effect, at: Viewpoint) -> list[str]:
    """Of the player's own Plot deck, or with own decks of anybody's: "top", "bottom 2"."""
    state = survey.state
    rivals = state.rivals_of(at.seat) if state.options.decks == "own" else []
    seats = [n for n in rivals if shields.reaches(survey, at, state.players[n].illuminati)]
    return [
        end if seat == at.seat else f"{end} {seat}"
        for seat in (at.seat, *seats)
        if state.deck("plots", seat)
        for end in ("top", "bottom")
    ]


def _peek(state: State, effect: Effect, made: Draft) -> None:
    end, _, rival = made.at.option.partition(" ")
    whose = int(rival or made.at.seat)
    top_first = state.deck("plots", whose)[::-1]
    cards = top_first[: effect.amount] if end == "top" else top_first[-effect.amount :]
    if state.solo:
        state.emit(CardsSeen(event="cards_seen", cards=list(cards), end=end, reveals=True))
    else:
        hands.show(state, made.at.seat, "top" if end == "top" else "bottom", whose, cards)


def _fetch(state: State, effect: Effect, made: Draft) -> None:
    survey, seat = Survey(state), made.at.seat
    hand = () if effect.source == "deck" else state.in_hand(seat)
    deck = [] if effect.source == "hand" else list(state.deck("groups", seat))
    found = survey.find(effect.who, made.at, (*hand, *sorted(deck)))
    if effect.like:
        copied = {state.card(card).name for card in survey.find(effect.like, made.at)}
        found = [card for card in found if state.card(card).name in copied]
    if effect.source == "deck" and not state.solo:  # a lone player's Targets keep their order
        state.chance.cards.shuffle(deck)
        state.set_deck("groups", tuple(deck), seat)
    _look(state, tuple(card for card in found if not zones.entry_refusal(state, card, seat)), seat)
    push(state, Step("fetch", made.at.source, seat=seat, number=int(effect.further)))


def _fetch_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """It goes by what all can see."""
    if effect.like and not survey.find(effect.who, at, survey.find(effect.like, at)):
        return Reason("nothing_to_pick")
    if effect.source == "deck" and not survey.state.deck("groups", at.seat):
        return Reason("nothing_to_draw")
    return None


def _ask_fetch(state: State, step: Step) -> Decision:
    offers = (Choice("take", card) for card in state.looking)
    return state.ask("fetch", *offers, DONE, card=step.card, seat=step.seat)


def _take_fetched(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.looking = ()
    if choice.card and step.number:
        push(state, Step("first_tokens", choice.card))
    if choice.card:
        moving.receive_resource(state, choice.card, step.seat)


def _recall(state: State, effect: Effect, made: Draft) -> None:
    """Plots on the table go back to their players' hands, and count no more in an attack."""
    for card in Survey(state).find(effect.who, made.at, [*state.table]):
        if counted := [each for each in state.lasting if each.at.source == card and state.attack]:
            lapses.send_back(state, counted[0])
        else:
            zones.put(state, card, "hand", "returned", state.table[card])
            zones.expose(state, card)


def _take_back(state: State, effect: Effect, made: Draft) -> None:
    if effect.who:
        _recall(state, effect, made)
    elif made.subject in state.discards:
        zones.put(state, made.subject, "hand", "returned", made.at.seat)
    unseen = not made.subject and "plot_discard" in state.play_of(made).when
    if unseen and (card := holdings.last_unseen_plot(state)):
        holdings.take(state, card, made.at.seat)
    if state.solo:
        push(state, Step("hand_limit", seat=made.at.seat))


def _salvage(state: State, _effect: Effect, made: Draft) -> None:
    zones.put(state, made.subject, "resources", "salvaged", made.at.seat)


def _salvage_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    """The lost Resource is the subject of the window that is open."""
    state = survey.state
    lost = next((step.card for step in reversed(state.steps) if step.using == "lost"), "")
    return zaps.entry_refusal(state, lost, at.seat) if lost else None


HANDLERS: dict[Kind, Handler] = {
    "draw": Handler(_draw, draw_refusal),
    "search": Handler(_search, _search_refusal),
    "peek": Handler(_peek, options=_ends),
    "fetch": Handler(_fetch, _fetch_refusal),
    "take_back": Handler(_take_back),
    "salvage": Handler(_salvage, _salvage_refusal),
}

RULES: Rulebook[State] = {
    "fetch": Question(_ask_fetch, {"take": _take_fetched, "done": _take_fetched}),
}
