"""When a Special may be played, and what it does (C12)."""

from collections.abc import Callable

from game.rules.classic import costs, declaring, zones
from game.rules.classic.cards import Ability, Effect
from game.rules.classic.state import Intel, State, Use
from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Step, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import PrivilegeChanged, SpecialUsed, TurnSkipped
from game.rules.core.events.common import Private, RollChanged, Spied
from game.rules.core.sums import succeeds
from game.rules.core.verbs import DecisionKind

_NO_AIM: dict[Effect, str] = {
    "revive": "nobody_dead",
    "espionage": "nothing_to_spy",
    "whisper": "nothing_to_whisper",
}


def refusal(state: State, special: str, moment: str, seat: int | None = None) -> Reason | None:
    seat = state.turn.seat if seat is None else seat
    for ability in state.card(special).abilities:
        if found := ability.timing_refusal(moment, state.solo) or _effect_refusal(
            state, ability, seat
        ):
            return found
    return None


def _effect_refusal(state: State, ability: Ability, seat: int) -> Reason | None:
    attack = state.attack
    match ability.effect:
        case "remove_group" if attack:
            return because("during_attack")
        case "bribe" | "whisper" if found := costs.action_refusal(state):
            return found
        case "bribe" if not state.active.structure.open_arrows:
            return because("structure_full")
        case "end_privilege" | "interfere" if not (attack and attack.privileged):
            return because("not_privileged")
        case "interfere" if attack and seat in (
            state.turn.seat,
            state.seat_of(attack.target),
            *attack.admitted,
        ):
            return because("already_in")
    if _aims(state, ability, seat):
        return None
    return because(_NO_AIM.get(ability.effect, "empty_pool"))


def _aims(state: State, ability: Ability, seat: int) -> list[tuple[str, str]]:
    """The target and the option of each way to play an effect."""
    match ability.effect:
        case "bribe" | "remove_group":
            return [(card, "") for card in state.pool]
        case "revive":
            return [(card, "") for card in (*state.dead, *state.pile)]  # S5.3
        case "whisper":
            return [(card, "") for card in declaring.whisper_targets(state)]
        case "espionage":
            rivals = [state.players[other] for other in state.in_order(seat)[1:]]
            purses = (card for each in rivals for card in each.cards if state.options.hidden_money)
            hands = [(each.illuminati, "specials") for each in rivals if each.hand]
            return [*hands, *((card, "money") for card in purses)]
    return [("", "")]


def offers(state: State, moment: str, seat: int | None = None) -> list[Choice]:
    """With a seat given, the choices bear it, as a decision for several seats needs."""
    holder = state.turn.seat if seat is None else seat
    hand = state.players[holder].hand
    if not hand:
        return []
    plays, timely = [], state.pack.timely_specials[moment, state.solo]
    for special in hand:
        if special in timely:
            plays += _plays(state, special, holder, seat)
    return plays


def _plays(state: State, special: str, holder: int, seat: int | None) -> list[Choice]:
    abilities = state.card(special).abilities
    for ability in abilities:
        if _effect_refusal(state, ability, holder):
            return []
    aims = _aims(state, abilities[0], holder)
    return [offered("play", special, target, option, seat=seat) for target, option in aims]


def any_has(state: State, plays: list[Choice], *effects: Effect) -> bool:
    """Whether one of these plays is of a Special with one of these effects."""
    for special in {play.card for play in plays}:
        if not state.card(special).effects.keys().isdisjoint(effects):
            return True
    return False


def ask_to_play(
    state: State, kind: DecisionKind, moment: str, matter: Callable[[State, list[Choice]], bool]
) -> Decision:
    """A pause that is only for Specials. It is routine unless the plays on offer matter."""
    plays = offers(state, moment)
    if not plays:
        return NO_QUESTION
    routine = not matter(state, plays)
    return Decision(kind, (state.turn.seat,), (DONE, *plays), moment=moment, routine=routine)


