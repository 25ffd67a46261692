"""Leaves a written solitaire position to a bot."""

from game.bots.roster import seated_bot


def turn_by(name, table):
    bot, turn = seated_bot("solitaire", name, 0, 0), table.state.turn.number
    while table.decision and table.state.turn.number == turn:
        table.events += table.game.apply(bot.choose(table.state.view(0), table.decision))
    return table
