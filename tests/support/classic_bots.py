"""Written positions of `classic`, and bots to play them."""

from game.bots.roster import seated_bot
from game.bots.temperament import EVEN
from game.content import scenarios
from game.content.document import Document
from game.diplomacy.clerk import Clerk
from tests.support.positions import DISCORDIA, Table, group

# One short of the Discordian goal of five Weird Groups.
WEIRD = ["Punk Rockers", "Hipsters", "Public Art", "Cosplayers"]


def seat(illuminati, money=0, groups=(), specials=(), **rest):
    placed = [group(each) if isinstance(each, str) else each for each in groups]
    held = {"money": money, "groups": placed, "specials": list(specials)}
    return {"illuminati": illuminati, **held, **rest}


def table(*players, pool=(), start="actions", **rest):
    data = {"mode": "classic", "start": start, "players": list(players), **rest}
    written = scenarios.play(Document("test", data | {"uncontrolled": list(pool)}))
    return Table(written.game, written.events)


def one_attack_from_winning(*rivals, money=0, specials=(), stranded=0, **rest):
    """The Discordians need 8 + 4 - 1 = 11 for Pale People in Black, their fifth Weird Group."""
    held = ["Flat Earthers", group("Cosplayers", under="Flat Earthers"), "Hipsters"]
    leader = seat(DISCORDIA, money, [*held, group("Punk Rockers", money=stranded)], specials)
    return table(leader, *rivals, pool=["Pale People in Black"], **rest)


def play(table, *greedy, search=(), schemer=(), until="turn_ended", temperament=EVEN, said=None):
    """Bots play these seats up to an event, and the others take the first choice."""
    names = dict.fromkeys(greedy, "greedy") | dict.fromkeys(search, "search")
    names |= dict.fromkeys(schemer, "schemer")
    bots = {each: seated_bot("classic", name, 0, each, temperament) for each, name in names.items()}
    clerk = Clerk(table.state)
    while table.decision and not table.all(until):
        asked = table.decision.seats[0]
        decision, view = table.decision.for_seat(asked), table.state.view(asked)
        if asked not in bots:
            table.do(*decision.choices[0])
            continue
        bots[asked].hear(clerk.read(table.events))
        table.do(*bots[asked].choose(view, decision))
        if said is not None and bots[asked].remark:
            said.append(bots[asked].remark)
    return table
