"""Games that come to a moment at which the first seat could play a card, given the price.

Each takes `own`, which makes the first seat from the arguments of `seat`.
"""

from collections import defaultdict
from functools import partial

from tests.support.inwo import BLANK_PLOT, PLAIN, POOL
from tests.support.inwo_rivals import Rivals, seat

NETWORK, RIVAL_ROOT = "The Network", "Servants of Cthulhu"


def holder(card, purse):
    """An `own` that has the card, and a token on each card of the purse."""
    held = defaultdict(list)
    for name in dict.fromkeys((card, *purse)):
        held[POOL.cards[name].kind].append(f"{name}*" if name in purse else name)

    def own(*groups, plots=(), **keys):
        return seat(
            *held["group"],
            *(each for each in groups if each not in purse),
            illuminati=NETWORK if NETWORK in purse else PLAIN,
            tokens=int(NETWORK in purse or PLAIN in purse),
            resources=held["resource"],
            plots=[*plots, *held["plot"]],
            **keys,
        )

    return own


def rival(*groups, **keys):
    """It has something of every sort to look at, take or spoil."""
    held = {
        "illuminati": RIVAL_ROOT,
        "plots": ["Martyrs", "Slush Fund"],
        "exposed": ["Hail Eris!", "Infobahn"],
        "waiting": ["Canada", "Flat Earthers"],
        "resources": ["Spear of Longinus"],
    }
    return seat("Italy*", "Gordo Remora* > Italy", *groups, **held | keys)


def own_turn(own, *groups, theirs=(), options=None, orders=(), **keys):
    return Rivals(own(*groups, **keys), rival(*theirs), options=options, orders=list(orders))


def holding(*groups, **keys):
    """The first seat's own turn, with more that the card needs."""
    return lambda own: own_turn(own, *groups, **keys)


def rivals_turn(own, *groups, theirs=None, **keys):
    return Rivals(
        own(*groups),
        rival(**theirs or {}),
        seat("Hawaii", "Punk Rockers > Hawaii"),
        active=2,
        **keys,
    )


rivals_turn_starts = partial(rivals_turn, start="turn")


def rivals_takeover(own):
    return rivals_turn_starts(own).reach("takeover", 1).do("take_over", "Canada")


def rival_draws(own):
    return rivals_turn(own).do("buy", RIVAL_ROOT)


def rival_discards(own):
    return rivals_turn(own).do("handle", "Martyrs").do("discard", "Martyrs")


def rival_plays(plot, *picks, groups=(), held=(), deck=(BLANK_PLOT,) * 5, **how):
    """The first seat has these other `groups`, Plots `held`, and Plot `deck`."""

    def opening(own):
        own = partial(own, plots=list(held), plot_deck=list(deck))
        return rivals_turn(own, *groups, theirs={"plots": [plot]}).play(plot, *picks, **how)

    return opening


def computer_is_aimed_at(own):
    return rival_plays("Tornado", "Finland", groups=["Finland"])(own)


def rival_rolls(own):
    """It destroys a third seat's Group."""
    return rivals_turn(own, dice=[1, 1]).attack(RIVAL_ROOT, "Punk Rockers", "destroy")


def secret_group_falls(own):
    table = rivals_turn(own, "Texas", "Rosicrucians > Texas", dice=[1, 1])
    return table.attack(RIVAL_ROOT, "Rosicrucians", "destroy")


def rival_uses_magic(own):
    table = rivals_turn(own, "Dentists").attack(RIVAL_ROOT, "Dentists", "destroy")
    return table.play("Spear of Longinus")


def media_attack(own):
    """A Media Group of Power 1 leads it."""
    return rivals_turn(own).attack("Gordo Remora", "Canada")


def weak_groups_ability(own):
    """A Group of Power 1 uses it."""
    return Rivals(own(exposed=["Hoax"]), seat("Wargamers*"), active=2).play("Wargamers")


def infiltrated(own):
    return Rivals(own(), rival(agents=[PLAIN]))


def own_plot_is_spent(own):
    return own_turn(own, plots=["Gremlins"], theirs=["Video Games*"]).play("Gremlins")


def privileged_attack(own):
    """The Pentagon attacks a third seat."""
    attacker = seat("Pentagon*", plots=["Privileged Attack"], illuminati=RIVAL_ROOT)
    table = Rivals(own(), attacker, seat("Hawaii"), active=2)
    return table.attack("Pentagon", "Hawaii", "destroy").play("Privileged Attack", way=1)


def own_attack(own):
    return own_turn(own, "Pentagon*").attack("Pentagon", "Italy", "destroy")


def own_roll(own):
    return own_turn(own).attack(PLAIN, "Gordo Remora", "destroy")
