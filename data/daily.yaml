# The twists of the daily deal. A day's twist follows from its season's whole list, so a season that
# has begun is never edited: new twists go in a new one, which starts on a day still to come.
# No twist may change which cards a date deals.
servants:
  - since: 2027-01-01
    twists:
      - name: Straight and Narrow
      - name: Convention Season
      - name: Code of Silence
      - name: Postal Strike
      - name: Austerity Budget
      - name: Slow News Day
      - name: Stamp Duty
      - name: Bad Press
      - name: Blood Moon
      - name: Open Season
      - name: Peasants' Revolt
      - name: Too Big to Buy
      - name: Cash Advance
      - name: Culture War
      - name: Pillars of Society
      - name: Radio Silence
      - name: Post-Truth
      - name: Danegeld
      - name: Seniority Rules
      - name: Work to Rule
      - name: Crunch Time
solitaire:
  - since: 2027-01-01
    twists:
      - name: Modest Ambitions
        rule: You need only 8 Groups, but every Target has +2 defence.
        options: {basic_goal: 8, target_bonus: 2}
      - name: Delusions of Grandeur
        rule: You need 11 Groups, but your Illuminati has its ranked ability and goal.
        options: {basic_goal: 11, lone_powers: true}
      - name: Loose Lips
        rule: You need only 9 Groups, but Targets grow warier as you grow.
        options: {basic_goal: 9, suspicion: true}
      - name: All Sales Final
        rule: You need only 8 Groups, but Plots cannot be traded for tokens.
        options: {basic_goal: 8, trading: false}
      - name: Travelling Light
        rule: Your hand holds only one Plot.
        options: {hand_size: 1}
      - name: Bulk Discount
        rule: Goals of total Power do not win, but lower the number of Groups that you need.
        options: {goal_discounts: true}
      - name: True Colours
        rule: Your Illuminati has its ranked ability and goal, but every Target has +1 defence.
        options: {lone_powers: true, target_bonus: 1}
