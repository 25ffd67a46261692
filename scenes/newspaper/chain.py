"""The chain of command above a card."""

from collections.abc import Mapping

from scenes.table.tableau import Seat


def chain_to(structure: Mapping[str, Seat], card: str) -> list[str]:
    """From the Illuminati down to the card."""
    chain = []
    while card in structure:
        chain.append(card)
        card = structure[card].master
    return chain[::-1]
