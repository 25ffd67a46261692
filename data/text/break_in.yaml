label: Break in
tip: "Stop the game at the next moment at which {who} may act out of turn, as to play a card."
waiting: "The game will stop as soon as {who} may act. Press again to let it run."
armed: Stops when {who} may act
first_turn: "{others} cannot interfere: this is the first turn of {who}."
who: Who Breaks In?
who_note: The game stops at the first moment at which that seat may act.
