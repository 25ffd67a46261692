"""The targets that a seat could attack now, and what it could bring against each."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.bots.inwo.rivals import expected_losses
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.goal_distance import at_stake
from game.bots.inwo.rivals.planned_attacks import USUAL_BOOST, Boost, LeaderOption, Objective
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.inwo import attack_strength, card_numbers, freezes, joining, tokens, zones
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.joining import Side
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Support, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS

# Of the Groups that nobody controls, and of rivals'; and the leaders worked out for each.
_MOST_LOOSE, _MOST_HELD, _MOST_LEADERS = 5, 4, 4
_LEAST_SWING = 2
# The share of a capture whose loss is feared, at most.
_MOST_LOST = 0.7
# About one boost in ten meets a Plot that cancels it.
_CANCEL = 0.1


class AttackOptions:
    def __init__(self, judge: Appraiser, leaders: Sequence[str], cards: Sequence[str]) -> None:
        view, self._judge, self._leaders = judge.view, judge, leaders
        width = judge.breadth.options
        self._ready = targets.leaders(view, judge.seat)
        self._boosts = list(_boosts(judge.survey, judge.seat, self._ready))
        # N2.8
        self._may_be_hindered = judge.meddling > 0 and view.players[judge.seat].turns_done > 0
        loose = [card for card in cards if view.controller(card) == NOBODY]
        held = [card for card in cards if view.controller(card) not in (NOBODY, judge.seat)]
        loose = [card for card in loose if not zones.entry_refusal(view, card)]
        self.objectives = [
            *self._best(held, width * _MOST_HELD),
            *self._best(loose, width * _MOST_LOOSE),
        ]

    def means(self, state: State) -> tuple[str, ...]:
        """A card for each token and Plot that could go into them, in this or a later state."""
        held = state.players[self._judge.seat].plots
        return (
            *(card for card in self._ready for _ in range(tokens.free(state, card))),
            *(card for card in self._ready if freezes.leads_free(state, card)),
            *dict.fromkeys(each.play.card for each in self._boosts if each.play.card in held),
        )

    def _best(self, cards: list[str], count: int) -> Iterator[Objective]:
        """Picked by rough sums, which are quick."""
        judge, view, survey = self._judge, self._judge.view, self._judge.survey
        roomy = [c for c in self._leaders if c in view.players[judge.seat].structure.with_room]
        backing = sum(map(survey.power, self._ready)) // 2 + (10 if self._boosts else 0)
        found = []
        for attack in _conceivable(view, judge.seat, cards):
            able = roomy if attack.kind == "control" else self._leaders
            if able and (swing := judge.swing(attack)) > _LEAST_SWING:
                rough = _rough_totals(survey, attack, able)
                best = max(rough.values())
                promise = min(best, sums.HIGHEST_SUCCESS) + swing * sums.chance(best + backing) / 2
                found.append((promise, attack, sorted(rough, key=lambda card: -rough[card])))
        found.sort(key=lambda each: -each[0])
        worked_out = (self._objective(attack, able) for _, attack, able in found[: 2 * count])
        return islice(filter(None, worked_out), count)

    def _objective(self, attack: Attack, leaders: list[str]) -> Objective | None:
        survey, view, target = self._judge.survey, self._judge.view, attack.target
        drafts = (joining.draft(survey, attack.kind, card, target) for card in leaders)
        allowed = (each for each in drafts if not joining.attack_refusal(survey, each))
        if not (legal := list(islice(allowed, self._judge.breadth.options * _MOST_LEADERS))):
            return None
        support = (
            {} if survey.in_force("no_aid") else support_of(survey, attack, self._ready, "aid")
        )
        leads = tuple(self._lead(each, support) for each in legal)
        aid = {card: amount for card, (amount, _) in support.items()}
        cards, spoils = frozenset(at_stake(view, target)), self._judge.spoils(attack)
        objective = Objective(attack, cards, spoils, leads, aid)
        if self._may_be_hindered:
            bystanders, meddling = self._bystanders(legal[0]), self._judge.meddling
            objective = objective._replace(bystanders=bystanders, meddling=meddling, cancel=_CANCEL)
        if (owner := view.controller(target)) == NOBODY:
            safe = target in (*view.turn.tried, *view.uncontrolled)
            return objective if safe else objective._replace(stake=self._judge.card_at_stake)
        defenders = support_of(survey, legal[0], targets.leaders(view, owner), "oppose")
        guard = sum(amount for amount, _ in defenders.values())
        surprise = self._judge.danger.surprise * min(len(view.players[owner].plots), 5)
        return objective._replace(guard=guard, surprise=surprise)

    def _bystanders(self, attack: Attack) -> int:
        judge, view = self._judge, self._judge.view
        seats = (n for n in view.rivals_of(judge.seat) if n != view.controller(attack.target))
        ready = [card for seat in seats for card in targets.leaders(view, seat)]
        able = support_of(judge.survey, attack, ready, "oppose")
        return sum(amount for amount, _ in able.values())

    def _lead(self, attack: Attack, support: dict[str, tuple[int, bool]]) -> LeaderOption:
        """A boost is best on the leader, and else on the helper that is missed least."""
        survey, leader = self._judge.survey, attack.leader
        helpers = [card for card in support if card != leader]
        if "Secret" in survey.traits(leader):
            helpers = [c for c in helpers if not joining.support_refusal(survey, attack, c, "aid")]
        hosts = [card for card in reversed(helpers) if support[card][1]]
        boosts = [each for each in self._boosts if each.host == leader]
        boosts += [
            b for card in hosts for b in self._boosts if b.host == card and not b.leader_only
        ]
        boosts.sort(key=lambda each: -each.amount)
        total = attack_strength.needed(survey, attack)
        return LeaderOption(leader, total, tuple(helpers), tuple(boosts), self._risk(attack))

    def _risk(self, attack: Attack) -> float:
        if attack.kind != "control":
            return 0
        survey, view = self._judge.survey, self._judge.view
        structure, count = view.players[attack.seat].structure, len(at_stake(view, attack.target))
        loss = expected_losses.added(
            self._judge.danger, survey, structure, attack.leader, attack.target, count
        )
        stake = self._judge.danger.stake(attack.target, count)
        return self._judge.group_lost * min(loss, _MOST_LOST * stake)


def _conceivable(view: State, seat: int, cards: list[str]) -> Iterator[Attack]:
    for card in cards:
        kinds = ORDINARY_ATTACKS if view.holder(card) == NOBODY else ORDINARY_ATTACKS[:1]
        yield from (Attack(kind, seat, card) for kind in kinds)


def _boosts(survey: Survey, seat: int, ready: list[str]) -> Iterator[Boost]:
    """The Plots in hand that add to a Group's action at no further price.

    One that lies face down has yet to be drawn, and stands for the boost that is hoped for.
    """
    player = survey.state.players[seat]
    for card in player.plots:
        if card == FACE_DOWN:
            hosts = (host for host in ready if host != player.illuminati)
            yield from (Boost(USUAL_BOOST, Choice("play", card), host, False) for host in hosts)
        for number, play in enumerate(survey.state.card(card).plays, 1):
            effect = play.effect("add") or play.effect("multiply")
            if play.prices or not effect or effect.use != "action":
                continue
            if play.lasts != "action" and not play.during.leader:
                continue
            offer = Choice("play", card, option=str(number))
            for host in survey.find(play.pick or play.during.leader, Viewpoint(card, seat), ready):
                more = (effect.amount - 1) * survey.power(host)
                amount = effect.amount if effect.kind == "add" else more
                yield Boost(amount, offer, host, bool(play.during.leader))


def _rough_totals(survey: Survey, attack: Attack, leaders: Sequence[str]) -> dict[str, int]:
    control, target = attack.kind == "control", attack.target
    alignments = set(survey.alignments(target))
    weight = attack_strength.ALIGNMENT_WEIGHT * (1 if control else -1)
    defence = card_numbers.current(survey, target, "resistance" if control else "power")
    defence += attack_strength.closeness(survey, target, attack.seat)
    return {
        card: survey.power(card)
        + weight * len(alignments.intersection(survey.traits(card)))
        - defence
        for card in leaders
    }


def support_of(
    survey: Survey, attack: Attack, cards: list[str], side: Side
) -> dict[str, tuple[int, bool]]:
    """What each Group would count for, the most first, and whether that is its full Power."""
    able = (c for c in cards if joining.support_refusal(survey, attack, c, side) is None)
    found = (
        (card, attack_strength.worth(survey, attack, Support(card, side, NOBODY))) for card in able
    )
    return dict(sorted((each for each in found if each[1][0]), key=lambda each: -each[1][0]))
