label: Break in
tip: "Stop the game at the first moment at which {who} may act."
waiting: "The game will stop as soon as {who} may act. Press again to let it run."
who: Who Breaks In?
who_note: The game stops at the first moment at which that seat may act.
