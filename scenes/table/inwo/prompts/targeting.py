"""The Groups that could be attacked, each with its odds and price. One pick sets the attack up."""

from collections.abc import Sequence

from game.content.text import say
from game.gate.inwo.attack_plans import set_up
from game.gate.inwo.stoppers import Stoppers
from game.gate.moves import WholeMove, usual_or_far_better
from game.gate.offers import price_tag
from game.rules.core.decisions import Choice, Reason
from game.rules.inwo import attack_strength, attacks
from game.rules.inwo.rivals import targets as rival_targets
from game.rules.inwo.solitaire import targets as lone_targets
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS, AttackKind
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext, when_planned
from scenes.table.marks import Mark, barred, lit
from scenes.table.prompts.pricing import priced


def attack_refusal(survey: Survey, kind: AttackKind, leader: str, target: str) -> Reason | None:
    rules = lone_targets if survey.state.solo else rival_targets
    refusal: Reason | None = rules.attack_refusal(survey, kind, leader, target)
    return refusal


def in_sight(context: PromptContext) -> list[str]:
    """The Groups to attack that everybody who is looking may know of."""
    view = context.view
    turned_up = [card for card in view.targets if view.card(card).kind == "group"]
    hidden = () if context.shows_hand else view.hidden(context.player.waiting)
    in_range = (*turned_up, *rival_targets.in_range(view, context.seat))
    return [card for card in dict.fromkeys(in_range) if card not in hidden]


def others_groups(context: PromptContext) -> list[str]:
    return [card for card in in_sight(context) if card not in context.player.structure]


def loose_groups(context: PromptContext) -> list[str]:
    return [card for card in in_sight(context) if not context.view.structure_of(card)]


def leaders(context: PromptContext) -> list[str]:
    offers = (each for each in context.decision.choices if each.verb in ("lead", "attack"))
    return list(dict.fromkeys(each.card for each in offers))


def by_target(context: PromptContext, moves: Sequence[WholeMove]) -> dict[str, WholeMove]:
    """What a pick of each target sets up. To destroy has to be advised, or far likelier."""
    found: dict[str, WholeMove] = {}
    for move in sorted(moves, key=lambda each: each.kind == "destroy" and not each.advised):
        found.setdefault(move.target, move)
    for target, usual in found.items():
        if context.view.structure_of(target):
            others = (move for move in moves if move.target == target)
            found[target] = usual_or_far_better(usual, others)
    return found


def move_mark(context: PromptContext, move: WholeMove) -> Mark:
    tag, halo = price_tag(move), theme.GREEN
    words = context.animator.words
    tip = (
        say("inwo_table.with_plots", price=tag, cards=words.names(move.plays)) if move.plays else ""
    )
    if move.kind == "destroy":
        tag, halo = say("inwo_table.tag.destroy", price=tag), theme.RED
    mark = lit(context.to_choose(*set_up(move)), halo, tag)
    return priced(mark._replace(tip=tip), move, words)


def why_hopeless(context: PromptContext, target: str) -> str:
    """What forbids an attack by anybody, or else that the sums are against it."""
    survey, nodes = Survey(context.view), context.player.structure.nodes
    if not (ready := [card for card in nodes if card in context.view.tokens]):
        return say("inwo_table.no_tokens")
    if all(attack_refusal(survey, "control", card, target) for card in ready):
        return context.why(attack_refusal(survey, "control", ready[0], target))
    return say("inwo_table.hopeless")


def _unaided_odds(context: PromptContext, target: str) -> str:
    survey = Survey(context.view)
    offers = [offer for offer in context.decision.offers("attack") if offer.target == target]
    totals = [attack_strength.needed(survey, attacks.of_choice(survey, each)) for each in offers]
    return context.animator.words.percent(max(totals, default=0))


def mark_targets(prompt: Prompt, moves: Sequence[WholeMove]) -> None:
    """With nothing selected."""
    context, best = prompt.context, by_target(prompt.context, moves)
    for card in others_groups(context):
        if card in best:
            prompt.marks.cards[card] = move_mark(context, best[card])
        elif context.is_puzzle:
            prompt.marks.cards[card] = Mark(tag=_unaided_odds(context, card))
        else:
            prompt.marks.cards[card] = barred(why_hopeless(context, card))


