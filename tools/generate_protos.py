"""Generate the Python code beside the .proto files. With --check, fail if it is out of date."""

import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from grpc_tools import protoc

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


def main() -> None:
    wanted = generate()
    stale = [p for p, code in wanted.items() if not p.exists() or p.read_bytes() != code]
    orphans = [p for p in PROTOS.glob("posekiln/v1/*_pb2*") if p not in wanted]
    if "--check" in sys.argv:
        if stale or orphans:
            names = ", ".join(path.name for path in stale + orphans)
            sys.exit(f"Out of date: {names}. Run python tools/generate_protos.py")
        return
    for path in stale:
        path.write_bytes(wanted[path])
    for path in orphans:
        path.unlink()


if __name__ == "__main__":
    main()
