"""Splits a bulk run between the default suite and `-m slow`, which between them run it all."""

import pytest


def slow(*values, **keys):
    return pytest.param(*values, marks=pytest.mark.slow, **keys)


def slow_but(quick, cases):
    """The cases of a test with one parameter, all of them slow but these few."""
    return [case if case in quick else slow(case) for case in cases]
