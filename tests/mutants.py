"""How many small faults in a game's rules its own tests notice.

    python -m tests.mutants GAME [--sample N] [--seed S]

Each mutant is one change to a temporary copy of the rules. Wording, views, kits and bots are left
alone. Tests that play whole games are left out: they notice a change without naming the rule.
"""

import argparse
import ast
import copy
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
GAMES = Path("rules_core/games")

NOT_RULES = {"bot", "lookahead", "memory", "routes", "view", "views", "chart", "kit"}
WHOLE_GAME_TESTS = "not (test_bot.py or test_bots_ or test_whole_games.py or test_fuzz.py)"
WORDING_NAMES = {"text", "why", "label", "labels", "tone", "show", "headline", "about"}
WORDING_CALLS = {"Event", "Impossible"}
WIDGETS = re.compile(r"\b(Widget|Text|Roster|Cards|Dice|Grid|Tone)\b")
MOST_MEMORY = 2**30

SWAPS = {
    ast.Lt: ast.LtE,
    ast.Gt: ast.GtE,
    ast.Eq: ast.NotEq,
    ast.Is: ast.IsNot,
    ast.In: ast.NotIn,
    ast.Add: ast.Sub,
    ast.Mult: ast.FloorDiv,
    ast.And: ast.Or,
}
SWAPS |= {new: old for old, new in SWAPS.items()} | {ast.Mod: ast.FloorDiv, ast.Div: ast.Mult}


class Mutant(NamedTuple):
    path: Path
    tree: ast.Module
    old: ast.AST
    new: ast.AST

    def source(self):
        # A deep copy takes whatever its memo already holds for a node.
        return ast.unparse(copy.deepcopy(self.tree, {id(self.old): self.new}))

    def __str__(self):
        old, new = (ast.unparse(node)[:90] for node in (self.old, self.new))
        return f"{self.path}:{self.old.lineno}: {old}  ->  {new}"


def is_wording(node):
    """Whether it only says or shows something, and decides nothing."""
    match node:
        case ast.JoinedStr() | ast.Constant(value=str()):
            return True
        case ast.Expr(value) | ast.Yield(value):
            return is_wording(value)
        case ast.Call(func=ast.Name(name)):
            return name in WORDING_CALLS
        case ast.keyword(name) | ast.Name(name, ast.Store()):
            return name in WORDING_NAMES
        case ast.Assign(targets=[ast.Tuple(targets)]) | ast.Assign(targets):
            return all(map(is_wording, targets))
        case ast.FunctionDef(returns=ast.expr() as returns):
            return bool(WIDGETS.search(ast.unparse(returns)))
    return False


def is_declaration(node):
    """Types, caches and struct settings, none of which is a rule."""
    match node:
        case ast.Assert() | ast.Call(func=ast.Name("Meta" | "lru_cache" | "TypeVar")):
            return True
        case ast.keyword("frozen" | "kw_only" | "array_like" | "cache_hash" | "gc" | "strict"):
            return True
    return False


def rule_nodes(parent):
    for node in ast.iter_child_nodes(parent):
        if not is_wording(node) and not is_declaration(node):
            yield node
            yield from rule_nodes(node)


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def faults(node):
    """What might have been written by mistake in its place."""
    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                yield changed(node, ops=[*ops[:n], SWAPS[type(op)](), *ops[n + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield changed(node, op=SWAPS[type(op)]())
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield ast.Constant(number + 1)
    if can_be_dropped(node):
        yield ast.Pass()


def can_be_dropped(node):
    """Not a plain assignment, whose loss any run at all would notice as a NameError."""
    if isinstance(node, ast.Assign):
        return any(
            isinstance(part, ast.Attribute | ast.Subscript) for part in ast.walk(node.targets[0])
        )
    return isinstance(
        node, ast.Expr | ast.AugAssign | ast.Delete | ast.Raise | ast.Break | ast.Continue
    )


def mutants_of(package):
    for file in sorted((ROOT / package).rglob("*.py")):
        if NOT_RULES.isdisjoint(file.relative_to(ROOT / package).with_suffix("").parts):
            path, tree = file.relative_to(ROOT), ast.parse(file.read_text("utf-8"))
            for node in rule_nodes(tree):
                yield from (Mutant(path, tree, node, fault) for fault in faults(node))


def failure(folder, package, seconds, *python_flags):
    """What the rule tests say, or None if they pass. Limits on time and memory stop any loop."""
    pytest = ["-m", "pytest", "-xq", "--tb=line", "--assert=plain", "-k", WHOLE_GAME_TESTS]
    try:
        run = subprocess.run(
            [sys.executable, *python_flags, *pytest, "tests" / package],
            cwd=folder,
            env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            capture_output=True,
            text=True,
            timeout=seconds,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY)),
        )
    except subprocess.TimeoutExpired:
        return "timed out"
    return f"exit {run.returncode}\n{run.stdout}{run.stderr}" if run.returncode else None


def survivors(mutants, package, folder):
    for name in ("rules_core", "firmware_py", "tests"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    began = time.monotonic()
    if report := failure(folder, package, None):
        sys.exit(f"The tests must pass before anything is changed, but gave {report}")
    seconds = 10 + 4 * (time.monotonic() - began)
    for mutant in mutants:
        file = folder / mutant.path
        original = file.rename(folder / "original")
        file.write_text(mutant.source(), "utf-8")
        # Without -B, one mutant's cached bytecode could stand in for the next.
        if not failure(folder, package, seconds, "-B"):
            yield mutant
        original.replace(file)


def main():
    games = sorted(pack.parent.name.replace("_", "-") for pack in ROOT.glob(f"{GAMES}/*/*.toml"))
    parser = argparse.ArgumentParser("python -m tests.mutants", description=__doc__.split("\n")[0])
    parser.add_argument("game", choices=games)
    parser.add_argument("--sample", type=int, default=80, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    args = parser.parse_args()
    if args.sample < 1:
        parser.error("--sample must be 1 or more")
    package = GAMES / args.game.replace("-", "_")
    possible = list(mutants_of(package))
    sample = random.Random(args.seed).sample(possible, min(args.sample, len(possible)))
    caught = len(sample)
    with TemporaryDirectory() as folder:
        for mutant in survivors(sample, package, Path(folder)):
            print("survived:", mutant, flush=True)
            caught -= 1
    share = f"{caught} of {len(sample)} caught ({caught / len(sample):.1%})"
    print(f"{args.game}: {share}, seed {args.seed}, from {len(possible)} possible mutants")


if __name__ == "__main__":
    main()
