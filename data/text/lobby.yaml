open: Play with Phones
open_tip: Everybody's hand is on their own phone, and this screen shows the table. No app, account or internet is needed.
own_seed: Such a game is dealt from a secret seed, not from the one that you typed.
scan: Scan to Join
address: or open this in a browser
key: and type the key
open_seat: Open seat
joined: On a phone
away: Reconnecting…
dismiss: Send {who} away, and open the seat again.
nobody_yet: Nobody has joined yet.
player:
  phone: {label: Phone, tip: "The next to join takes this seat. If nobody does, a bot plays it."}
  screen: {label: This screen, tip: "A person without a phone, who plays at this screen while the others look away."}
note:
  open: Join the same Wi-Fi as this computer, and point a phone's camera at the code. Bots play the seats that stay open.
  ready: Every seat is taken. Begin when everybody is here.
overdue:
  only: >-
    Nobody yet? Check that the phones are on the same network as this computer, that it is not guest Wi-Fi, and that the firewall lets Hidden Hand in.
  others: >-
    Nobody yet? Check that the phones are on the same network as this computer, that it is not guest Wi-Fi, and that the firewall lets Hidden Hand in.
    Or try another address.
busy_port: Another program is using port {busy}, so this room is on {port}. The code and the address shown here are right.
look_again: Look Again
no_network:
  title: No Network
  text: This computer is on no network, so no phone can reach it. Join a Wi-Fi or a phone's hotspot, or plug in a cable. It needs no internet.
trouble:
  button: Can't Connect?
  title: If a Phone Cannot Connect
  network:
    title: The same network
    text: The phone must be on the same Wi-Fi or router as this computer, not on mobile data. Turn off any VPN, on both.
  guest:
    title: Not guest Wi-Fi
    text: Guest, hotel and campus networks keep devices apart. Use the main network, or let everybody and this computer join one phone's hotspot.
  firewall:
    title: The firewall
    text: Allow Hidden Hand, or Python, to accept connections on port {port}. On Windows, mark the network as private.
  others:
    title: Another address
    text: This computer has several, and the likeliest comes first. Pick one to show its code.
  only:
    title: The address
    text: This room has only one, {at}.
  none:
    title: No address
    text: This computer is on no network just now.
leave:
  title: Close the Room?
  text: Those who have joined will have to join again.
  agree: Close It
cannot_listen:
  title: The Room Cannot Open
  text: "{problem}\nAnother program may have that port, or a firewall may forbid this one to listen."
  at_the_screen: Play at This Screen
reunion:
  title: Welcome Back
  missing: Open the page again on each phone, or scan the code. If you go on without somebody, their seat can pass to this screen or to a bot.
  all: Everybody is back.
  busy_port: Another program is using port {busy}, so the address is new. Close that program and come back, or press New Phone beside each name and scan again.
  go_on: Continue
  standing: {back: Is back, awaited: Not back yet, free: Join under this name, screen: At this screen, bot: A bot}
  new_phone: New Phone
  new_phone_tip: For a phone that has forgotten its seat, or another one. The next to join takes the seat of {who}, and sees its hand.
secret:
  code: With phones, the deal is a secret until the game ends.
  same_deal: Its seed is known now, so this deal is not played on phones again.
  usual_name: "{mode} with phones, turn {turn}"
