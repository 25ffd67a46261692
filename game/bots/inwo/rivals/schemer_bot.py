"""The planner with a character: it deals, mostly keeps its word, and says why."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import canvassing, contest, extortion, haggling, motives
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.greedy_bot import is_contest
from game.bots.inwo.rivals.planner_bot import PlannerBot, Skill
from game.bots.inwo.rivals.pricing import SIDES
from game.bots.inwo.rivals.rivalry import GAME, Rivalry
from game.bots.manners import Manners
from game.bots.temperament import Temperament
from game.diplomacy.remarks import Remark
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import attack_strength, goals
from game.rules.inwo.joining import Side
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY


class SchemerBot(PlannerBot):
    def __init__(self, seed: int, temperament: Temperament, skill: Skill) -> None:
        super().__init__(seed, skill)
        self._seed, self._temperament = seed, temperament
        # So that it repeats itself in neither, the last round in which it has said each thing,
        # and approached each seat.
        self._said: dict[tuple[str, int | None], int] = {}
        self._approached: dict[int, int] = {}

    def _manners(self, seat: int) -> Manners:
        return Manners(seat, self._seed, self._temperament, self.ledger)

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        self.remark = None
        if decision.kind == "haggle":
            plan, self.remark = haggling.answer(self._judge(view, decision), decision)
            return plan
        in_attack = is_contest(view, decision) and decision.moment == "attack"
        if in_attack and (plan := self._propose(view, decision)):
            return plan
        said = dict(self._said)
        plan = self._within_its_word(view, decision)
        if plan and plan[0].verb == "lead" and (offer := self._propose(view, decision, plan)):
            self._said = said  # its motive is told when the attack comes
            return offer
        if not plan and (decision.kind == "turn" or decision.moment == "claim"):
            plan = self._propose(view, decision)
        self._react(view, decision)
        return plan

    # Its word.

    def _within_its_word(self, view: State, decision: Decision) -> Plan:
        """The price of an attack on a friend is in the appraisal. A play must stop a win."""
        plan = super()._make_plan(view, decision)
        victim, card = motives.victim_of(view, decision, plan)
        if victim == NOBODY or view.attack:
            return plan
        judge = self._judge(view, decision)
        stakes = 1 if judge.is_winning(victim) else 0
        if plan[0].verb == "play" and not judge.manners.allows("attack", stakes, victim):
            others = tuple(each for each in decision.choices if each != plan[0])
            return self._within_its_word(view, decision._replace(choices=others))
        betrayal = judge.manners.on_acting("attack", victim)
        self._say(view, betrayal or motives.against(judge, victim, card))
        return plan

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        assert isinstance(judge, Rivalry)
        view, manners, attack = judge.view, judge.manners, judge.view.current_attack
        # The ledger hears of tokens only once they are spent.
        has_joined = any(each.seat == judge.seat and not each.spent for each in attack.supports)
        owed = self.ledger.would_break(judge.seat, "pass")
        is_excused = owed and not self.ledger.would_default_on(
            judge.seat, attack_strength.needed(judge.survey, attack)
        )
        if not (has_joined or is_excused) and (plan := self._what_is_due(judge, decision)):
            return plan
        swing, plan = judge.swing(attack), super()._in_attack(judge, decision)
        side: Side = "aid" if swing > 0 else "oppose"
        if not (plan or has_joined):
            plan = self._what_it_threatened(judge, decision, side)
        if not (plan and manners.allows(side, abs(swing) / GAME)):
            self._say(view, None if has_joined or is_excused else manners.on_acting("pass"))
            return ()
        parties = attack.seat, view.controller(attack.target)
        victim = parties[side == "aid"]
        meddles = judge.seat not in parties and victim != NOBODY
        motive = motives.against(judge, victim) if meddles else None
        self._say(view, manners.on_acting(side) or motive)
        return plan

    def _what_is_due(self, judge: Rivalry, decision: Decision) -> Plan:
        """The tokens that it has promised."""
        manners = judge.manners
        for side in SIDES.values():
            if due := self.ledger.due(judge.seat, side):
                cards = contest.backing(judge, judge.seat, side, due).cards
                joins = tuple(filter(decision.allows, (Choice(side, card) for card in cards)))
                if joins and not manners.allows("pass", sum(map(judge.price, cards)) / GAME):
                    self._say(judge.view, manners.on_acting(side))
                    return joins
        return ()

    def _what_it_threatened(self, judge: Rivalry, decision: Decision, side: Side) -> Plan:
        fight = self.ledger.contest
        victim = fight.hurt_by(side) if fight else None
        if victim is None or not self.ledger.stands_threatened(judge.seat, victim, "stay_out"):
            return ()
        _, cards = extortion.blow(haggling.thrifty(judge), victim) or (0, ())
        return tuple(filter(decision.allows, (Choice(side, card) for card in cards)))

    # Deals.

    def _propose(self, view: State, decision: Decision, intended: Plan = ()) -> Plan:
        seat, round_ = decision.seats[0], view.turn.round
        manners = self._manners(seat)
        partners = [
            partner
            for partner in (int(offer.option) for offer in decision.offers("deal"))
            if self._approached.get(partner) != round_ and manners.may_approach(partner)
        ]
        if not partners or self.ledger.would_break(seat, "pass"):
            return ()
        judge = self._judge(view, decision)
        if intended:
            found = canvassing.proposal(judge, partners, intended)
        elif decision.moment == "claim":
            found = haggling.stopper_to_give(judge, partners)
        else:
            found = haggling.proposal(judge, partners)
        if found is None:
            return ()
        partner = found.deal.seats[1]
        self._approached[partner] = round_
        self.remark = Remark(seat, found.reason, partner)
        return haggling.plan_of(found.deal)

    # Talk.

    def _react(self, view: State, decision: Decision) -> None:
        """To a goal that the seat before it has reached."""
        seat = decision.seats[0]
        if decision.kind == "takeover":
            previous = view.rivals_of(seat)[-1]
            if goals.has_won(view, previous):
                self._say(view, Remark(seat, "alarm", previous))

    def _say(self, view: State, remark: Remark | None) -> None:
        if remark is None or self.remark:
            return
        topic = "motive" if remark.reason in motives.REASONS else remark.reason, remark.about
        if self._said.get(topic) != view.turn.round:
            self.remark, self._said[topic] = remark, view.turn.round
