import ast
import inspect
from itertools import pairwise

import pytest

from rules_core import catalog, conformance, engine
from tests.tools import ROOT


def described_values():
    """A constant's or an alias's docstring is the string that follows it."""
    for path in (ROOT / "rules_core").rglob("*.py"):
        for statement, following in pairwise(ast.parse(path.read_text("utf-8")).body):
            if isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant):
                targets = getattr(statement, "targets", [getattr(statement, "target", None)])
                yield from (target.id for target in targets if isinstance(target, ast.Name))


@pytest.mark.parametrize("module", [engine, catalog, conformance], ids=lambda m: m.__name__)
def test_every_public_name_has_a_docstring(module):
    described = set(described_values())
    bare = [
        name
        for name in module.__all__
        if name not in described and not has_its_own_docstring(getattr(module, name))
    ]
    assert bare == []


def has_its_own_docstring(thing):
    """A dataclass is given one that only repeats its signature."""
    is_defined = inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing))
    return is_defined and thing.__doc__ and not thing.__doc__.startswith(f"{thing.__name__}(")
