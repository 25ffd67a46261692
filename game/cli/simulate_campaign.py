"""The `simulate campaign` command."""

import json
from argparse import Namespace
from dataclasses import asdict

from game.campaign import start
from game.cli import bulk
from game.content.text import say
from game.errors import BadInputError
from game.lab.intervals import Interval
from game.lab.run_simulation import Report, simulate


def run(arguments: Namespace) -> None:
    bot, *others = bulk.bots(arguments)
    if others:
        raise BadInputError(say("lab.error.seats", mode=arguments.mode, amount=1))
    beginning, seeds = start.from_options(bulk.options(arguments)), bulk.seeds(arguments)
    with bulk.progress(arguments.games) as count_run:
        report = simulate(
            beginning, bot, seeds, arguments.jobs, count_run, rewards=arguments.rewards
        )
    if arguments.json:
        print(json.dumps(asdict(report)))
    else:
        _print(report, bot)


def _print(report: Report, bot: str) -> None:
    (wins,) = report.wins
    share = wins / report.games
    print(say("lab.campaign.wins", bot=bot, wins=wins, amount=report.games, share=share))
    for number, leg in enumerate(report.legs, 1):
        print(say("lab.campaign.leg", number=number, **asdict(leg)))
    if report.rewards:
        print(say("lab.campaign.rewards"))
    for each in report.rewards:
        won, turns = _shown(each.wins_gained, 100, "+.0f"), _shown(each.turns_saved, 1, "+.2f")
        name = f"{each.kind} {each.card}"
        print(say("lab.campaign.reward", name=name, games=each.games, won=won, turns=turns))
    print(say("lab.campaign.totals", **asdict(report)))
    print(say("lab.simulate.digest", digest=report.digest))


def _shown(figure: Interval, scale: int, form: str) -> str:
    value, *ends = (format(each * scale, form) for each in (figure.value, *(figure.interval or ())))
    return say("lab.campaign.interval", value=value, low=ends[0], high=ends[1]) if ends else value
