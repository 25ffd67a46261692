"""A page can draw every sight, and reach every offer."""

import json
from itertools import islice
from typing import get_args

import pytest

from game.content.modes import MODES, set_up
from game.content.ranks import ranks
from game.gate.gate import Gate
from game.gate.sight import Answer, Ask, Offer
from game.phones.card_pictures import CardPictures
from game.phones.picture.asking import ask_picture
from game.phones.picture.classic import ClassicReading
from game.phones.picture.message import Picturer
from game.presentation.wording import Wording
from game.resources import ASSETS
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind, Verb
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.bulk import slow
from tools.phone_samples import messages_of_a_game

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
QUICK = [(mode, 1, "random", 24) for mode in MODES]
BULK = [(mode, 2, bot, 1500) for mode in MODES for bot in ("greedy", "random")]


@pytest.mark.parametrize(("mode", "seed", "bot", "most"), [*QUICK, *(slow(*each) for each in BULK)])
def test_every_message_can_be_drawn_and_answered(mode, seed, bot, most):
    pictures = set()
    for message in islice(messages_of_a_game(mode, seed, bot), most):
        assert json.loads(json.dumps(message)) == message
        for seat in message["seats"]:
            check_the_grid(seat["structure"])
        if message["ask"]:
            check_the_offers(message)
        if attack := message["attack"]:
            assert attack["needed"] == min(sum(term["amount"] for term in attack["terms"]), 10)
        for face in message["cards"].values():
            assert set(face["links"]) <= message["cards"].keys()
            signs = (*face["badges"], *face["symbols"], *face["stats"], *face["ailments"])
            pictures |= {face["emblem"], *(sign["picture"] for sign in signs)}
        for counts in (each["counts"] for each in (*message["seats"], message["table"])):
            pictures |= {count["picture"] for count in counts}
    assert pictures
    assert [each for each in pictures if not (ASSETS / f"{each}.svg").is_file()] == []


def check_the_grid(cards):
    """Each card lies where an arrow of its master points, and no two share a cell."""
    placed = {each["card"]: each for each in cards}
    assert len({(each["x"], each["y"]) for each in cards}) == len(cards)
    for each in cards:
        if master := placed.get(each["master"]):
            assert (each["x"] - master["x"], each["y"] - master["y"]) == STEPS[each["facing"]]


def check_the_offers(message):
    ask, seats = message["ask"], message["seats"]
    rows = [*message["table"]["rows"], *message["me"]["hand"]]
    rows += [row for seat in seats for row in seat["rows"]]
    to_tap = {*ask["laid_out"], *(card for row in rows for card in row["cards"])}
    to_tap |= {each["card"] for seat in seats for each in seat["structure"]}
    assert to_tap <= message["cards"].keys()
    assert sum(offer["usual"] for offer in ask["offers"]) <= 1
    for offer in ask["offers"]:
        assert {offer["card"], offer["target"], *offer["using"]} - {""} <= to_tap
        match offer["place"]:
            case "card" | "target" as place:
                assert offer[place]
            case "seat":
                assert 0 <= offer["seat"] < len(seats)
            case "space":
                ghost, space = offer["space"]["ghosts"][0], offer["space"]
                (master,) = (
                    each
                    for each in seats[space["seat"]]["structure"]
                    if each["card"] == ghost["master"]
                )
                check_the_grid([master, ghost])


def among_people(mode, **options):
    setup = set_up(mode, options)
    seats = range(setup.players if "players" in options else 0)
    gate = Gate(Session.deal(setup, 1, [usual_occupant(seat, "") for seat in seats]))
    return gate, Picturer(gate, CardPictures())


def take(gate, picturer, verb):
    seat = gate.waiting_for[0]
    ask = picturer.message_for(seat)["ask"]
    offer = next(each for each in ask["offers"] if each["verb"] == verb)
    gate.answer(seat, Answer(ask["id"], offer["id"], min(offer.get("most", 0), 1)))
    return offer


def reach_a_turn(gate):
    while (ask := gate.ask(gate.waiting_for[0])).kind != "turn":
        gate.answer(gate.waiting_for[0], Answer(ask.id, 0))
    return gate.waiting_for[0]