def ask_with_specials(
    state: State, kind: DecisionKind, *choices: Choice, card: str = ""
) -> Decision:
    """A decision that is asked anyway is also a time for Specials (C12.4)."""
    plays = offers(state, "open") if len(choices) > 1 else []
    return state.ask(kind, *choices, *plays, card=card, moment="open")


def play(state: State, _step: Step, choice: Choice) -> None:
    seat = state.turn.seat if choice.seat is None else choice.seat
    use(state, Use((choice.card,), seat, "text", choice.target, choice.option))


def use(state: State, made: Use) -> None:
    """Rivals can answer any use of a Special before it takes effect (C12.11)."""
    state.turn.may_pass &= made.seat != state.turn.seat
    if state.solo:
        zones.discard(state, made.cards[0], "played")
        take_effect(state, made)
        return
    state.emit(
        SpecialUsed(
            event="special_used", seat=made.seat, cards=list(made.cards), reason=made.purpose
        )
    )
    for card in made.cards:
        zones.discard(state, card, "played")
    state.pending += (made,)
    push(state, Step("answer", made.cards[0], seat=made.seat), Step("take_effect"))


def take_effect(state: State, made: Use) -> None:
    for ability in state.card(made.cards[0]).abilities:
        _take_effect(state, ability, made)


def spy(state: State, seat: int, target: str, option: str) -> None:
    """Only the spy sees (C12.8, C14.13)."""
    victim = state.owner(target)
    assert victim is not None
    seen = Intel(state.turn.number, target, tuple(victim.hand))
    if option == "money":
        seen = Intel(state.turn.number, target, None, state.treasury(target))
    state.players[seat].intel += (seen,)
    private = Private(seat=seat, reason=f"{option}_seen")
    if seen.specials is None:
        private["amount"] = state.treasury(target)
    else:
        private["cards"] = list(seen.specials)
    state.emit(
        Spied(event="spied", seat=seat, target=target, reason=option, reveals=True, private=private)
    )


def _take_effect(state: State, ability: Ability, made: Use) -> None:
    target, player = made.target, state.players[made.seat]
    match ability.effect:
        case "gain_money":
            zones.move_money(state, BANK, player.illuminati, ability.amount, "special")
        case "share_money":
            push(state, Step("share", seat=made.seat))
        case "espionage":
            spy(state, made.seat, target, made.option)
        case "whisper":
            push(state, Step("whisperer", target, made.cards[0]))
        case "cancel_special":
            state.pending = (*state.pending[:-1], state.pending[-1]._replace(voided=True))
        case "end_privilege":
            set_privilege(state, privileged=False)
        case "interfere":
            attack = state.current_attack
            state.attack = attack._replace(admitted=(*attack.admitted, made.seat))
        case "double_income":
            state.turn.income_factor = 2
        case "extra_action":
            costs.set_allowance(state, state.turn.actions + 1, state.turn.transfers)
        case "bribe":
            costs.pay(state, costs.ACTION)
            push(state, Step("capture", target))
        case "remove_group":
            zones.remove_group(state, target, "discards", "removed")
        case "revive":
            (state.dead if target in state.dead else state.pile).remove(target)
            zones.put(state, target, "pool", "revived")
        case "set_roll":
            attack = state.attack = state.current_attack._replace(roll=ability.amount)
            success = succeeds(attack.roll, attack.needed)
            state.emit(RollChanged(event="roll_changed", roll=attack.roll, success=success))
        case "skip_turn":
            # The window is on top of the stack, and the rival's whole turn is the step under it.
            del state.steps[-2:]
            state.emit(TurnSkipped(event="turn_skipped", seat=state.turn.seat))


def set_privilege(state: State, *, privileged: bool) -> None:
    state.attack = state.current_attack._replace(privileged=privileged)
    state.emit(
        PrivilegeChanged(event="privilege_changed", reason="claimed" if privileged else "ended")
    )


def may_be_held(state: State, effect: Effect) -> bool:
    """Whether, for all that everybody knows, a Special with this effect could be in a hand."""
    cards = state.pack.having[effect].items()
    return any(card.kind == "special" and key not in state.discards for key, card in cards)
