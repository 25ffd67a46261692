specials:
  - name: Assassination
    emblem: assassination
    quip: A vacancy is expected to arise at about half past nine.
    abilities:
      - {effect: set_roll, amount: 2}

  - name: Bribery
    emblem: bribery
    quip: I believe you dropped this suitcase, Senator.
    abilities:
      - {effect: bribe}

  - name: Computer Espionage
    emblem: computer-espionage
    quip: The password was changed at once, to "password2".
    abilities:
      - {effect: espionage}

  - name: Deep Agent
    emblem: deep-agent
    quip: Employee of the month at both places.
    abilities:
      - {effect: end_privilege}

  - name: Interference
    emblem: interference
    quip: We were only passing, and happened to bring a wrench.
    count: 2
    abilities:
      - {effect: interfere}

  - name: Market Manipulation
    emblem: market-manipulation
    quip: Past performance was arranged well in advance.
    abilities:
      - {effect: double_income}

  - name: Media Campaign
    emblem: media-blitz
    quip: You have always loved us. Details at eleven.
    abilities:
      - {effect: revive}

  - name: Murphy's Law
    emblem: murphys-law
    quip: The only law that has never needed enforcing.
    abilities:
      - {effect: set_roll, amount: 12}

  - name: Secrets Man Was Not Meant to Know
    emblem: secrets-man-was-not-meant-to-know
    quip: Reference only. Readers may not be returned.
    abilities:
      - {effect: cancel_special}

  - name: Senate Investigating Committee
    emblem: senate-investigating-committee
    quip: Will stop at nothing, and usually does.
    abilities:
      - {effect: skip_turn}

  - name: Slush Fund
    emblem: slush-fund
    quip: Listed in the accounts under "refreshments".
    abilities:
      - {effect: gain_money, amount: 15}

  - name: Swiss Bank Account
    emblem: swiss-bank-account
    quip: Where you are never a name, just a number.
    abilities:
      - {effect: gain_money, amount: 25}

  - name: Whispering Campaign
    emblem: whispering-campaign
    quip: You didn't read it here.
    abilities:
      - {effect: whisper}

  - name: White Collar Crime
    emblem: white-collar-crime
    quip: Nobody move. This is a rounding error.
    abilities:
      - {effect: gain_money, amount: 5}
      - {effect: share_money}
