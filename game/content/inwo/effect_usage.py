"""What each effect cannot do without, so that a card which loads can be played."""

from collections.abc import Iterator

from game.content.inwo import hand_forms
from game.rules.inwo.cards import Card, Goal
from game.rules.inwo.effects.catalogue import handler
from game.rules.inwo.grammar import Effect, Play
from game.rules.inwo.vocabulary import DEEDS, Kind

_REQUIRED = {
    ("who", "stats"): ("add", "set", "raise", "multiply", "grow"),
    ("who", "traits"): ("gain", "lose"),
    ("who", "like"): (
        "no_master",
        "share_fate",
    ),
    ("who",): (
        *("go_global", "realign", "flip", "pose", "add_arrow", "all_arrows", "seal_arrows"),
        *("silence", "defenceless", "admit", "bar", "uncover", "join_late", "extra_token", "hoard"),
        *("idle", "store", "no_credit", "avenge", "recover", "landmark", "depend", "lock_links"),
        *("token", "strip", "sell", "fetch", "discard", "destroy", "detach", "relieve"),
        *("relieve_later", "paralyze", "uncounted", "unprivileged", "tax_everyone", "exempt"),
        *("foist", "reprieve"),
        *("shelter_plot", "guard_resources", "freeze", "recast", "no_income"),
    ),
    ("who", "amount"): ("collect",),
    ("traits",): ("count_twice", "unite"),
    ("amount",): (
        "stand_in",
        "bounty",
        "sift_top",
        "peek",
        "strike",
        "set_roll",
        "shift_roll",
        "raise_goal",
        "steal_top_plots",
        "revenge",
        "fish",
        "surcharge",
        "draw_or_hide",
    ),
}
# The place that the picked card must come from; empty for any.
_NEEDS_PICK = {
    **dict.fromkeys(("realign", "flip", "add_arrow", "all_arrows", "burn_out"), ()),
    **dict.fromkeys(("move", "strike", "cancel_action", "spread"), ("play",)),
    "take_over": ("hand", "pile", "uncontrolled"),
    "revive": ("hand", "pile"),
    "replace": ("hand", "pile", "play"),
    **dict.fromkeys(("paralyze", "return_resource", "sabotage_resource"), ("play",)),
    **dict.fromkeys(("store", "shelter_plot", "combine", "unmask"), ("plots",)),
    "forge": ("hand",),
    "seize": ("played",),
}
# What every phrase of the pick must ask for, where that is not a Group.
_PICKS_SORT = {
    **dict.fromkeys(("return_resource", "sabotage_resource"), ("Resource",)),
    "forge": ("Resource", "Place"),
    **dict.fromkeys(("store", "shelter_plot"), ("Plot",)),
    "combine": ("Disaster", "Assassination"),
    "unmask": ("Illuminati",),
}
_PICKS_GROUP = ("move", "paralyze", "seize", "strike", "replace")
# An automatic play may ask which way it is done at these, and its subject stands for a pick.
_CHOOSING_MOMENTS = (("decided",), ("resolved",))
_NEEDS_DICE = ("wager", "sabotage_resource")
# A strike's play is over as its attack begins, and a lost gamble has been asked nothing.
_BESIDE_A_STRIKE = ("strike", "strip", "add_power")
_AFTER_A_LOST_GAMBLE = ("destroy", "discard", "draw", "token", "strip", "unlink")
_NEEDS_MOMENT = {
    **dict.fromkeys(("set_roll", "shift_roll", "reroll", "final_reroll"), ("rolled",)),
    "foil": ("rolled", "doomed", "attack"),
    "search": ("draw",),
    "take_back": ("spent", "resolved", "decided", "attack", "plot_discard"),
    "surcharge": ("announced",),
    "salvage": ("lost",),
    **dict.fromkeys(("make_instant", "combine", "barge_in", "shut_out"), ("attack",)),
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
    "alignments": ("amount",),
}


