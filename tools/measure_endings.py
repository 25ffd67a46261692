"""How games of `classic` among four `schemer` are won, and the money that the losers have left.

Onlookers may pay only against an open attack (C8.3, C9.3). The losers of one game are taken as
independent, so the intervals are somewhat narrow.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator

from game.content import modes
from game.lab import intervals
from game.lab.bot_game import BotGame
from game.lab.intervals import Sample
from game.rules.classic.rivals import ending

OPEN, PRIVILEGED, NO_ATTACK = "an open attack", "a privileged attack", "money, Bribery or a deal"
_SEATS = 4


def last_step(game: BotGame) -> str:
    """What brought the winner to its goal."""
    standing = ending.standing(game.state, game.winners[0])
    if any(each.met and each.goal.kind == "money" for each in standing):
        return NO_ATTACK
    step, attack, target = NO_ATTACK, OPEN, ""
    for event in game.events:
        match event["event"]:
            case "attack_declared":
                attack, target = OPEN, event["target"]
            case "privilege_changed":
                attack = PRIVILEGED if event["reason"] == "claimed" else OPEN
            case "attack_resolved" if event["success"]:
                step = attack
            case "card_moved" if event["reason"] in ("captured", "received"):
                step = step if event["card"] == target else NO_ATTACK
    return step


def unspent(game: BotGame) -> Iterator[tuple[str, int]]:
    """For each loser, how the game was won and its money. One who is out has none."""
    for seat, player in enumerate(game.state.players):
        if game.winners and seat not in game.winners:
            yield last_step(game), game.state.wealth(player)


def report(samples: dict[str, Sample]) -> Iterator[str]:
    for step, sample in sorted(samples.items()):
        value, interval = intervals.amount(sample)
        span = "{:.0f} to {:.0f}".format(*interval) if interval else "too few"
        yield f"Won by {step}: {sample.count} losers, with {value:.0f} MB ({span})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    arguments = parser.parse_args()
    setup, samples = modes.set_up("classic", {}, _SEATS), defaultdict[str, Sample](Sample)
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        game = BotGame.dealt(setup, ["schemer"] * _SEATS, seed)
        game.play_out()
        for step, money in unspent(game):
            samples[step].add(money)
    print(*report(samples), sep="\n")


if __name__ == "__main__":
    main()
