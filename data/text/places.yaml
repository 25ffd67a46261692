# The stops on a campaign's map. data/campaign.yaml says which leg each may turn up in.
no_game: No stop is waiting to be played.
set_aside: "{cause}. The file has been kept as {name}."

bake_sale: {name: The Bake Sale, blurb: Follow the dough.}
parking_garage: {name: Parking Level Three, blurb: Your source is behind the fourth pillar. So is theirs.}
bowling_league: {name: The Bowling League, blurb: "Matching shirts, secret handshakes, strikes on demand."}
zoning_board: {name: The Zoning Board, blurb: Nobody has ever stayed awake to the end of the agenda.}
county_fair: {name: The County Fair, blurb: The prize marrow has begun to whisper.}
night_school: {name: Night School, blurb: "Tuesdays: pottery. Wednesdays: the end of all things."}
trade_show: {name: The Trade Show, blurb: The lanyards do not come off.}
radio_station: {name: The Numbers Station, blurb: Seven. Seven. Four. And now the weather.}
country_club: {name: The Country Club, blurb: There is a nineteenth hole. It has no bottom.}
dead_letters: {name: The Dead Letter Office, blurb: Some of them are only sleeping.}
statehouse: {name: The Statehouse, blurb: Ask about the group rate.}
studio_lot: {name: Sound Stage Eleven, blurb: Mind the craters. They are needed again on Friday.}
exchange: {name: The Stock Exchange, blurb: The invisible hand has rather too many fingers.}
airport: {name: Concourse Zero, blurb: The murals explain everything.}
think_tank: {name: The Think Tank, blurb: Something in it is thinking.}
desert_base: {name: Area Fifty-Two, blurb: The other one is the gift shop.}
mint: {name: The Mint, blurb: The eye on the banknote has blinked.}
summit: {name: The Alpine Summit, blurb: "No minutes are taken, and several go missing."}
archive: {name: The Sealed Archive, blurb: Your file is overdue.}
seed_vault: {name: The Seed Vault, blurb: Drawer 9 is knocking.}
tax_haven: {name: The Tax Haven, blurb: "Twelve residents, ninety thousand head offices."}
fishing_village: {name: The Fishing Village, blurb: Everybody here has the same wide smile.}
lighthouse: {name: The Last Lighthouse, blurb: It points down.}
ice_station: {name: The Ice Station, blurb: The penguins have seen things.}
ghost_ship: {name: The Drifting Freighter, blurb: Dinner is still warm. The crew is not aboard.}
sunken_city: {name: "R'lyeh", blurb: "The stars are right, and the angles are all wrong."}
