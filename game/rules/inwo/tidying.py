"""What holds between any two steps: spent Plots leave, lost tokens go, changed figures are told."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.core.decisions import Choice
from game.rules.core.engine import Answer, Procedure, Question, Rulebook, Step, finish, push
from game.rules.inwo import (
    card_figures,
    hands,
    lapses,
    rehoming,
    second_copies,
    tokens,
    zones,
)
from game.rules.inwo.cards import is_copy
from game.rules.inwo.grammar import is_only
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Figures, Lasting
from game.rules.inwo.survey import Survey


def tidied(rulebook: Rulebook[State], settle: Callable[[State], None]) -> Rulebook[State]:
    """The same rules, each followed by `settle` if it told of anything or finished a play."""

    def procedure(rule: Procedure[State]) -> Procedure[State]:
        def run(state: State, step: Step) -> None:
            told, pending = len(state.outbox), state.pending
            rule(state, step)
            if len(state.outbox) > told or state.pending is not pending:
                settle(state)

        return run

    def answer(rule: Answer[State]) -> Answer[State]:
        def run(state: State, step: Step, choice: Choice) -> None:
            told, pending = len(state.outbox), state.pending
            rule(state, step, choice)
            if len(state.outbox) > told or state.pending is not pending:
                settle(state)

        return rule if rule is finish else run

    return {
        name: replace(rule, answers={verb: answer(each) for verb, each in rule.answers.items()})
        if isinstance(rule, Question)
        else procedure(rule)
        for name, rule in rulebook.items()
    }


def tidy(state: State) -> None:
    """Each change is told of, so a round that tells of nothing is the last."""
    if state.attack:
        lapses.take_back(state)
    told = -1
    while told < len(state.outbox) and not state.mid_move:
        told, survey = len(state.outbox), Survey(state)
        facts = (survey.facts, state.devastated, state.exposed)
        if facts == state.memo.get("tidied"):
            break
        state.memo["tidied"] = facts
        if (state.links or state.lasting_plays().conditional) and not _links_stand(survey):
            _drop_failed_links(survey)
        second_copies.check(state)
        survey = Survey(state) if told < len(state.outbox) else survey
        if "depend" in survey.cache.by_family:
            _drop_unsupported(survey)
            survey = Survey(state)
        if state.off_arrow or "no_master" in survey.cache.by_family:
            rehoming.check(survey)
        changes = _changed_figures(survey)
        for card in _may_lose_tokens(survey):
            if tokens.refusal(survey, card):
                tokens.clear(state, card)
        for card, figures in changes.items():
            _tell_figures(state, card, figures)
    if state.table and not state.lasting_plays().sources.issuperset(state.table):
        _discard_spent_plots(state)


def _may_lose_tokens(survey: Survey) -> list[str]:
    """A quick test: unless something idles cards, the figures tell of a Group's lost Power."""
    state, figures = survey.state, survey.cache.figures
    if state.devastated or survey.in_force("idle"):
        return [*state.tokens]
    return [
        card
        for card in state.tokens
        if card not in figures or figures[card].idle or state.pack.cards[card].kind == "resource"
    ]


def _links_stand(survey: Survey) -> bool:
    """Whether nothing that they depend on has changed since they were last checked."""
    state, cache = survey.state, survey.cache
    facts = (cache.layout, cache.loose, cache.showing, state.lasting, state.links.copy())
    checked, state.memo["links"] = state.memo.get("links"), facts
    return facts == checked and state.lasting_plays().steady


