"""For each target, the INWO attack with the best leader and the tokens and Plot worth adding."""

from collections.abc import Collection, Iterator

from game.bots.inwo.rivals.attack_options import support_of
from game.bots.inwo.solitaire import attacking
from game.gate import defence, moves
from game.gate.inwo import boosts, favourites, saved_tokens
from game.gate.inwo.boosts import Boost
from game.gate.moves import MoveKind, Planning, WholeMove
from game.gate.policy import Question
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import attack_strength, attacks, joining
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey

# A Plot is kept unless it adds this much to the odds.
_WORTH_A_PLOT = 0.25
_BEST_ODDS = sums.chance(sums.HIGHEST_SUCCESS)


def is_worth_a_plot(needed: int, boosted: int) -> bool:
    odds, better = sums.chance(needed), sums.chance(boosted)
    return better - odds >= _WORTH_A_PLOT or better > odds == 0


def plot_worth_playing(view: State, held: list[Boost]) -> Boost | None:
    """Of those tried on the attack under way. One that costs more than itself is never assumed."""
    needed = attack_strength.needed(Survey(view), view.current_attack)
    return next((b for b in held if not b.dear and is_worth_a_plot(needed, b.needed)), None)


def set_up(move: WholeMove) -> tuple[Choice, ...]:
    """The part of a move that can still be called off."""
    return tuple(c for c in move.choices if c.verb in ("cancel", "lead", "attack", "aid"))


def finishing(view: State, boost: Boost | None) -> tuple[Choice, ...]:
    """Rivals may answer a Plot, so among them a move ends with it."""
    if boost is None:
        return (DONE,)
    return (*boost.choices, DONE) if view.solo else boost.choices


