title: Who takes this seat?
anybody: Anybody
leave_to_chance: Leave It to Chance
choose: Choose a character, or leave it to chance.
hint: Pick a bot's badge to choose its character.
somebody: Somebody
tip: "{name}: {about} {temperament}. Pick to choose another."
figure: "{trait} {tenths} of 10"
trait: {aggression: Aggression, greed: Greed, honesty: Honesty, grudges: Grudges}
amount: {classic: "{amount} MB", inwo: "{amount}"}
