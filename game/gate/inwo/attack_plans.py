"""For each target, the INWO attack with the best leader and the tokens and Plot worth adding."""

from game.bots.inwo.rivals.attack_options import rough_totals, support_of
from game.bots.inwo.solitaire.attacking import RollModifier, boosts, is_boost
from game.gate import moves
from game.gate.inwo import stakes
from game.gate.moves import NO_CHANCE, MoveKind, WholeMove
from game.gate.policy import Question
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import attack_strength, attacks, joining, playable, windows
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at

# A Plot is kept unless it adds this much to the odds.
_WORTH_A_PLOT = 0.25
_BEST_ODDS = sums.chance(sums.HIGHEST_SUCCESS)


class AttackPlanner:
    def __init__(self, question: Question[State]) -> None:
        self._seat, self._view, self._decision = question
        self._survey = Survey(self._view)
        self._ready = targets.leaders(self._view, self._seat)

    def whole_moves(self, only_lead: str) -> list[WholeMove]:
        aims: dict[tuple[str, str], dict[str, Choice]] = {}
        for offer in self._offers(only_lead):
            aims.setdefault((offer.option, offer.target), {})[offer.card] = offer
        found = filter(None, map(self._best, aims.values()))
        return moves.ranked(found, self._view.players[self._seat].structure.nodes)

    def _offers(self, only_lead: str) -> list[Choice]:
        """Among rivals the leader is named first, and the attacks are listed only then."""
        decision = self._decision
        if leads := [o.card for o in decision.offers("lead") if only_lead in ("", o.card)]:
            in_sight = [card for card in targets.in_range(self._view, self._seat) if card]
            return targets.attack_offers(self._survey, leads, in_sight)
        return [each for each in decision.offers("attack") if only_lead in ("", each.card)]

    def _best(self, offers: dict[str, Choice]) -> WholeMove | None:
        """Rough sums pick two leaders to work out: the strongest alone, and with all aid."""
        survey, first = self._survey, next(iter(offers.values()))
        unled = Attack(attacks.kind_of(first), self._seat, first.target)
        support = support_of(survey, unled, self._ready, "aid")
        aid = {card: amount for card, (amount, _) in support.items()}
        alone = rough_totals(survey, unled, list(offers))
        aided = {card: total - aid.get(card, 0) for card, total in alone.items()}
        leaders = dict.fromkeys(max(totals, key=totals.__getitem__) for totals in (alone, aided))
        found = []
        for move in filter(None, (self._led(offers[card], aid) for card in leaders)):
            found.append(move)
            if move.odds == _BEST_ODDS and not move.plays:
                break
        if not found:
            return None
        best_odds = max(move.best_odds for move in found)
        return max(found, key=moves.merit)._replace(best_odds=best_odds)

    def _led(self, offer: Choice, aid: dict[str, int]) -> WholeMove | None:
        attack = attacks.of_choice(self._survey, offer)
        opening = [offer] if self._decision.allows(offer) else [Choice("lead", offer.card), offer]
        move = self._backed(attack, aid, "control" if attack.kind == "control" else "destroy")
        if not move.odds:
            return None
        # With X3 the aid is only planned, as it is given in a later step.
        rest = (DONE,) if attacks.in_five_steps(self._view) else move.choices
        return move._replace(choices=(*opening, *rest), tokens=move.tokens + 1)

    def _backed(self, attack: Attack, aid: dict[str, int], kind: MoveKind) -> WholeMove:
        """Tokens come before a Plot, and a Plot saves the tokens that it makes needless."""
        bare = attack_strength.needed(self._survey, attack)
        aided, needed = self._with_aid(attack, bare, sums.HIGHEST_SUCCESS, aid)
        odds = best_odds = sums.chance(needed)
        ending, plays = [DONE], tuple[str, ...]()
        if needed < sums.HIGHEST_SUCCESS and (held := self._boosts(aided)):
            best_odds = sums.chance(needed + sum(each.amount for each in held))
            boost, fewer = held[0], (aided, needed)
            boosted = sums.chance(needed + boost.amount)
            if boosted - odds >= _WORTH_A_PLOT or boosted > odds == 0:
                if boost.host == attack.leader:
                    fewer = self._with_aid(attack, bare, sums.HIGHEST_SUCCESS - boost.amount, aid)
                if playing := self._playing(fewer[0], boost):
                    aided, ending, plays = fewer[0], playing, (boost.card,)
                    odds = sums.chance(fewer[1] + boost.amount)
        aids = tuple(each.card for each in aided.supports[len(attack.supports) :])
        steps = (*(Choice("aid", card) for card in aids), *ending)
        return WholeMove(
            kind, attack.leader, attack.target, odds, best_odds, steps, aids, (), len(aids), plays
        )

    def _with_aid(
        self, attack: Attack, needed: int, aim: int, aid: dict[str, int]
    ) -> tuple[Attack, int]:
        survey, aided = self._survey, attack
        able = {card: amount for card, amount in aid.items() if card != attack.leader}
        while cards := moves.fewest_for(aim - needed, able):
            barred = [c for c in cards if joining.support_refusal(survey, attack, c, "aid")]
            if not barred:
                for card in cards:
                    aided = joining.with_support(aided, card, "aid", self._seat)
                return aided, attack_strength.needed(survey, aided)
            able = {card: amount for card, amount in able.items() if card not in barred}
        return attack, needed

    def _boosts(self, attack: Attack) -> list[RollModifier]:
        """One of each name (N8.7), the largest first, and on the leader if that is as good."""
        found = boosts(self._survey, attack, list(attack.on_side("lead", "aid")))
        by_name: dict[str, RollModifier] = {}
        for boost in sorted(found, key=lambda each: (-each.amount, each.host != attack.leader)):
            by_name.setdefault(self._view.card(boost.card).name, boost)
        return list(by_name.values())

    def _playing(self, attack: Attack, boost: RollModifier) -> list[Choice]:
        """The choices that play a Plot; none if it could not be played at once."""
        if attacks.in_five_steps(self._view):
            return []
        trial, window = self._view.copy(), window_at("attack", self._seat, "", self._seat)
        trial.attack = attack
        survey = Survey(trial)
        for offer in playable.allowed(survey, window, [boost.card]):
            if is_boost(play := windows.play_of(trial, offer)):
                at = playable.viewpoint(survey, window, boost.card)._replace(cards=())
                hosts = playable.picks(survey, play, at) if play.pick else [boost.host]
                if boost.host in hosts:
                    pick = [Choice("pick", boost.host)] if len(hosts) > 1 else []
                    # Rivals may answer the Plot, so among them the move ends with it.
                    return [offer, *pick, DONE] if trial.solo else [offer, *pick]
        return []

    def bids(self) -> list[WholeMove]:
        """For the attacker and the defender; for anybody else, only against an attack that wins."""
        attack, at_stake = self._view.current_attack, stakes.of_attack(self._view)
        if attack.seat == self._seat:
            move = self._backed(attack, self._on_offer("aid"), "back")
            return [move] if move.aids or move.plays else []
        if at_stake and (self._seat == at_stake.defender or at_stake.wins):
            return self._defences(attack, at_stake.odds)
        return []

    def _on_offer(self, side: joining.Side) -> dict[str, int]:
        cards = [each.card for each in self._decision.offers(side)]
        support = support_of(self._survey, self._view.current_attack, cards, side)
        return {card: amount for card, (amount, _) in support.items()}

    def _defences(self, attack: Attack, danger: float) -> list[WholeMove]:
        gap = attack_strength.needed(self._survey, attack) - NO_CHANCE
        cards = tuple(moves.fewest_for(gap, self._on_offer("oppose")))
        for card in cards:
            attack = joining.with_support(attack, card, "oppose", self._seat)
        left = sums.chance(attack_strength.needed(self._survey, attack))
        if left >= danger:
            return []
        steps, odds = (*(Choice("oppose", card) for card in cards), DONE), 1 - left
        move = WholeMove("oppose", attack.leader, attack.target, odds, odds, steps, cards)
        return [move._replace(tokens=len(cards))]


def whole_moves(question: Question[State], lead: str) -> list[WholeMove]:
    match question.decision.kind:
        case "turn" | "aim" | "snatch":
            return AttackPlanner(question).whole_moves(lead)
        case "attack" if question.view.attack and question.decision.allows(DONE):
            return AttackPlanner(question).bids()
    return []
