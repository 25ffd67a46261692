"""An attack from its declaration to its roll. Every seat has its say in a window (N10.3)."""

from typing import cast

from game.rules.core import sums
from game.rules.core.decisions import CANCEL, Choice, offered
from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.common import AttackDeclared, AttackFields, AttackRolled
from game.rules.core.events.inwo import AttackCancelled, AttackHopeless, BaseRollFixed, Joined
from game.rules.inwo import (
    attack_strength,
    durations,
    joining,
    luck,
    privilege,
    rolled_traits,
    tokens,
    triggers,
    zones,
)
from game.rules.inwo.joining import Side
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Agents, Attack, Roll
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind

_STEPS = ("initiated", "base_roll", "attack_roll", "attack_result")


def kind_of(choice: Choice) -> AttackKind:
    return cast("AttackKind", choice.option)


def of_choice(survey: Survey, choice: Choice) -> Attack:
    return joining.draft(survey, kind_of(choice), choice.card, choice.target)


def in_five_steps(state: State) -> bool:
    """A lone player has nobody to wait for, so X3 only fixes the numbers."""
    return state.options.five_steps and not state.solo


def begin(state: State, attack: Attack) -> None:
    state.attack = attack._replace(stage="contest") if attack.seat == NOBODY else attack
    contest = window("attack", attack.target, attack.seat)
    opening = (contest, Step("initiated"), contest, Step("base_roll"))
    push(state, *(opening if in_five_steps(state) else ()), contest, Step("attack_roll"))
    if not attack.supports or attack.sparing:  # one that a play makes cannot be called off (N12.1)
        commit(state, attack.seat)


def side_of(state: State, seat: int, attack: Attack | None = None) -> tuple[Side, ...]:
    """The sides that a seat could want. Nobody helps the deck against their own card."""
    attack = attack or state.current_attack
    if seat == attack.seat:
        return ("aid",)
    return ("oppose",) if seat == state.controller(attack.target) else ("aid", "oppose")


def _takes_support(state: State, seat: int) -> bool:
    """With X3, aid comes in step 4, or in step 2 if a Privilege depends on it."""
    stage = state.current_attack.stage
    if stage == "contest" or not in_five_steps(state):
        return True
    plays = (play for card in state.players[seat].plots for play in state.card(card).plays)
    return stage == "privilege" and any("privilege" in p.kinds and p.during.attacker for p in plays)


def support_offers(survey: Survey, seat: int) -> list[Choice]:
    state = survey.state
    attack = state.current_attack
    offers = []
    able = [*filter(state.tokens.get, state.players[seat].structure.nodes)]
    if able and _takes_support(state, seat):
        sides = side_of(state, seat, attack)
        for card in able:
            for side in sides:
                if joining.support_refusal(survey, attack, card, side) is None:
                    offers.append(offered(side, card))
    for each in attack.supports:
        pledged = each.seat == seat and not each.spent and each.side != "lead"
        if pledged and (withdrawal := offered("withdraw", each.card)) not in offers:
            offers.append(withdrawal)
    return [*offers, CANCEL] if seat == attack.seat and not attack.committed else offers


def agents_offers(survey: Survey, seat: int) -> list[Choice]:
    """N16.2. A Group attacked from hand can only be defended in this way."""
    state, attack = survey.state, survey.state.current_attack
    if state.solo or attack.agents or attack.instant:
        return []
    name, cards = state.card(attack.target).name, state.pack.cards
    copies = [card for card in state.players[seat].waiting if cards[card].name == name]
    owner, holder = state.controller(attack.target), state.holder(attack.target)
    if not copies or seat in (owner, holder) or cards[attack.target].one_per == "group":
        return []
    early = in_five_steps(state) and attack.stage not in ("privilege", "contest")
    if early or privilege.is_outsider(survey, seat):
        return []
    sides = side_of(state, seat) if holder == NOBODY else ("oppose",)
    return [offered("agents", card, option=side) for card in copies for side in sides]


def send_agents(state: State, step: Step, choice: Choice) -> None:
    state.reopen_window()
    commit(state, step.seat)
    agents = Agents(choice.card, cast("Side", choice.option), step.seat)
    state.attack = state.current_attack._replace(agents=agents)
    zones.put(state, choice.card, "table", "agents", step.seat)


def join(state: State, step: Step, choice: Choice) -> None:
    side = cast("Side", choice.verb)
    state.attack = joining.with_support(state.current_attack, choice.card, side, step.seat)


def withdraw(state: State, _step: Step, choice: Choice) -> None:
    state.attack = joining.without_pledge(state.current_attack, choice.card)


def call_off(state: State, _step: Step, _choice: Choice) -> None:
    _abandon(state)
    durations.expire(state, "attack")