def effect_problems(effect: Effect, play: Play | None) -> Iterator[str]:
    kind = effect.kind
    for keys, kinds in _REQUIRED.items():
        for key in (
            keys if kind in kinds and not (kind == "strike" and effect.during.leader) else ()
        ):
            borrowed = (kind, key) == ("gain", "traits") and effect.like
            if not (getattr(effect, key) or borrowed):
                yield f'{kind} needs "{key}"'
    if kind == "disloyal" and not (effect.traits or effect.who):
        yield 'disloyal needs "traits"'
    if kind == "forbid" and effect.wholly and not (play and effect.during.target):
        yield 'forbid with "wholly" needs "target", in the "does" of a play'
    if kind == "any_side" and not (effect.who or effect.like):
        yield 'any_side needs "who" or "like"'
    if kind == "strike" and not effect.during.attacks:
        yield 'strike needs "attacks"'
    if kind == "sell" and effect.deck == "either":
        yield 'sell needs "deck" to be plots or groups'
    yield from hand_forms.problems(effect)
    if kind == "strike_power" and effect.side and effect.amount < 1:
        yield 'strike_power with "side" needs an "amount" of 1 or more'
    if play is None:
        if kind in DEEDS or kind in _NEEDS_PICK:
            yield f'{kind} belongs in the "does" of a play'
        return
    yield from _pick_problems(kind, play)
    yield from _company_problems(effect, play)
    if kind in _NEEDS_PICK and not (play.pick or (play.when in _CHOOSING_MOMENTS and play.subject)):
        yield f'{kind} needs a play with "pick"'
    if (places := _NEEDS_PICK.get(kind)) and not set(play.among) <= set(places):
        yield f'{kind} needs "among" to be {" or ".join(places)}'
    if (moments := _NEEDS_MOMENT.get(kind)) and not set(play.when) <= set(moments):
        yield f'{kind} needs "when" to be {" or ".join(moments)}'
    if kind == "replace" and ("play" in play.among) != bool(effect.like or effect.source == "top"):
        yield 'replace needs "among" to be hand or pile, or else play with "like" or "source: top"'
    if kind == "revive" and not all("revivable" in clause.relations for clause in play.pick):
        yield 'revive needs a "pick" with the word revivable'
    if kind == "unzap" and "announced" in play.when and not (play.subject and play.aimed_at):
        yield 'unzap needs "subject" and "aimed_at" to turn a Zap back'
    if (
        kind == "foil"
        and play.outcome != "succeeding"
        and not (effect.side or "doomed" in play.when)
    ):
        yield 'foil needs "outcome: succeeding"'
    if kind == "cancel_plot" and not play.subject:
        yield 'cancel_plot needs a play with "subject"'


def _pick_problems(kind: Kind, play: Play) -> Iterator[str]:
    if (sorts := _PICKS_SORT.get(kind)) and any(set(sorts).isdisjoint(c.traits) for c in play.pick):
        yield f'{kind} needs a "pick" with the word {" or ".join(sorts)}'
    if kind in _PICKS_GROUP and any(clause.any_kind for clause in play.pick):
        yield f'{kind} needs a "pick" of Groups'
    is_plot = play.subject and all("Plot" in clause.traits for clause in play.subject)
    if kind == "steal_subject" and "announced" in play.when and not is_plot:
        yield 'steal_subject needs a "subject" with the word Plot'


def _company_problems(effect: Effect, play: Play) -> Iterator[str]:
    """What an effect asks of the rest of its play."""
    kind, rules = effect.kind, handler(effect.kind)
    if kind in _NEEDS_DICE and not play.dice:
        yield f'{kind} needs a play with "dice"'
    asks_which_way = rules.options and play.when not in _CHOOSING_MOMENTS
    if play.automatic and (asks_which_way or rules.aims_at_rival(effect)):
        yield f"{kind} needs a choice, so its play cannot be automatic"
    if kind == "collect" and (play.pick or play.does[0] is not effect):
        yield 'collect must come first, in a play with no "pick"'
    if "strike" in play.kinds and kind in DEEDS and not _is_plain(effect, _BESIDE_A_STRIKE):
        yield f"{kind} cannot be in the same play as a strike"
    harmless = (kind, effect.whose) == ("expose", "own") and not effect.until
    if effect in play.otherwise and not (harmless or _is_plain(effect, _AFTER_A_LOST_GAMBLE)):
        yield f'{kind} cannot be in "otherwise"'


def _is_plain(effect: Effect, kinds: tuple[str, ...]) -> bool:
    return effect.kind in kinds and not effect.optional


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
    if sum(bool(handler(effect.kind).options) for effect in play.does) > 1:
        yield "only one effect of a play can ask which way it is done"
    if sum(effect.kind == "strike" for effect in play.does) > 1:
        yield "a play can strike only once"
    if play.lasts == "zap" and (play.automatic or play.pick):
        yield 'a Zap names a rival, so it takes neither "automatic" nor "pick"'
    if play.automatic and (play.pick or play.prices):
        yield 'an automatic play takes neither "pick" nor "cost"'


def goal_problems(goal: Goal) -> Iterator[str]:
    keys = _GOAL_KEYS.get(goal.kind, ())
    yield from (f'{goal.kind} needs "{key}"' for key in keys if not getattr(goal, key))
    if goal.kind == "pairs" and min(held for _, held in goal.pairs) < 1:
        yield 'pairs needs "groups" to be 4 or more'


def _trades_itself_in(play: Play) -> bool:
    return "replace" in play.kinds and play.among != ("play",)


def card_problems(card: Card) -> Iterator[str]:
    if card.is_strike and not (card.plays and card.plays[0].effect("strike")):
        yield "the first play of a Disaster or an Assassination must strike"
    if card.colour and not (card.plays and card.plays[0].lasts and not card.plays[0].pick):
        yield 'the first play of a New World Order needs "lasts", and no "pick"'
    if card.kind != "group" and any(_trades_itself_in(play) for play in card.plays):
        yield "only a Group can be replaced"
    if card.kind == "plot" and not (card.plays or card.goals or card.abilities):
        yield 'a Plot needs "plays", "goals" or "abilities"'
