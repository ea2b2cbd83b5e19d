import json

import pytest

from posekiln.client import Pack
from tests.support import rigs
from tests.support.programs import posekiln


@pytest.fixture(scope="session")
def pack_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "swing.json").write_text(json.dumps(rigs.swing()))
    posekiln("export", folder / "swing.json", "--format", "pack", "-o", folder / "swing.pack")
    return folder / "swing.pack"


@pytest.fixture(scope="session")
def pack(pack_file):
    return Pack.load(pack_file)
