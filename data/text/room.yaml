# Why the table turns a phone's message down. Each key is also the refusal's `code`.
refused:
  wrong_key: That is not this room's key. Check the address on the big screen.
  not_json: A message must be JSON, in a text frame.
  no_type: A message must be an object with a "type" that the table knows.
  bad_key: In a "{kind}" message, "{name}" is missing or of the wrong kind.
  no_name: Type a name.
  long_name: A name can have up to {most} characters.
  unprintable_name: That name has a character that cannot be shown.
  name_taken: Another seat has this name.
  full: Every seat is taken.
  begun: The game has begun, and no seat is free.
  unknown_token: That seat is no longer kept for you. Join again.
  already_seated: You have a seat already.
  not_seated: Join first.
  not_begun: The game has not begun.
  seat_away: Your seat is being played without this phone just now.
  replaced: Your seat is now open on another page.
  dismissed: The host has freed your seat.
cannot_listen: "Cannot listen on {address}: {cause}"
