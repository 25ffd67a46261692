"""Takes whatever looks best right now, by the appraisal of one step."""

from game.bots.bot import Plan, PlanningBot
from game.bots.inwo.rivals import between_turns, contest, housekeeping, lookahead, moves
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.rules.core.decisions import Decision
from game.rules.core.verbs import Verb
from game.rules.inwo import windows
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State

_IDLE_MOMENTS = ("knock", "deal")
_ANSWERS: tuple[Verb, ...] = ("play", "aid", "oppose", "agents")
# A play that gains this much is made before the attack that it might help.
_WORTH_PREPARING = 1


class GreedyBot(PlanningBot[State]):
    """It remembers nothing, so it can be asked at any point of anybody's move."""

    # Most of them are passes in other seats' windows.
    decisions_per_turn = 600
    listens = False

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        kind = decision.kind
        if tactic := housekeeping.TACTICS.get(kind):
            return tactic(view, decision)
        if view.steps[-1].name == "draft":
            return moves.finish_play(self._judge(view, decision))
        match kind:
            case "turn":
                return formality(view, decision) or self._in_turn(view, decision)
            case "aim" | "snatch":
                return _aim(self._judge(view, decision), decision)
            case "contribute":
                return _pledge(self._judge(view, decision), decision)
        if is_contest(view, decision):
            answers = (each for each in decision.choices if each.verb in _ANSWERS)
            has_a_say = any(contest.bears_on_attackers(view, each) for each in answers)
            return self._in_attack(self._judge(view, decision), decision) if has_a_say else ()
        if decision.moment == "knock" and between_turns.offers_at_a_knock(view, decision):
            return between_turns.at_a_knock(self._judge(view, decision), decision)
        idle = kind not in ("response", "allowance") or decision.moment in _IDLE_MOMENTS
        if idle or not decision.offers("play"):
            return ()
        return moves.best(moves.plays(self._judge(view, decision), decision)).plan

    def _judge(self, view: State, decision: Decision) -> Appraiser:
        return Appraiser(view, decision.seats[0])

    def _in_turn(self, view: State, decision: Decision) -> Plan:
        judge = self._judge(view, decision)
        plan = self._own_go(judge, decision) or between_turns.instead_of_ending(judge, decision)
        return _bounty(view, decision, plan) or plan

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        return contest.in_attack(judge.with_premiums(moves.leaders_premiums(judge)), decision)

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        view, attack_options = judge.view, attack_options_at(judge, decision)
        thrifty = judge.with_premiums(moves.leaders_premiums(judge))
        attack = moves.best(moves.attacks(thrifty, attack_options))
        if not attack.plan:
            thrifty, attack = judge, moves.best(moves.attacks(judge, attack_options))
        others = list(moves.upkeep(thrifty, decision))
        # Plays are slow to try out, so that is done before the attacks and after them.
        if not (attack.plan and view.turn.deed == "attack") or judge.short[judge.seat] <= 2:
            others += moves.plays(thrifty, decision)
        early = (m for m in others if m.plan[0].verb == "play" and not moves.gives_tokens(view, m))
        preparation = moves.best(() if view.shared_turns else early)
        if preparation.gain > _WORTH_PREPARING:
            return preparation.plan
        return moves.best([attack, *others]).plan


def is_contest(view: State, decision: Decision) -> bool:
    """Whether the question is what to put into an attack."""
    undisturbed = view.attack and not view.pending and not (view.roll and view.roll.card)
    return bool(undisturbed) and decision.moment in ("attack", "rolled", "supported")


def attack_options_at(judge: Appraiser, decision: Decision) -> AttackOptions:
    leaders = [offer.card for offer in decision.offers("lead")]
    return AttackOptions(judge, leaders, targets.in_range(judge.view, judge.seat))


def formality(view: State, decision: Decision) -> Plan:
    """A claim, or a first link: these cost nothing."""
    links = [offer for offer in decision.offers("link") if offer.card not in view.links]
    links.sort(key=lambda offer: -view.card(offer.target).power)
    return (*decision.offers("claim"), *links)[:1]


def _bounty(view: State, decision: Decision, plan: Plan) -> Plan:
    """A free Plot that rewards everybody's attacks on rivals is laid just before one's own."""
    owners = {view.controller(choice.target) for choice in plan if choice.verb == "attack"}
    if owners.isdisjoint(view.rivals_of(decision.seats[0])):
        return ()
    for offer in decision.offers("play"):
        play, plays = windows.play_of(view, offer), view.card(offer.card).plays
        rewards = any("committed" in each.when and "draw" in each.kinds for each in plays)
        if rewards and play.kinds == {"stay"} and not play.prices:
            return (offer,)
    return ()


def _aim(judge: Appraiser, decision: Decision) -> Plan:
    offers = decision.offers("attack")
    leaders = list(dict.fromkeys(offer.card for offer in offers))
    attack_options = AttackOptions(
        judge, leaders, list(dict.fromkeys(offer.target for offer in offers))
    )
    return moves.best(moves.attacks(judge, attack_options)).plan[1:]


def _pledge(judge: Appraiser, decision: Decision) -> Plan:
    """Nothing is spent until there is enough, so it pledges to any play that it wants made."""
    offers = sorted(decision.offers("pay"), key=lambda offer: -judge.survey.power(offer.card))
    wanted = judge.worth(lookahead.if_paid_for(judge)) - judge.worth(judge.view)
    return tuple(offer for offer in offers if wanted > judge.price(offer.card))[:1]