def test_every_verb_has_its_place_in_every_kind_of_question():
    gate, _ = among_people("servants")
    view = gate.table(0)
    reading, own, other = ClassicReading(view, 0, Wording(gate.pack)), *view.pool[:2]
    places = {"bar": (), "card": (own,), "target": (own, other)}
    for number, kind in enumerate(get_args(DecisionKind)):
        place, cards = [*places.items()][number % len(places)]
        # A space needs a real structure, and is checked in play. A toggle always has its card.
        left_out = ("place",) if cards else ("place", "toggle")
        verbs = [verb for verb in get_args(Verb) if verb not in left_out]
        offers = [Offer(n, verb, (Choice(verb, *cards),), cards) for n, verb in enumerate(verbs)]
        shown = ask_picture(Ask(1, "", tuple(offers), kind), reading, gate.policy, [own])
        assert {offer["place"] for offer in shown["offers"]} == {place}
        assert all(offer["short"] for offer in shown["offers"])
        assert shown["laid_out"] == list(cards[1:])


def test_an_attack_is_shown_with_its_dice_after_it_is_over():
    gate, picturer = among_people("servants")
    reach_a_turn(gate)
    heard, move = gate.heard, take(gate, picturer, "control")
    while not any(event["event"] == "attack_resolved" for event in gate.news(0, heard)):
        gate.answer(0, Answer(gate.ask(0).id, 0))
    rolled = next(event for event in gate.news(0, heard) if event["event"] == "attack_rolled")
    attack = picturer.message_for(0)["attack"]
    assert (attack["attacker"]["card"], attack["attacker"]["seat"]) == (move["card"], 0)
    assert (attack["defender"]["card"], attack["defender"]["seat"]) == (move["target"], None)
    assert (attack["dice"], attack["odds"], attack["over"]) == (rolled["dice"], move["odds"], True)
    assert attack["success"] == (sum(rolled["dice"]) <= attack["needed"])


def test_a_ranked_game_shows_the_announced_move_the_rule_cards_and_the_rank():
    gate, picturer = among_people("servants", rank="1", cultists="The Headhunter", perks="Mulligan")
    reach_a_turn(gate)
    message, view = picturer.message_for(0), gate.table(0)
    rows = {row["name"]: row for row in message["table"]["rows"]}
    strongest = max(map(view.card, view.pool), key=lambda card: card.power)
    assert rows["omen"]["title"] == "The Headhunter: 100%"
    assert f"To avert it: Take control of {strongest.name}." in rows["omen"]["note"]
    assert rows["in_effect"]["cards"] == ["Mulligan"]
    assert rows["rank"]["note"] == f"1. {ranks('servants')[0].rule}"
    assert "17%" in rows["terms"]["note"]
    assert {"The Headhunter", "Mulligan"} <= message["cards"].keys()


def test_news_that_is_undone_is_taken_back():
    gate, picturer = among_people("servants")
    reach_a_turn(gate)
    while not any(offer.choices[0].verb == "drop" for offer in gate.ask(0).offers):
        ask = gate.ask(0)
        gate.answer(0, Answer(ask.id, next((o.id for o in ask.offers if o.move), 0)))
    before = json.dumps(picturer.message_for(0)["news"])
    take(gate, picturer, "drop")
    assert json.dumps(picturer.message_for(0)["news"]) != before
    gate.undo()
    assert json.dumps(picturer.message_for(0)["news"]) == before


def test_each_party_sees_a_deal_from_its_own_side_and_a_third_not_at_all():
    gate, picturer = among_people("classic", players="3")
    proposer = reach_a_turn(gate)
    partner = take(gate, picturer, "propose")["seat"]
    ask = gate.ask(proposer)
    gift = next(each for each in ask.offers if each.most and each.choices[0].verb == "give")
    gate.answer(proposer, Answer(ask.id, gift.id, 2))
    take(gate, picturer, "offer")
    (third,) = {0, 1, 2} - {proposer, partner}
    assert picturer.message_for(proposer)["deal"]["give"]["text"] == "2 MB"
    assert picturer.message_for(partner)["deal"]["get"]["text"] == "2 MB"
    assert picturer.message_for(third)["deal"] is None


def test_hidden_money_shows_only_on_my_own_cards():
    _, picturer = among_people("classic", players="2", hidden_money="true")
    message = picturer.message_for(0)
    own, rivals = (message["cards"][seat["illuminati"]]["money"] for seat in message["seats"])
    assert (own > 0, rivals) == (True, None)
