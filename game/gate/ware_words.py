"""What a card in a deal is called."""

from game.content.text import say


def ware_name(name: str, *, is_token: bool) -> str:
    return say("gate.offer.token_of", card=name) if is_token else name
