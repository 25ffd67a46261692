"""The verbs and kinds that mypy knows are those that the rulebooks answer and ask."""

import ast
from pathlib import Path
from typing import get_args

import pytest

from game import rules
from game.rules.classic.rivals.rulebook import RULEBOOK as CLASSIC
from game.rules.classic.servants.rulebook import RULEBOOK as SERVANTS
from game.rules.core.engine import Question
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo.rivals.rulebook import RULEBOOK as INWO
from game.rules.inwo.solitaire.rulebook import RULEBOOK as SOLITAIRE
from game.rules.inwo.state_parts import Draft


def test_no_verb_is_unused_and_none_is_missing():
    answered = set()
    for rulebook in (SERVANTS, CLASSIC, SOLITAIRE, INWO):
        for rule in rulebook.values():
            if isinstance(rule, Question):
                answered.update(rule.answers)
    assert answered == set(get_args(Verb))


# What makes a question, and which of its arguments is the kind.
KIND_ARGUMENTS = {
    "Decision": (0,),
    "ask": (0, 1),
    "ask_to_play": (1,),
    "ask_with_specials": (1,),
    "_window": (2,),
    "_pick_one": (0,),
}


def _keyed_by_kind(assignment):
    return ast.unparse(assignment.annotation).startswith("dict[DecisionKind,")


def kind_expressions(tree):
    """Those that are passed as a question's kind, or kept or returned as one."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments):
                places = KIND_ARGUMENTS.get(name, ())
                yield from (
                    each
                    for place, each in enumerate(arguments)
                    if place in places and isinstance(each, ast.Constant | ast.IfExp)
                )
            case ast.AnnAssign(value=ast.Dict() as table) if _keyed_by_kind(node):
                for key, value in zip(table.keys, table.values, strict=True):
                    yield key or value.args[0]  # the keys of a `**dict.fromkeys`
            case ast.AnnAssign(value=ast.expr()) if "DecisionKind" in ast.unparse(node.annotation):
                yield node.value
            case ast.FunctionDef(returns=ast.expr()) if "DecisionKind" in ast.unparse(node.returns):
                yield from (each for each in ast.walk(node) if isinstance(each, ast.Return))


def words_in(expression):
    if isinstance(expression, ast.IfExp):
        return words_in(expression.body) | words_in(expression.orelse)
    parts = (each.value for each in ast.walk(expression) if isinstance(each, ast.Constant))
    return {each for each in parts if isinstance(each, str)}


@pytest.mark.slow
def test_no_kind_of_decision_is_unasked_and_none_is_missing():
    asked = set(get_args(Draft.__annotations__["stage"])) - {"made"}  # a draft asks by its stage
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for expression in kind_expressions(ast.parse(path.read_text(encoding="utf-8"))):
            asked |= words_in(expression)
    assert asked == set(get_args(DecisionKind))
