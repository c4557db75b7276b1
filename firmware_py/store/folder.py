"""The state folder: where saved games, an owner's packs and the players' names live."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from firmware_py.files import read_text
from rules_core.engine.errors import BadFile, StarboardError
from rules_core.engine.settings import clean_name

SERVICE_FOLDER = Path("/var/lib/starboard")

_OWN_NAME = re.compile(
    r"games\.(.*sqlite|rescued\.draft)(-wal|-shm|-journal)?|writer\.lock|names\.txt"
)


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
    def database_to_read(self) -> Path:
        """For a moment in a rescue, there is only the new file."""
        return (
            self.rescued if not self.database.exists() and self.rescued.exists() else self.database
        )

    @property
    def draft(self) -> Path:
        """The database as far as it has been written afresh."""
        return self.path / "games.rescued.draft"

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

    def pack_files(self) -> list[Path]:
        return sorted(self.packs.glob("[!.]*.[tT][oO][mM][lL]"))

    @property
    def reports(self) -> Path:
        return self.path / "reports"

    @property
    def names_file(self) -> Path:
        return self.path / "names.txt"

    def owns(self, path: Path) -> bool:
        """Whether that is one of its own files, or would be, by whatever name or link."""
        real, home = Path(os.path.realpath(path)), Path(os.path.realpath(self.path))
        own = [*self.path.glob("games.*"), self.lock, self.names_file, *self.pack_files()]
        own = [file for file in (*own, *self.reports.glob("*")) if _is_own_name(file, self.path)]
        if real.parent == home and _is_own_name(real, home):
            return True
        return real.exists() and any(file.exists() and file.samefile(real) for file in own)

    def names(self) -> tuple[list[str], list[str]]:
        """The names in names.txt, and what is wrong with any of its lines."""
        path = self.names_file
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


def _is_own_name(path: Path, folder: Path) -> bool:
    """A stick's file system ignores letter case."""
    return path.parent != folder or bool(_OWN_NAME.fullmatch(path.name.lower()))