class AttackPlanner:
    def __init__(self, question: Question[State], spared: Collection[str] = ()) -> None:
        """The `spared` are not asked for aid."""
        self._seat, self._view, self._decision = question
        self._survey = Survey(self._view)
        self._ready = [c for c in targets.leaders(self._view, self._seat) if c not in spared]
        self._plots = self._view.players[self._seat].plots
        # These have no amount to add up, so only the rules can say what they would do.
        self._unusual = [card for card in self._plots if self._is_unusual(card)]

    def _is_unusual(self, plot: str) -> bool:
        plays = self._view.card(plot).plays
        return any(boosts.strengthens(play) and not attacking.is_boost(play) for play in plays)

    def planning(self, only_lead: str = "") -> Planning:
        """Those that `greedy` thinks worth making come first, made as it would make them."""
        offers = self._offers(only_lead)
        aims: dict[tuple[str, str], dict[str, Choice]] = {}
        for offer in offers:
            aims.setdefault((offer.option, offer.target), {})[offer.card] = offer
        teams = favourites.teams(self._view, self._seat, offers)
        favoured, others = {}, []
        for aim, team in teams.items():
            yield None
            move = self._as_favoured(team)
            favoured[aim] = move and self._unless_outdone(move, aims[aim])
        for aim in aims:
            if not favoured.get(aim):
                yield None
                others.append(self._best(aims[aim]))
        own = self._view.players[self._seat].structure.nodes
        yield [*filter(None, favoured.values()), *moves.ranked(filter(None, others), own)]

    def by_each_lead(self, offers: list[Choice]) -> list[WholeMove]:
        """Of one kind and on one target: the best first, and the hopeless too."""
        aid = self._aid(offers[0]) if offers else {}
        return sorted((self._led(offer, aid) for offer in offers), key=moves.merit, reverse=True)

    def _offers(self, only_lead: str) -> list[Choice]:
        """Among rivals the leader is named first, and the attacks are listed only then."""
        decision = self._decision
        if leads := [o.card for o in decision.offers("lead") if only_lead in ("", o.card)]:
            in_sight = [card for card in targets.in_range(self._view, self._seat) if card]
            return targets.attack_offers(self._survey, leads, in_sight)
        return [each for each in decision.offers("attack") if only_lead in ("", each.card)]

    def _unled(self, offer: Choice) -> Attack:
        return Attack(attacks.kind_of(offer), self._seat, offer.target)

    def _aid(self, offer: Choice) -> dict[str, int]:
        support = support_of(self._survey, self._unled(offer), self._ready, "aid")
        return {card: amount for card, (amount, _) in support.items()}

    def _as_favoured(self, team: favourites.Team) -> WholeMove | None:
        attack = attacks.of_choice(self._survey, team.attack)
        bare = attack_strength.needed(self._survey, attack)
        aid, aided = self._aid(team.attack), attack
        utmost = self._with_aid(attack, bare, sums.HIGHEST_SUCCESS, aid)
        for card in team.aids:
            if not joining.support_refusal(self._survey, aided, card, "aid"):
                aided = joining.with_support(aided, card, "aid", self._seat)
        move = self._finished(attack, aided, self._best_odds(*utmost), _kind_of(attack))
        return self._opened(team.attack, move._replace(advised=True)) if move.odds else None

    def _unless_outdone(self, move: WholeMove, offers: dict[str, Choice]) -> WholeMove:
        """Among rivals `greedy` tries only a few leads, and may miss a likelier and cheaper one."""
        if self._view.solo or move.odds >= _BEST_ODDS or not (best := self._best(offers)):
            return move
        is_no_dearer = best.tokens <= move.tokens and len(best.plays) <= len(move.plays)
        if best.odds > move.odds and is_no_dearer and best.slack <= move.slack:
            return best._replace(advised=True)
        return moves.usual_or_far_better(move, [best])

    def _promising(self, offers: dict[str, Choice], aid: dict[str, int]) -> Iterator[str]:
        """The strongest leader alone, with all aid, and with a Plot of its own as well."""
        drafts = {card: attacks.of_choice(self._survey, offer) for card, offer in offers.items()}
        totals = {card: attack_strength.needed(self._survey, each) for card, each in drafts.items()}
        yield max(totals, key=totals.__getitem__)
        totals = {card: total - aid.get(card, 0) for card, total in totals.items()}
        yield max(totals, key=totals.__getitem__)
        for card, draft in drafts.items():
            totals[card] += sum(each.amount for each in self._plain_boosts(draft)[:1])
        yield max(totals, key=totals.__getitem__)

    def _best(self, offers: dict[str, Choice]) -> WholeMove | None:
        """Only the promising leaders are worked out in full."""
        aid, found = self._aid(next(iter(offers.values()))), list[WholeMove]()
        for card in self._promising(offers, aid):
            if all(move.lead != card for move in found):
                found.append(self._led(offers[card], aid))
            if found[-1].odds >= _BEST_ODDS and not found[-1].plays:
                break
        best = max(found, key=moves.merit)
        return best._replace(best_odds=max(m.best_odds for m in found)) if best.odds else None

    def _led(self, offer: Choice, aid: dict[str, int]) -> WholeMove:
        attack = attacks.of_choice(self._survey, offer)
        return self._opened(offer, self.backed(attack, aid, _kind_of(attack)))

    def _opened(self, offer: Choice, move: WholeMove) -> WholeMove:
        opening = [offer] if self._decision.allows(offer) else [Choice("lead", offer.card), offer]
        # With X3 the aid is only planned, as it is given in a later step.
        rest = (DONE,) if attacks.in_five_steps(self._view) else move.choices
        move = move._replace(choices=(*opening, *rest), tokens=move.tokens + 1)
        return saved_tokens.itemised(self._view, move, (offer.card, *move.aids))

    def backed(self, attack: Attack, aid: dict[str, int], kind: MoveKind) -> WholeMove:
        """Tokens come before a Plot, and a Plot saves the tokens that it makes needless."""
        bare = attack_strength.needed(self._survey, attack)
        aided, needed = self._with_aid(attack, bare, sums.HIGHEST_SUCCESS, aid)
        best_odds = self._best_odds(aided, needed)
        if not best_odds:
            return WholeMove(kind, attack.leader, attack.target, 0, 0, (DONE,))
        for boost in self._plain_boosts(aided)[:1]:
            if is_worth_a_plot(needed, needed + boost.amount):
                aided = self._with_least_aid(attack, boost, aid)
        return self._finished(attack, aided, best_odds, kind)

    def _with_least_aid(
        self, attack: Attack, boost: attacking.RollModifier, aid: dict[str, int]
    ) -> Attack:
        """The Group that the Plot goes on has to take part."""
        if boost.host in aid and boost.host != attack.leader:
            attack = joining.with_support(attack, boost.host, "aid", self._seat)
        others = {card: amount for card, amount in aid.items() if card != boost.host}
        needed = attack_strength.needed(self._survey, attack)
        return self._with_aid(attack, needed, sums.HIGHEST_SUCCESS - boost.amount, others)[0]

    def _finished(self, attack: Attack, aided: Attack, most: float, kind: MoveKind) -> WholeMove:
        terms = attack_strength.terms(self._survey, aided)
        needed = sums.needed(terms)
        boost = self._plot_for(aided, needed)
        odds = sums.chance_of(sums.totalling(terms, boost.needed) if boost else terms)
        aids = tuple(each.card for each in aided.supports[len(attack.supports) :])
        steps = (*(Choice("aid", card) for card in aids), *finishing(self._view, boost))
        move = WholeMove(kind, attack.leader, attack.target, odds, max(odds, most), steps, aids)
        return saved_tokens.itemised(self._view, move, aids)._replace(
            tokens=len(aids),
            plays=(boost.card,) if boost else (),
            defence=defence.with_tokens(self._view, aided, boost.needed if boost else needed),
        )

    def _plot_for(self, attack: Attack, needed: int) -> Boost | None:
        """Trying a Plot out is slow, so sums first pick the one that is worth it."""
        if attacks.in_five_steps(self._view) or needed >= sums.HIGHEST_SUCCESS:
            return None
        plain = self._plain_boosts(attack)[:1]
        cards = [each.card for each in plain if is_worth_a_plot(needed, needed + each.amount)]
        found = boosts.tried(self._view, attack, (*cards, *self._unusual))
        return next((b for b in found if not b.dear and is_worth_a_plot(needed, b.needed)), None)

    def _best_odds(self, attack: Attack, needed: int) -> float:
        odds_at = sums.odds_by_total(attack_strength.terms(self._survey, attack))
        if odds_at(needed) == odds_at(sums.ROLLS[-1]):
            return odds_at(needed)
        unusual = (each.needed for each in boosts.tried(self._view, attack, self._unusual))
        plain = sum(each.amount for each in self._plain_boosts(attack))
        return odds_at(max(unusual, default=needed) + plain)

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

    def _plain_boosts(self, attack: Attack) -> list[attacking.RollModifier]:
        """One of each name (N8.7), the largest first, and on the leader if that is as good."""
        found = attacking.boosts(self._survey, attack, list(attack.on_side("lead", "aid")))
        by_name: dict[str, attacking.RollModifier] = {}
        for boost in sorted(found, key=lambda each: (-each.amount, each.host != attack.leader)):
            by_name.setdefault(self._view.card(boost.card).name, boost)
        return list(by_name.values())


def _kind_of(attack: Attack) -> MoveKind:
    return "control" if attack.kind == "control" else "destroy"
