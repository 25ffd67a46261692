# Provisional, until the fit.
start: {time.any: 0, goal.race: 1, time.left: 0, goal.gap: 0, goal.second: 0.2, goal.doubling: 0.2, strength.leaders: 2.7, room.leaders: 2.2, room.arrows: 0.3, tokens.ready: 2.7, cards.boosts: 1.2, prey.waiting: 0.8, safety.devastated: 0.3}
