"""Why a defender is not asked to spend."""

from collections.abc import Mapping


def has_no_means(money: Mapping[str, int], target: str, illuminati: str) -> bool:
    """Only the target and its Illuminati can pay for a defence (C8.2)."""
    return not (money.get(target) or money.get(illuminati))
