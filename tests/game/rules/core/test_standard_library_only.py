import ast
from pathlib import Path

import game.rules

# Nothing here reaches a file, a clock or a shared generator.
ALLOWED = (
    "abc",
    "collections",
    "dataclasses",
    "functools",
    "itertools",
    "math",
    "operator",
    "typing",
    "game.rules",
)


def test_the_rules_import_only_pure_parts_of_the_standard_library():
    imported = set()
    for path in Path(game.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert "dataclasses" in imported
    assert [name for name in imported if not name.startswith(ALLOWED)] == []
