"""Prints each library that the box runs on, pinned to the oldest version that is allowed."""

import re
import tomllib

from tests.tools import ROOT

if __name__ == "__main__":
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for requirement in [*project["dependencies"], *project["optional-dependencies"]["print"]]:
        print("==".join(re.match(r"(.+?)>=([^,]+)", requirement).groups()))
