"""Questions that the card tests ask of a table with rivals."""

from tests.support.inwo_rivals import among


def versus(rival, *groups, **keys):
    """The first seat against one rival, with a third that has nothing to say."""
    return among(*groups, rivals=[rival], **keys)


def final_strength(table):
    """Finishes the attack, and gives the strength that it came to."""
    ends = ("attack_rolled", "attack_hopeless")
    return [each for each in table.settle().events if each["event"] in ends][-1]["needed"]


def fleeting_strength(table):
    """The same, for an attack whose plays must all end with it."""
    strength = final_strength(table)
    assert not table.state.lasting
    return strength


def joiners(table, side):
    """Finishes the attack, and gives every card that was offered a place on one side."""
    found = set()
    while table.asked in ("attack", "response"):
        found |= {choice.card for choice in table.decision.offers(side)}
        table.first()
    return found


def exposed(table, number):
    """The names of the cards that lie face up in a seat's hand."""
    state = table.state
    return sorted(state.card(card).name for card in state.exposed if state.holder(card) == number)


def playable(table, way=""):
    """The names of the cards that the seat with the floor may play, in any way or in this one."""
    offers = (each for each in table.decision.offers("play") if str(way) in ("", each.option))
    return {table.state.card(choice.card).name for choice in offers}


def chance_to_play(table, card, number, way=""):
    """Passes until a seat is offered a card, and says whether that came before the next move."""
    while not (table.floor == number and card in playable(table, way)):
        if table.asked in ("turn", "claim", "allowance"):
            return False
        table.first()
    return True


def answer(table, number, card, *picks, **how):
    """A seat plays a card at its first chance."""
    assert chance_to_play(table, card, number)
    return table.play(card, *picks, **how)
