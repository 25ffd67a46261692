"""What every game shares: chance, decisions, events, alignments, the structure, attack sums."""
