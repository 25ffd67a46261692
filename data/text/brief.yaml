# An offer on a phone's button, beside its cards. By verb, or by verb and option.
amend: Amend offer
attack_control: Attack to control
attack_destroy: Attack to destroy
attack_neutralize: Attack to neutralize
ask_money: Money…
ask_specials: Specials…
bring_out: Bring it out
buy: Buy a Plot
change: {money: Change money…, specials: Change Specials…, promise: Change promise…}
deal: Deal with
drop: Drop
give_money: Money…
give_specials: Specials…
give_up: Give it up
hand_over: Hand it over
handle: Other uses…
lead: Lead an attack
move: Move
pay_against: Spend against it
pay_for: Spend for it
pledge:
  none: No promise
  peace: Promise peace
  stay_out: Promise to stay out
  aid: Promise aid…
  oppose: Promise to oppose…
  support: Promise later help…
  payment: Promise a sum…
promise:
  peace: Promise not to attack
  support: Promise help in an attack
  payment: Promise to pay later
  favour: Promise a favour
propose: Deal with
rival: Aim at
show: Show it to
take_over: Take it over
transfer: Send money
transfer_action: Send money as an action
strike: {money: No money, specials: No Specials, promise: No promise}
transfer_free: Send money for free
