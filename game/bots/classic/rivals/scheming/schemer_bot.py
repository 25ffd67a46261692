"""Watches who is winning, raids, bargains and says why."""

from collections.abc import Iterator
from itertools import islice

from game.bots.bot import Plan, PlanningBot, asked_seat
from game.bots.classic.rivals import attacking, card_play, greedy_bot, housekeeping, realigning
from game.bots.classic.rivals.appraisal import GROUP
from game.bots.classic.rivals.scheming import haggling, purse, shelter, talk
from game.bots.classic.rivals.scheming.auction import Auction
from game.bots.classic.rivals.scheming.raids import RaidFinder
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.bots.manners import Manners
from game.bots.temperament import Temperament
from game.diplomacy.ledger import Act
from game.diplomacy.remarks import Remark
from game.rules.classic.rivals import ending
from game.rules.classic.state import State
from game.rules.classic.turn import END_TURN, PASS
from game.rules.core.decisions import Choice, Decision

# A secret goal is drawn from so many of the best, or it would be no secret.
_LIKELY_GOALS = 4
_TRADES_TRIED = 2
_NEAR_THE_GOAL = 0.5


def _is_trade(offer: Plan) -> bool:
    return any(choice.option in ("specials", "group") for choice in offer)


class SchemerBot(PlanningBot[State]):
    # Haggling takes many small choices.
    decisions_per_turn = 100

    def __init__(self, seed: int, temperament: Temperament, *, sociable: bool = True) -> None:
        """One that is not sociable makes no offer and no remark."""
        super().__init__(seed)
        self._seed, self._temperament, self._sociable = seed, temperament, sociable
        self._shrewd: set[int] = set()

    def _mind(self, view: State, decision: Decision) -> Strategist:
        manners = Manners(asked_seat(decision), self._seed, self._temperament, self.ledger)
        return Strategist(view, manners)

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        if len(decision.choices) == 1:
            return ()
        mind = self._mind(view, decision)
        if mind.player.hand and (cash := card_play.cash(mind, decision)):
            return cash
        match decision.kind:
            case "goal":
                return self._choose_goal(mind, decision)
            case "turn":
                return self._take_turn(mind, decision)
            case "attack":
                return attacking.declare(mind, decision, RaidFinder(mind))
            case "spending":
                return self._bid(Auction(mind), decision)
            case "reply":
                return haggling.reply(mind, decision)
        tactic = greedy_bot.TACTICS.get(decision.kind)
        return tactic(mind, decision) if tactic else ()

    def _choose_goal(self, mind: Strategist, decision: Decision) -> Plan:
        view = mind.view

        def promise(choice: Choice) -> float:
            return mind.score(mind.held(mind.seat).with_goal(view, view.card(choice.card).goal))

        return (self._whim.pick(sorted(decision.choices, key=promise)[-_LIKELY_GOALS:]),)

    def _bid(self, auction: Auction, decision: Decision) -> Plan:
        offer = haggling.in_attack(auction, decision) if self._sociable else ()
        return offer or auction.plan(decision)

    def _take_turn(self, mind: Strategist, decision: Decision) -> Plan:
        view = mind.view
        if not view.actions_open:
            return purse.gather(mind, decision) or self._offer(mind, groups=False)
        if ending.has_won(view, mind.seat):
            return (END_TURN,)
        if decision.allows(PASS) and greedy_bot.wins_by_passing(mind):
            return (PASS,)
        act = self._act if view.turn.actions else card_play.extra_action
        return (
            haggling.settle_up(mind)
            or act(mind, decision)
            or self._offer(mind, groups=False)
            or purse.wind_up(mind, decision)
        )

    def _offer(self, mind: Strategist, *, groups: bool, to_beat: float = 0) -> Plan:
        return next(self._offers(mind, groups=groups, to_beat=to_beat), ())

    def _offers(self, mind: Strategist, *, groups: bool, to_beat: float) -> Iterator[Plan]:
        if self._sociable:
            self._shrewd |= haggling.hard_bargainers(self.ledger)
            yield from haggling.in_turn(mind, self._shrewd, groups=groups, to_beat=to_beat)

    def _act(self, mind: Strategist, decision: Decision) -> Plan:
        view = mind.view
        whispers = attacking.plays(view, decision, "whisper")
        prospect = attacking.best(mind, whispers, RaidFinder(mind))
        to_beat = prospect.worth if prospect else 0
        plan = card_play.bribe(mind, decision, to_beat)
        if prospect and mind.wins_by(prospect.attack) and not mind.player.hand:
            plan = plan or self._offer(mind, groups=False)  # a Special, for privilege (C9.1)
        if view.turn.actions == 1 or not prospect:  # a purchase takes the weaker attack's place
            plan = plan or self._offer(mind, groups=True, to_beat=to_beat)
            plan = plan or shelter.spread(mind, decision, to_beat)
        if prospect:
            attack = prospect.attack
            return plan or realigning.prepare(view, decision, attack) or attacking.opening(attack)
        return (
            plan
            or housekeeping.spread(mind, decision)
            or card_play.revive(mind, decision)
            or housekeeping.make_room(mind, decision)
        )

    def ideas(self, view: State, decision: Decision, /) -> list[Plan]:
        """Trades that are not plainly bad. A Special is bought last, unless it may win."""
        if decision.kind != "turn":
            return []
        mind, has_action = self._mind(view, decision), view.turn.actions > 0 and view.actions_open
        wares = [True] if has_action else []
        if not has_action or mind.danger(mind.seat) > _NEAR_THE_GOAL:
            wares.append(False)
        offers = (self._offers(mind, groups=each, to_beat=-GROUP) for each in wares)
        return [plan for each in offers for plan in islice(filter(_is_trade, each), _TRADES_TRIED)]

    def would_consider(self, view: State, decision: Decision, usual: Plan, other: Plan, /) -> bool:
        """A playout knows nothing of promises, so it is asked neither to make nor break one."""
        seat = asked_seat(decision)
        if usual[0].verb == "propose" and not _is_trade(usual):
            return False
        if decision.kind == "spending":
            acts: tuple[Act, ...] = ("aid", "oppose", "pass")
            is_bound = any(self.ledger.would_break(seat, act) for act in acts)
            return not (is_bound or Auction(self._mind(view, decision)).has_threatened)
        victims = (view.seat_of(choice.target) for choice in other if choice.target)
        return not any(self.ledger.would_break(seat, "attack", victim) for victim in victims)

    def explain(self, view: State, decision: Decision, choice: Choice, /) -> Remark | None:
        return talk.remark(self._mind(view, decision), decision, choice) if self._sociable else None
