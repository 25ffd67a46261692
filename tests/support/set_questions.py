"""A position for each kind of question that only the expansions' cards ask."""

from game.content.modes import MODES
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.cards_among_rivals import versus
from tests.support.inwo import BLANK_TARGET, Table
from tests.support.inwo_rivals import among, seat

_PLOTS = ["Infobahn", "Martyrs", "Slush Fund"]
_GROUPS = ["Canada", "Democrats", "France"]
_EXPOSED = {"exposed": ["Savings & Loan Scam", "Stock Split"]}
_SQUID, _ANTITRUST = "Rain of Prairie Squid", "Antitrust Legislation"
_ALONE = {"targets": [BLANK_TARGET]}
_UNIVERSITY, _VACATION, _FLU = "Illuminati University", "Sudden European Vacation", "The Monday Flu"


def _played(card, *groups, theirs=None, **keys):
    """A Plot, or one of the Groups' own plays, against a rival with a full hand."""
    rival = seat("Italy", **{"plots": _PLOTS, "waiting": _GROUPS} | (theirs or {}))
    plots = ["Hoax", "Martyrs"] if f"{card}*" in groups else [card]
    return versus(rival, *groups, plots=plots, **keys).play(card)


def _with_specs(table, **keys):
    geniuses = "Evil Geniuses for a Better Tomorrow"
    specs = [f"X-Ray Specs > {geniuses}"]
    return table(f"{geniuses}*", resources=specs, **keys).play("X-Ray Specs", way=1)


def _with_the_flu():
    own = ("Gordo Remora*", "The Power Spouse*")
    table = versus(seat("Bjorne*"), *own, plots=[_FLU]).play(_FLU, "Bjorne")
    return table.settle().do("end_turn")


def _after_two_discards():
    table = among("Recycling Centers*", waiting=_GROUPS)
    for card in _GROUPS[:2]:
        table.do("handle", card).do("discard", card)
    return table.play("Recycling Centers")


def _copying():
    return _played("Copy Shops", "Copy Shops*", theirs=_EXPOSED).until("copy_plot")


_AMONG_RIVALS = {
    "bury_card": lambda: _played("Smite Them All!", waiting=["Brazil", "China"]),
    "copy_plot": _copying,
    "forfeit": lambda: among(_UNIVERSITY, plots=["Martyrs"]).do("end_turn"),
    "keep_hidden": lambda: _played("Wandering Soothsayers", "Divine Mail Order*"),
    "name_plot": lambda: _played("Go Fish"),
    "ransom": lambda: versus(seat("Italy"), plots=["...Or Else!"], tokens=0).play(
        "...Or Else!", "Bermuda Triangle"
    ),
    "recycle": _after_two_discards,
    "rehome": lambda: among("Bjorne", "Japan", plots=[_VACATION]).play(_VACATION, "Bjorne"),
    "shed": lambda: _played("The Space Overlord"),
    "spread": _with_the_flu,
    "stack_exposed": lambda: _played(
        "League for Obvious Decency", "League for Obvious Decency*", theirs=_EXPOSED
    ),
    "swap": lambda: _played("Arms Dealers", "Arms Dealers*", theirs=_EXPOSED),
    "swap_own": lambda: _played(
        "Arms Dealers", "Arms Dealers*", theirs=_EXPOSED, exposed=["Infobahn", "Slush Fund"]
    ).do("pick", "Stock Split"),
    "use_copy": lambda: _copying().do("pick", "Savings & Loan Scam"),
    "use_or_lose": lambda: _played("Sacred Jests", theirs={"plots": ["Savings & Loan Scam"]}),
    "which_deck": lambda: _with_specs(among),
}
_IN_SOLITAIRE = {
    "forfeit": lambda: Table(_UNIVERSITY, plots=["Martyrs"], **_ALONE),
    "rehome": lambda: Table(
        "Wall Street", "Liquor Companies > Wall Street", plots=[_ANTITRUST], **_ALONE
    ).play(_ANTITRUST),
    "shed": lambda: Table(plots=[_SQUID], waiting=_GROUPS, **_ALONE).play(_SQUID),
    "which_deck": lambda: _with_specs(Table, **_ALONE),
}
_POSITIONS = {"inwo": _AMONG_RIVALS, "solitaire": _IN_SOLITAIRE}
QUESTIONS = [(mode, kind) for mode, positions in _POSITIONS.items() for kind in positions]


def session_at(mode, kind):
    """With a person at every seat."""
    table = _POSITIONS[mode][kind]().until(kind)
    assert table.asked == kind
    seats = range(len(table.state.players) if mode == "inwo" else 0)
    occupants = [usual_occupant(each, "") for each in seats]
    return Session(MODES[mode], 0, table.game, [], table.events, occupants)
