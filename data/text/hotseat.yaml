codename: {0: Skull, 1: Goldfish, 2: Moon, 3: Frog, 4: Saucer, 5: Volcano, 6: Nessie, 7: Vulture}
person: Person
bot: Bot
round: Round {round}
place: "{place}. {who}"
round_of: Round {round} of {limit}
structure: "{who}: {card}"
goes_on: Goes on by itself
waits: Waits until everybody is looking
taken_by:
  bot: A bot takes over from {who}.
  person: A person takes the seat of {who}.
  screen: The seat of {who} comes to the screen.
  phone: The seat of {who} goes to a phone.
players:
  title: Players
  tip: Every seat's goals. Here a seat also passes between a person and a bot.
  goal: "{have} of {need}: {goal}."
  take: Take the Seat
  hand_over: Hand to a Bot
  place:
    phone: {label: Phone, tip: "Played on the phone that joined for it."}
    open_phone: {label: Phone, tip: "Played on the next phone that joins with the key."}
    screen: {label: Screen, tip: "Played at this screen, while the others look away from its secrets."}
    bot: {label: Bot, tip: "Played by a bot. A phone can have it back later."}
  free:
    label: Free It
    tip: Turn its phone away, so that another can join to this seat.
    title: Free the Seat of {who}?
    note: Its phone is turned away. The next to join with the key takes the seat, and sees its secrets.
hand_over:
  title: For {who} Alone
  note: Everybody else, look away. {who}, go on when nobody is watching.
  soon: "Everybody else, look away now: the secrets of {who} are about to show."
  show: Show My Secrets
  always_wait: {false: "Always wait for me: No", true: "Always wait for me: Yes"}
private:
  tag: "For {who} alone: everybody else, look away"
  note: Secrets are on the screen. Everybody else, keep looking away.
  tip: Hide your secrets, so that the others may look again.
recall:
  title: Everybody May Look Again
  agree: We Are All Looking
  tip: Until then no clock runs against those who looked away.
  go_on: "All Looking: Continue"
  go_on_tip: Everybody has seen this, and nobody breaks in.
  log_tip: Open the log.
  nothing: Nothing has happened meanwhile.
  missed: "Meanwhile: {line}"
  more: "{line} ({amount} more in the log)"
take_seat:
  title: Take the Seat of {who}?
  from_phone: The screen can then show this seat's secrets, behind a hand-over. Players gives the seat back to its phone.
  from_bot: Whoever takes it sees this bot's secrets, so everybody should agree. From then on the game counts as practice.
  agree: Take the Seat
banner:
  privilege_claimed: A Privileged Attack
  privilege_ended: Privilege Abolished
  deal_accepted: "{who} Accepts"
  deal_refused: "{who} Refuses"
button:
dossier:
  hide: Put Them Away
share:
  nothing: nothing
