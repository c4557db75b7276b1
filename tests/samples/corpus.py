"""The frozen games of each release, as `record.py` wrote them."""

import json
import lzma

import pytest

from tests.tools import ROOT

SAMPLES = ROOT / "tests/samples"
SCRIPTS = {
    f"{path.parent.name}/{name}": script | {"folder": path.parent}
    for path in sorted(SAMPLES.glob("format-*/corpus.json.xz"))
    for name, script in json.loads(lzma.decompress(path.read_bytes())).items()
}

each_script = pytest.mark.parametrize("script", SCRIPTS.values(), ids=list(SCRIPTS))


def unpack_saves(release, into):
    into.mkdir(exist_ok=True)
    (into / "games.sqlite").write_bytes(
        lzma.decompress((release / "corpus.sqlite.xz").read_bytes())
    )
    return into
