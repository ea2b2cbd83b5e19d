"""Generate the Python code beside the .proto files. With --check, fail if it is out of date."""

import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from grpc_tools import protoc

from tools.generated import write_or_check

PROTOS = Path(__file__).parent.parent / "protos"


def generate() -> dict[Path, bytes]:
    """Return each generated file's content by its place in the project."""
    sources = sorted(PROTOS.glob("posekiln/v1/*.proto"))
    services = [source for source in sources if source.stem.endswith("_service")]
    include = [f"-I{PROTOS}", f"-I{files('grpc_tools') / '_proto'}"]
    with tempfile.TemporaryDirectory() as out:
        for plugins, inputs in ((["python", "pyi"], sources), (["grpc_python"], services)):
            outputs = [f"--{plugin}_out={out}" for plugin in plugins]
            if protoc.main(["protoc", *include, *outputs, *map(str, inputs)]):
                sys.exit("protoc failed")
        return {PROTOS / p.relative_to(out): p.read_bytes() for p in Path(out).rglob("*.py*")}


if __name__ == "__main__":
    write_or_check(generate(), existing=PROTOS.glob("posekiln/v1/*_pb2*"))
