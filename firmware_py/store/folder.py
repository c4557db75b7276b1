"""The state folder: where saved games, an owner's packs and the players' names live."""

from dataclasses import dataclass
from pathlib import Path

from firmware_py.files import read_text
from rules_core.engine.errors import BadFile, StarboardError
from rules_core.engine.settings import clean_name

SERVICE_FOLDER = Path("/var/lib/starboard")


@dataclass(frozen=True)
class StateFolder:
    path: Path

    @classmethod
    def default(cls) -> "StateFolder":
        """The service's folder on a box that has one, so that commands see the same games."""
        if SERVICE_FOLDER.is_dir():
            return cls(SERVICE_FOLDER)
        from platformdirs import user_state_path

        return cls(user_state_path("starboard"))

    @property
    def database(self) -> Path:
        return self.path / "games.sqlite"

    @property
    def rescued(self) -> Path:
        """A whole rescue that has yet to take the damaged database's place."""
        return self.path / "games.rescued.sqlite"

    def damaged(self, number: int) -> Path:
        return self.path / f"games.damaged-{number}.sqlite"

    @property
    def lock(self) -> Path:
        return self.path / "writer.lock"

    @property
    def packs(self) -> Path:
        return self.path / "packs"

    @property
    def reports(self) -> Path:
        return self.path / "reports"

    def names(self) -> tuple[list[str], list[str]]:
        """The names in names.txt, and what is wrong with any of its lines."""
        path = self.path / "names.txt"
        try:
            lines = read_text(path).splitlines() if path.exists() else []
        except BadFile as error:
            return [], [str(error).replace(str(path), path.name)]
        names: dict[str, str] = {}
        problems = []
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    name = clean_name(line)
                    names.setdefault(name.casefold(), name)
            except StarboardError as error:
                problems.append(f"{path.name} line {number}: {error}")
        return list(names.values()), problems
