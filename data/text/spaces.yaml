best: Best
defence: "+{amount} defence"
no_defence: no added defence
loyalty: "+{amount} against control"
displaces: "displaces {cards}"
exposes: "opens the {side} to the Servants"
blocks: {one: blocks an arrow, other: "blocks {amount} arrows"}
dead: {one: loses an arrow, other: "loses {amount} arrows"}
fills: "fills {master}"
falls: "falls with {master}"
tip: "Under {master}: {notes}."
instead: "Put {card} here instead: {notes}."
side: {north: north, east: east, south: south, west: west}