def win_outright(state: State) -> None:
    """It succeeds as soon as what is being played is over, with no more said and no roll."""
    state.attack = state.current_attack._replace(won=True)
    state.steps[:] = [Step("attack_result") if s.name == "attack_roll" else s for s in state.steps]
    _drop_steps(state, ("initiated", "base_roll"))


def _abandon(state: State) -> None:
    state.attack = None
    _drop_steps(state, _STEPS)


def _drop_steps(state: State, names: tuple[str, ...]) -> None:
    """These, and the attack's windows."""
    state.steps[:] = [
        step
        for step in state.steps
        if step.name not in names
        and not (step.name == "window" and step.using in ("attack", "supported"))
    ]


def commit(state: State, seat: int) -> bool:
    """Spend what a seat has pledged, for good (N10.2). True if that was anything."""
    attack = state.current_attack
    pledged = [s for s in attack.supports if s.seat == seat and not s.spent]
    if attack.committed and not pledged:
        return False
    as_spent = state.options.five_steps
    supports = tuple(
        s._replace(
            spent=True, worth=attack_strength.worth(Survey(state), attack, s) if as_spent else None
        )
        if s in pledged
        else s
        for s in attack.supports
    )
    state.attack = attack._replace(supports=supports, committed=True)
    newcomers = [s.card for s in pledged if s.card != attack.target]
    if as_spent:  # X3 fixes the numbers before the roll
        master = state.master_of(attack.target)
        first = () if attack.committed else (attack.target, master)
        push(
            state,
            *rolled_traits.rolls_in_attack(state, (*first, *(c for c in newcomers if c != master))),
        )
    if not attack.committed:
        _declare(state)
        newcomers.append(attack.target)
    for support in pledged:
        tokens.spend(state, support.card)
        if support.side != "lead" and not state.solo:
            state.emit(
                Joined(event="joined", card=support.card, reason=support.side, **describe(state))
            )
    push(state, *triggers.of_commitment(state, attack))
    for card in dict.fromkeys(newcomers):
        owner = state.controller(card)
        push(state, *triggers.due(state, "joined", attack.seat if owner == NOBODY else owner, card))
    return bool(pledged)


def _declare(state: State) -> None:
    attack, turn = state.current_attack, state.turn
    if state.solo and state.options.five_steps:
        _fix_base_roll(state)
    if not state.solo:
        if not (player := state.players[attack.seat]).turns_done:
            player.provoked += (state.controller(attack.target),)
        if state.holder(attack.target) != NOBODY:
            if attack.target not in turn.tried:
                turn.tried += (attack.target,)
            zones.expose(state, attack.target)
        if attack.seat == turn.seat and turn.phase == "main":
            turn.deed = "attack"
            turn.note(attack.seat, "began")
    state.emit(AttackDeclared(event="attack_declared", **describe(state)))


def stand_pat(state: State, seat: int) -> bool:
    """A seat has no more to add for now. True if it has added something for others to answer."""
    added, attack = commit(state, seat), state.current_attack
    if attack.stage == "declare":
        added = True
        state.attack = attack._replace(stage="initiation" if in_five_steps(state) else "contest")
    if in_five_steps(state) and any(s.fresh and s.side != "lead" for s in attack.supports):
        push(state, window("supported", "", seat), Step("supports_stand"))
    else:
        _let_supports_stand(state)
    return added


def _let_supports_stand(state: State, _step: Step | None = None) -> None:
    if (attack := state.attack) and any(each.fresh for each in attack.supports):
        settled = tuple(each._replace(fresh=False) for each in attack.supports)
        state.attack = attack._replace(supports=settled)


def _is_illegal(state: State) -> bool:
    return bool(joining.attack_refusal(Survey(state), joining.as_led(state.current_attack)))


def _end_initiation(state: State, _step: Step) -> None:
    if is_void(state) or _is_illegal(state):
        cancel(state)
    else:
        state.attack = state.current_attack._replace(stage="privilege")


def _fix_base_roll(state: State, _step: Step | None = None) -> None:
    attack = state.current_attack
    state.attack = attack._replace(base=attack_strength.base_roll(Survey(state), attack))
    if not state.solo:
        state.attack = state.attack._replace(stage="contest")
        state.emit(BaseRollFixed(event="base_roll", **describe(state)))


def refund(state: State, *cards: str) -> None:
    for card in cards:
        if state.controller(card) != NOBODY:
            tokens.move(state, BANK, card, "returned")


