search: {tokens: 1.4, first_round_tokens: 1.4, boosts: 1.1, plots: 1.1, progress: 1, rivals_progress: 2}
