"""The mixer."""


def set_volumes(*, effects: int, stings: int, music: int) -> None:
    """In percent."""