def cancel(state: State) -> None:
    """There was no attack: only what its leader spent stays spent (N13.2, N17.10)."""
    attack = state.current_attack
    supporters = [s.card for s in attack.supports if s.spent and s.card != attack.leader]
    state.emit(
        AttackCancelled(
            event="attack_cancelled", target=attack.target, by_deck=attack.seat == NOBODY
        )
    )
    _abandon(state)
    refund(state, *supporters, *attack.stripped)
    if attack.agents:
        zones.put(state, attack.agents.card, "waiting", "returned", attack.agents.seat)
    for each in durations.of_action(state, supporters):
        zones.end(state, each.at.source, each.play, each.at.cards)
        if each.at.source in state.table:
            zones.put(state, each.at.source, "hand", "returned", each.at.seat)
            zones.expose(state, each.at.source)
    durations.expire(state, "attack", "next_attack")
    durations.end_action(state, [attack.leader])


def describe(state: State) -> AttackFields:
    attack = state.current_attack
    return _described(attack, attack_strength.terms(Survey(state), attack))


def _described(attack: Attack, terms: list[sums.Term]) -> AttackFields:
    return {
        "kind": attack.kind,
        "attacker": attack.card or attack.leader,
        "lead": attack.leader or None,
        "target": attack.target,
        "by_deck": attack.seat == NOBODY,
        "margin": attack.margin,
        "seat": attack.seat,
        "strength": sums.strength(terms),
        "needed": sums.needed(terms),
        "terms": [term.described() for term in terms],
    }


def succeeds(state: State, total: int | None = None) -> bool:
    """By the roll as it stands, or by another."""
    attack = state.current_attack
    if state.roll is None or attack.foiled:
        return False
    terms = attack_strength.terms(Survey(state), attack)
    return (total or state.roll.total) < sums.winning_rolls(terms).stop


def throw(state: State) -> None:
    dice = [state.chance.die(), state.chance.die()]
    attack = state.attack = state.current_attack._replace(rolled=True)
    state.roll = Roll(attack.seat, len(dice), sum(dice))
    terms = attack_strength.terms(Survey(state), attack)
    state.emit(
        AttackRolled(
            event="attack_rolled",
            **_described(attack, terms),
            dice=dice,
            roll=sum(dice),
            success=sum(dice) in sums.winning_rolls(terms),
            reveals=True,
        )
    )


def is_void(state: State) -> bool:
    """Whether its leader or its target has left the table."""
    attack = state.current_attack
    seat, leader, target = attack.seat, attack.leader, attack.target
    if leader and (state.controller(leader) != seat or _has_left(state, leader, seat)):
        return True
    owner = state.controller(target)
    if owner == NOBODY and (holder := state.holder(target)) != NOBODY:
        from_own_hand = attack.kind == "control" and seat in (holder, NOBODY)
        return not from_own_hand or target not in state.players[holder].waiting
    captured = attack.kind == "control" and not attack.sparing and owner == seat != NOBODY
    return captured or _has_left(state, target, owner)


def _has_left(state: State, card: str, controller: int) -> bool:
    if controller != NOBODY:
        return state.players[controller].out
    if not card or card in state.targets or card in state.uncontrolled:
        return False
    return all(card not in player.waiting for player in state.players)


def _fickle_rolls(survey: Survey, attack: Attack) -> list[Step]:
    """Those of the cards in an attack, and that of the target's master if it changes the sum."""
    state, cards = survey.state, [*attack.on_side("lead", "aid", "oppose"), attack.target]
    master = state.master_of(attack.target)
    if rolls := rolled_traits.rolls_in_attack(state, [master]):
        lucky = Survey(rolled_traits.if_lucky(state, rolls))
        if attack_strength.needed(lucky, attack) != attack_strength.needed(survey, attack):
            cards.append(master)
    return rolled_traits.rolls_in_attack(state, cards)


def _roll(state: State, step: Step) -> None:
    """Strength below 2 fails with no roll (N10.4). The step's number marks its second try."""
    attack, survey = state.current_attack, Survey(state)
    settled = step.number or state.options.five_steps or is_void(state)
    if not settled and (rolls := _fickle_rolls(survey, attack)):
        push(state, *rolls, step._replace(number=1))
        return
    if is_void(state) or (not state.options.five_steps and _is_illegal(state)):  # N17.10, X3.3
        cancel(state)
        return
    push(state, Step("attack_result"))
    terms = attack_strength.terms(survey, attack)
    if sums.chance(sums.needed(terms)):
        throw(state)
        push(state, window("rolled", "", attack.seat))
        luck.answer_the_dice(state)
    else:
        state.emit(AttackHopeless(event="attack_hopeless", **_described(attack, terms)))


RULES: Rulebook[State] = {
    "initiated": _end_initiation,
    "base_roll": _fix_base_roll,
    "supports_stand": _let_supports_stand,
    "attack_roll": _roll,
}
