"""What must hold of an INWO state at every decision."""

from game.rules.core.structure import neighbour
from game.rules.inwo import card_numbers, hands, tokens
from game.rules.inwo.survey import Survey
from tests.support.inwo_games import places

STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}


def assert_sound_among_rivals(state, decision, earlier_cards):
    found = places(state)
    assert [card for card, count in found.items() if count > 1] == []
    assert earlier_cards - set(found) == set()
    assert all(n > 0 and state.controller(card) >= 0 for card, n in state.tokens.items())
    assert all(state.holder(card) >= 0 for card in state.exposed)
    for player in state.players:
        nodes = player.structure.nodes
        assert len({node.cell for node in nodes.values()}) == len(nodes)
        for node in (node for node in nodes.values() if node.master):
            assert node.cell == neighbour(nodes[node.master].cell, node.facing)
    if decision and decision.kind == "turn" and not state.shared_turns:
        survey = Survey(state)
        for seat in state.rivals_of(state.turn.seat):
            assert len(hands.counted(survey, seat)) <= hands.plot_limit(survey, seat), "N8.2"


def assert_sound_alone(state):
    player, survey = state.active, Survey(state)
    nodes = player.structure.nodes
    places = [
        *(state.plot_deck, state.group_deck, state.turned, state.targets, state.table),
        *(state.discards, state.unseen_discards, [each.card for each in state.fallen]),
        *(player.plots, player.waiting, player.goals, player.in_play),
    ]
    assert sorted(card for place in places for card in place) == sorted(state.pack.cards)

    assert len({node.cell for node in nodes.values()}) == len(nodes)
    for card in player.structure.groups:
        node, master = nodes[card], nodes[nodes[card].master]
        assert (node.cell[0] - master.cell[0], node.cell[1] - master.cell[1]) == STEPS[node.facing]
        assert node.facing in master.arrows or card in state.off_arrow
    names = [state.card(card).name for card in nodes if not state.card(card).ability("many")]
    assert len(names) == len(set(names)), "N16.1"

    for card, count in state.tokens.items():
        assert count > 0
        assert card in player.in_play
        assert player.aside or not tokens.stricken(state, card), "N13.4"
    colours = [state.card(each.at.source).colour for each in state.lasting]
    assert all(colours.count(colour) == 1 for colour in colours if colour), "N18.2"
    for card in nodes:
        assert card_numbers.current(survey, card, "global") <= survey.power(card), "N9.4"
        held = survey.alignments(card)
        assert not any(state.pack.alignments[name].opposite in held for name in held), "N1.7"