def _drop_failed_links(survey: Survey) -> None:
    """N7.6"""
    state = survey.state
    permanent = Survey(state, "permanent") if survey.cache.passing else survey
    for each in state.lasting_plays().conditional:
        play, strayed = state.play_of(each), _have_parted(state, each)
        unstored = play.keeps_plot and (
            each.at.cards[0] not in state.players[each.at.seat].plots
            or state.controller(each.at.source) != each.at.seat
        )
        # What will run out does not count, except for a paralysis (N19.3).
        judge = survey if "paralyze" in play.kinds else permanent
        unfit = play.holds and not judge.anyone(play.holds, each.at, *each.at.cards)
        if not (strayed or unstored or unfit):
            continue
        zones.end(state, each.at.source, each.play, each.at.cards)
        if unstored and "store" in play.kinds and state.holder(each.at.cards[0]) == each.at.seat:
            zones.put(state, each.at.cards[0], "discards", "dragged_down", each.at.seat)
        survey, permanent = Survey(state), Survey(state, "permanent")
    for card, host in list(state.links.items()):
        seats = {state.controller(card), state.controller(host)}
        if len(seats - {NOBODY}) > 1:
            zones.set_link(state, card, "")


def _drop_unsupported(survey: Survey) -> None:
    """Some cards cannot stay without another."""
    for force in survey.in_force("depend"):
        unlinked = is_only(force.effect.who, "linked") and not force.at.cards
        if not (unlinked or survey.find(force.effect.who, force.at)):
            zones.discard(survey.state, force.at.source, "unsupported")


def _have_parted(state: State, lasting: Lasting) -> bool:
    """A partner must stay in play, and a Group's own link needs both under one player (N7.2)."""
    at = lasting.at
    if lasting.partner:
        return NOBODY in map(state.controller, (lasting.partner, *at.cards))
    if state.play_of(lasting).lasts != "linked" or state.card(at.source).kind != "group":
        return False
    return len(set(map(state.controller, (at.source, *at.cards))) - {NOBODY}) > 1


def _discard_spent_plots(state: State) -> None:
    lasting = state.lasting_plays().sources
    spent = {card: seat for card, seat in state.table.items() if card not in lasting}
    for made in state.pending:
        spent.pop(made.at.source, None)
    if not spent:
        return
    attack = state.attack
    busy = [attack.card, *(e[0] for e in (attack.agents, attack.second) if e)] if attack else []
    for card, seat in spent.items():
        if card not in busy and not _has_more_to_say(state, card):
            zones.put(state, card, "discards", "used")
            if seat != NOBODY and state.card(card).kind == "plot" and not is_copy(card):
                push(state, window("spent", card, seat))


def _has_more_to_say(state: State, plot: str) -> bool:
    """A Plot that speaks of how its attack ended stays until it has; a Goal, for the turn."""
    if plot in hands.copied_goals(state, state.table[plot]):
        return True
    if "decided" in state.card(plot).own_moments:
        return bool(state.attack and plot in [at.source for at in state.attack.used]) or any(
            (step.name, step.card) == ("trigger", plot) for step in state.steps
        )
    afterword = any(is_only(play.subject, "self") for play in state.card(plot).plays)
    return afterword and any((s.using, s.card) == ("resolved", plot) for s in state.steps)


def _changed_figures(survey: Survey) -> dict[str, Figures]:
    state = survey.state
    if not (state.told or survey.cache.showing):
        return {}
    in_sight = state.in_hand(0) if state.solo else state.exposed + state.uncontrolled
    # While the same figures stand, only a card that has been turned face up can be news.
    if state.memo.get("told") is not survey.cache.figures:
        state.memo["told"] = survey.cache.figures
        in_sight = (*survey.in_play(), *in_sight, *[each.card for each in state.fallen])
    elif not in_sight:
        return {}
    cards, told, changes = state.pack.cards, state.told, {}
    if keys := [key for key in in_sight if cards[key].kind not in ("resource", "plot")]:
        figures = card_figures.all_figures(survey, keys)
        for key in keys:
            now, before = figures[key], told.get(key) or cards[key].figures
            if now is not before and now != before:
                changes[key] = now
    return changes


def _tell_figures(state: State, card: str, now: Figures) -> None:
    before = state.told.get(card) or state.card(card).figures
    state.told[card] = now
    state.emit(now.described(card))
    for player in state.players if now.exits != before.exits else ():
        if card in player.structure:
            player.structure = player.structure.with_exits(card, now.exits)
