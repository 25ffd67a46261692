"""What each effect cannot do without, so that a card which loads can be played."""

from collections.abc import Iterator

from game.rules.inwo.cards import Card, Goal
from game.rules.inwo.vocabulary import DEEDS, Effect, Play

_REQUIRED = {
    ("who", "stats"): ("add", "set", "raise", "multiply"),
    ("who", "traits"): ("gain", "lose", "read_as"),
    ("who", "like"): ("share_fate",),
    ("who",): (
        *("go_global", "realign", "flip", "pose", "add_arrow", "all_arrows", "seal_arrows"),
        *("silence", "defenceless", "admit", "bar", "uncover", "join_late", "extra_token", "hoard"),
        *("idle", "store", "no_credit", "avenge", "recover", "landmark", "depend", "lock_links"),
        *("token", "strip", "sell", "fetch", "discard", "destroy", "detach", "relieve"),
        *("relieve_later", "paralyze", "uncounted", "unprivileged", "tax_everyone", "untaxable"),
        *("shelter_plot", "guard_resources"),
    ),
    ("traits",): ("count_twice", "disloyal"),
    ("amount",): (
        "stand_in",
        "sift_top",
        "peek",
        "strike",
        "set_roll",
        "shift_roll",
        "raise_goal",
        "see_groups",
        "show_groups",
        "see_random_plots",
        "expose_random_plots",
        "steal_top_plots",
        "burn_rival_deck",
        "revenge",
        "draw_or_hide",
    ),
}
# The place that the picked card must come from; empty for any.
_NEEDS_PICK = {
    **dict.fromkeys(("realign", "flip", "add_arrow", "all_arrows", "burn_out"), ()),
    **dict.fromkeys(("move", "strike", "cancel_action"), ("play",)),
    **dict.fromkeys(("take_over", "take_linked", "replace", "revive"), ("hand", "pile")),
    **dict.fromkeys(("paralyze", "move_rival", "return_resource", "sabotage_resource"), ("play",)),
    **dict.fromkeys(("store", "shelter_plot", "combine", "unmask"), ("plots",)),
    "forge": ("hand",),
    "seize": ("played",),
}
_NEEDS_MOMENT = {
    **dict.fromkeys(("set_roll", "shift_roll", "reroll", "final_reroll", "foil"), ("rolled",)),
    "search": ("draw",),
    "take_back": ("spent",),
    "salvage": ("lost",),
    **dict.fromkeys(("assassinate", "combine", "barge_in", "shut_out"), ("attack",)),
    **dict.fromkeys(("end_privilege", "enter_privilege"), ("attack",)),
    **dict.fromkeys(("undo_takeover", "deny_takeover"), ("rival_takeover",)),
    **dict.fromkeys(("deny_turn", "deny_plots", "seize_turn"), ("rival_turn",)),
    "steal_subject": ("announced", "rival_drew", "rival_discard", "rival_failure"),
    "deny_draw": ("rival_draw",),
    "snatch": ("rival_failure",),
    "second_takeover": ("takeover",),
    "spoil_relief": ("relief",),
    "revenge": ("robbed",),
    "lie": ("deal",),
    "ban": ("resolved",),
    "cancel_plot": ("announced",),
    "cancel_action": ("attack", "announced"),
}
_GOAL_KEYS = {
    "power": ("amount",),
    "pairs": ("who", "victims"),
    "destroyed": ("amount",),
    "goal_cards": ("amount",),
    "rivals": ("amount",),
}


def effect_problems(effect: Effect, play: Play | None) -> Iterator[str]:
    kind = effect.kind
    for keys, kinds in _REQUIRED.items():
        for key in keys if kind in kinds else ():
            if not getattr(effect, key):
                yield f'{kind} needs "{key}"'
    if kind == "strike" and not effect.during.attacks:
        yield 'strike needs "attacks"'
    if kind == "sell" and effect.deck == "either":
        yield 'sell needs "deck" to be plots or groups'
    if play is None:
        if kind in DEEDS or kind in _NEEDS_PICK:
            yield f'{kind} belongs in the "does" of a play'
        return
    if kind in _NEEDS_PICK and not play.pick:
        yield f'{kind} needs a play with "pick"'
    if (places := _NEEDS_PICK.get(kind)) and not set(play.among) <= set(places):
        yield f'{kind} needs "among" to be {" or ".join(places)}'
    if (moments := _NEEDS_MOMENT.get(kind)) and not set(play.when) <= set(moments):
        yield f'{kind} needs "when" to be {" or ".join(moments)}'
    if kind == "revive" and not all("revivable" in clause.relations for clause in play.pick):
        yield 'revive needs a "pick" with the word revivable'
    if kind == "foil" and play.outcome != "succeeding":
        yield 'foil needs "outcome: succeeding"'
    if kind == "cancel_plot" and not play.subject:
        yield 'cancel_plot needs a play with "subject"'


def play_problems(play: Play) -> Iterator[str]:
    if not play.lasts and play.standing:
        yield 'a play with a lasting effect needs "lasts"'
    by_pick = any(
        charge.pay in ("resistance", "bare_resistance", "outbid")
        for price in play.prices
        for charge in price
    )
    if (by_pick or play.holds or play.partner or play.within) and not play.pick:
        yield 'this play needs "pick"'
    if play.automatic and (play.pick or play.prices):
        yield 'an automatic play takes neither "pick" nor "cost"'


def goal_problems(goal: Goal) -> Iterator[str]:
    keys = _GOAL_KEYS.get(goal.kind, ())
    return (f'{goal.kind} needs "{key}"' for key in keys if not getattr(goal, key))


def card_problems(card: Card) -> Iterator[str]:
    if card.is_strike and not (card.plays and card.plays[0].effect("strike")):
        yield "the first play of a Disaster or an Assassination must strike"
    if card.colour and not (card.plays and card.plays[0].lasts and not card.plays[0].pick):
        yield 'the first play of a New World Order needs "lasts", and no "pick"'
    if card.kind == "plot" and not (card.plays or card.goals or card.abilities):
        yield 'a Plot needs "plays", "goals" or "abilities"'
