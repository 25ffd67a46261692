"""The words in which cards are written. docs/inwo-cards.md explains each of them."""

from typing import Literal, get_args

Stat = Literal["power", "global", "resistance"]
AttackKind = Literal["control", "destroy", "disaster", "assassination", "instant"]
Use = Literal["", "action", "attacking", "opposing", "defence", "relief"]
Side = Literal["", "aid", "oppose"]
Deck = Literal["plots", "groups", "either"]
Lasts = Literal[
    "",
    "action",
    "next_action",
    "attack",
    "next_attack",
    "turn",
    "next_turn",
    "token_step",
    "linked",
    "switched",
    "for_good",
]
Place = Literal["play", "hand", "plots", "pile", "table", "played"]
# Whose cards an effect is about (unless it says, one rival's), where they lie, who picks among
# them, and where they go.
Whose = Literal["", "own", "rivals", "everyone"]
Source = Literal["hidden", "hand", "exposed", "top", "deck", "uncontrolled", "discards", "paid"]
Picker = Literal["you", "owner", "chance"]
Destination = Literal["discards", "hand", "owner", "top", "bottom", "deck", "uncontrolled"]
Limit = Literal["", "attack", "turn", "game"]

Relation = Literal[
    "self",
    "other",
    "your",
    "hostile",
    "master",
    "puppet",
    "overseer",
    "inner",
    "linked",
    "chosen",
    "controlled",
    "named",
    "kindred",
    "sharing",
    "unopposed",
    "leader",
    "target",
    "defending",
    "acting",
    "bystander",
    "copy",
    "tokenless",
    "acted",
    "topped_up",
    "devastated",
    "destructible",
    "transient",
    "revivable",
    "killed",
    "unkilled",
    "exposing",
]

Moment = Literal[
    # Stretches of time.
    "any",
    "calm",
    "turn",
    "action",
    "attack",
    # Points in a turn.
    "opening",
    "start",
    "income",
    "tokens",
    "draw",
    "end",
    # Something has just happened to a card, the subject.
    "announced",
    "rolled",
    "entered",
    "joined",
    "counted",
    "judged",
    "captured",
    "kill",
    "succeeded",
    "failed",
    "fumbled",
    "fought",
    "attacked",
    "repelled",
    "destroyed",
    "devastated",
    "relief",
    "spent",
    "lost",
    "resolved",
    # Only a game with rivals has these.
    "rival_turn",
    "rival_draw",
    "rival_drew",
    "rival_discard",
    "rival_failure",
    "rival_takeover",
    "takeover",
    "deal",
    "discarded",
    "robbed",
]

# In force for as long as their card is, or as the play that brought them lasts.
Standing = Literal[
    "add",
    "set",
    "raise",
    "multiply",
    "go_global",
    "gain",
    "lose",
    "recast",
    "unite",
    "realign",
    "flip",
    "name_alignment",
    "pose",
    "add_arrow",
    "all_arrows",
    "seal_arrows",
    "silence",
    "attack_bonus",
    "defence",
    "strike_power",
    "weigh_matching",
    "weigh_opposed",
    "spin",
    "disloyal",
    "defenceless",
    "no_agents",
    "immune",
    "survive",
    "forbid",
    "admit",
    "bar",
    "uncover",
    "join_late",
    "extra_token",
    "hoard",
    "no_income",
    "idle",
    "stand_in",
    "hand_limit",
    "goal_limit",
    "store",
    "sift_top",
    "sift_bottom",
    "sift_blind",
    "keep_failures",
    "count_twice",
    "no_credit",
    "many",
    "replaceable",
    "gone_for_good",
    "burn_out",
    "share_fate",
    "avenge",
    "recover",
    "landmark",
    "depend",
    "lock_links",
    "paralyze",
    "uncounted",
    "no_aid",
    "no_global",
    "basic_only",
    "raise_goal",
    "costly_cancels",
    "ban",
]

# Done once, as a play resolves.
Deed = Literal[
    "token",
    "strip",
    "sell",
    "draw",
    "draw_or_hide",
    "redraw",
    "see",
    "send",
    "search",
    "peek",
    "fetch",
    "take_back",
    "salvage",
    "discard",
    "destroy",
    "detach",
    "unlink",
    "take_over",
    "take_linked",
    "replace",
    "revive",
    "relieve",
    "relieve_later",
    "move",
    "rearrange",
    "strike",
    "assassinate",
    "cancel_plot",
    "cancel_action",
    "foil",
    "set_roll",
    "shift_roll",
    "reroll",
    "final_reroll",
]

# The same two sorts again, which do nothing for a lone player.
StandingAmongRivals = Literal[
    "privilege",
    "unprivileged",
    "see_first_draw",
    "tax_everyone",
    "untaxable",
    "shelter_plot",
    "pierce_immunity",
    "pierce_defences",
    "forge",
    "hide_resources",
    "guard_resources",
    "no_takeover",
    "slack",
]
DeedAmongRivals = Literal[
    "expose",
    "reciprocate",
    "steal_top_plots",
    "steal_subject",
    "deny_draw",
    "deny_plots",
    "deny_turn",
    "undo_takeover",
    "deny_takeover",
    "second_takeover",
    "seize_turn",
    "wager",
    "hide_plots",
    "end_privilege",
    "enter_privilege",
    "barge_in",
    "shut_out",
    "seize",
    "scandal",
    "reach_out",
    "return_resource",
    "sabotage_resource",
    "revenge",
    "rival_draws",
    "snatch",
    "combine",
    "spoil_relief",
    "lie",
    "purge_agents",
    "unmask",
    "rivals_discard",
    "add_payer",
    "forgo_groups",
    "move_rival",
    "collect",
]
Kind = Literal[Standing, Deed, StandingAmongRivals, DeedAmongRivals]

STANDING = frozenset((*get_args(Standing), *get_args(StandingAmongRivals)))
DEEDS = frozenset((*get_args(Deed), *get_args(DeedAmongRivals)))
ON_RIVALS = frozenset((*get_args(StandingAmongRivals), *get_args(DeedAmongRivals)))
# These need a rival unless they are about the player's own cards.
ON_ANY_HAND = frozenset(("see", "send"))
RIVAL_MOMENTS = frozenset(get_args(Moment)[get_args(Moment).index("rival_turn") :])
ORDINARY_ATTACKS: tuple[AttackKind, ...] = ("control", "destroy")
NO_LIMIT = 999
# Joins the alignments of an option that changes several.
AND = " + "


Currency = Literal[
    "action",
    "power",
    "resistance",
    "bare_resistance",
    "outbid",
    "all_tokens",
    "plot",
    "top_plot",
    "top_group",
    "group_card",
    "itself",
]
TOKEN_CURRENCIES: tuple[Currency, ...] = (
    "action",
    "power",
    "resistance",
    "bare_resistance",
    "outbid",
    "all_tokens",
)
