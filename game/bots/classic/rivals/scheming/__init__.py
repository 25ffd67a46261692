"""The schemer: the greedy bot's tactics, with a judgment of the race, deals, and a character."""