def single_out_stoppers(prompt: Prompt, moves: Sequence[WholeMove], winners: list[int]) -> bool:
    """Light only the targets that would hold up these rivals, and say if there is any.

    A Group in hand keeps its odds and is not dimmed, as the hand would then look unplayable.
    """
    context, marks = prompt.context, prompt.marks.cards
    best, others = by_target(context, moves), others_groups(context)
    stakes = {
        card: found
        for card in others
        if card in best and (found := context.hot_seat.stakes_of(context.view, best[card]))
    }
    stoppers = Stoppers.among(stakes, winners)
    for card, at_stake in stakes.items():
        mark, verdict = marks[card], "stops_the_win" if at_stake.stops_a_win else "stops_no_win"
        tip = f"{say(f'inwo_table.{verdict}')} {mark.tip}".strip()
        if card in stoppers.targets:
            marks[card] = mark._replace(tip=tip)
        elif card in context.player.waiting:
            marks[card] = mark._replace(tip=tip, halo="")
        else:
            marks[card] = Mark(
                mark.action, tip=f"{mark.tag}. {say('inwo_table.stops_no_win')}", dimmed=True
            )
    prompt.marks.focus_first(stoppers.targets)
    if stoppers.setbacks:
        prompt.instruction = say("inwo_table.only_setbacks", others=context.everyone(winners))
    return bool(stoppers.targets)


def _unplanned(
    context: PromptContext, kinds: Sequence[AttackKind], leader: str, target: str
) -> Mark:
    """A hopeless attack is still allowed: allies may join it, and some cards gain by a failure."""
    survey = Survey(context.view)
    kind = next((each for each in kinds if not attack_refusal(survey, each, leader, target)), None)
    if kind is None or leader not in leaders(context):
        refusal = attack_refusal(survey, kinds[0], leader, target) or Reason("no_token", leader)
        return barred(context.why(refusal))
    offer = Choice("attack", leader, target, kind)
    steps = (offer,) if context.decision.allows(offer) else (Choice("lead", leader), offer)
    if context.is_puzzle:
        needed = attack_strength.needed(survey, attacks.of_choice(survey, offer))
        return lit(context.to_choose(*steps), theme.GREEN, context.animator.words.percent(needed))
    return lit(context.to_choose(*steps), "", tip=say("inwo_table.hopeless"))._replace(dimmed=True)


def mark_targets_of(
    prompt: Prompt, leader: str, moves: Sequence[WholeMove], *, destroying: bool = False
) -> list[str]:
    """Light up what one leader can attack, in every structure, and return those cards."""
    context, marks = prompt.context, prompt.marks.cards
    kinds: Sequence[AttackKind] = ("destroy",) if destroying else ORDINARY_ATTACKS
    best = by_target(context, [move for move in moves if move.kind in kinds])
    cards = in_sight(context) if destroying else others_groups(context)
    for card in cards:
        move = best.get(card)
        marks[card] = move_mark(context, move) if move else _unplanned(context, kinds, leader, card)
    prompt.marks.focus_first([card for card in best if card in cards])
    return [card for card in cards if marks[card].action]


class PickTargetPrompt(Prompt):
    """The leader is chosen. Only an attack to destroy can be on a Group of one's own."""

    selection = True

    def __init__(
        self, context: PromptContext, parent: Prompt | None, kind: AttackKind, leader: str
    ) -> None:
        super().__init__(context, f"pick_target.{kind}", parent, card=context.name(leader))
        self.subject, self._kind = leader, kind
        self._mark_leader()
        self.spread(when_planned(context, leader, self._show_odds))

    def _show_odds(self, moves: list[WholeMove]) -> None:
        mark_targets_of(self, self.subject, moves, destroying=self._kind == "destroy")
        self._mark_leader()

    def _mark_leader(self) -> None:
        self.marks.cards[self.subject] = Mark(self.back, theme.GOLD, say("table.tag.lead"))


class SnatchPrompt(Prompt):
    """One attack out of turn, on a Group that a rival has let slip."""

    def __init__(self, context: PromptContext) -> None:
        prize = context.decision.card
        super().__init__(context, "snatch", card=context.name(prize))
        self.subject = prize
        moves, offers = (
            context.hot_seat.whole_moves(context.seat),
            context.decision.offers("attack"),
        )
        if moves:
            self.marks.cards[prize] = move_mark(context, moves[0])._replace(default=True)
        else:
            self.marks.cards[prize] = _unplanned(context, ORDINARY_ATTACKS, offers[0].card, prize)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.button("no_thanks", self.back)]]
