"""Lets a bot play one seat of an INWO position."""

from game.bots.roster import seated_bot


def play_out_turn(name, table, number=0):
    """One seat is the bot's, and the others pass, until the turn is over."""
    bot, turn = seated_bot("inwo", name, 1, number), table.state.turn.number
    while table.decision and table.state.turn.number == turn:
        choice = table.decision.choices[0]
        if table.floor == number:
            choice = bot.choose(table.state.view(number), table.decision.for_seat(number))
        table.events += table.game.apply(choice)
    return table
