import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.firmware_py.box import Box

settings.register_profile("quick", max_examples=100, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_state_folder(tmp_path, monkeypatch):
    """No test may touch the saved games of whoever runs it."""
    monkeypatch.setenv("STARBOARD_STATE_DIR", str(tmp_path / "state"))


@pytest.fixture
def build_box(tmp_path):
    with ExitStack() as boxes:
        yield lambda profile="basic", seed=1, **how: boxes.enter_context(
            Box(tmp_path / "state", profile, seed, **how)
        )


@pytest.fixture
def box(build_box):
    return build_box()


def pytest_collection_finish():
    """Searching all that pytest holds for cycles, over and over, took a seventh of the run."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("STARBOARD_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
