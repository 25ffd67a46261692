# A promise as a term of a deal. `amount` comes with its unit.
terms:
  peace: a promise of peace
  stay_out: a promise to stay out of this attack
  aid: a promise to put {amount} behind this attack
  oppose: a promise to put {amount} against this attack
  support: a promise of {amount} of help in the next attack
  payment: a promise to pay {amount}
  favour: a promise of a favour
# Those that name no amount.
vague:
  support: a promise of help in an attack
  payment: a promise to pay later
unit:
  money: "{amount} MB"
  power: "{amount} Power"
offer:
  give: Offer {promise}
  ask: Ask for {promise}
strike_out:
  give: Take your promise out of the deal
  ask: Take their promise out of the deal
