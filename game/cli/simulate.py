"""The `simulate` command."""

import json
from argparse import Namespace
from dataclasses import asdict

from game.cli import bulk, simulate_campaign
from game.content.text import say
from game.errors import BadInputError
from game.lab import arms
from game.lab.simulation import simulate


def run(arguments: Namespace) -> None:
    if arguments.mode == "campaign":
        simulate_campaign.run(arguments)
        return
    if arguments.rewards:
        raise BadInputError(say("lab.error.rewards"))
    bots = bulk.bots(arguments)
    setup = arms.seat_bots(arguments.mode, bulk.options(arguments), bots)
    with bulk.progress(arguments.games) as count_game:
        report = simulate(setup, bots, bulk.seeds(arguments), arguments.jobs, count_game)
    if arguments.json:
        print(json.dumps(asdict(report)))
        return
    for bot, wins in zip(bots, report.wins, strict=True):
        share = wins / report.games
        print(say("lab.simulate.wins", bot=bot, wins=wins, amount=report.games, share=share))
    if report.unfinished:
        print(say("lab.simulate.unfinished", amount=report.unfinished))
    print(say("lab.simulate.totals", **asdict(report)))
    if report.rivalry:
        print(say("lab.simulate.rivalry", attacks=report.rival_attacks, deals=report.deals))
    print(say("lab.simulate.digest", digest=report.digest))
