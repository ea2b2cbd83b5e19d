"""Write the blocking client from the asyncio one, so the two never drift apart.

With --check, fail if it is out of date.
"""

import re
import subprocess
import sys
from pathlib import Path

from tools.generated import write_or_check

CLIENT = Path(__file__).parent.parent / "client/posekiln/client"

REWRITES = {
    r"\basync (def|for|with)\b": r"\1",
    r"\bawait ": "",
    r"\bAsync(?=[A-Z])": "",
    r"\baclosing\b": "closing",
    r"\b__a(enter|exit)__\b": r"__\1__",
    r"\bposekiln\.client\.aio\b": "posekiln.client.sync",
    r"\bgrpc\.aio\b": "grpc",
    r"\bimport asyncio\b": "import time",
    r"\basyncio\.sleep\b": "time.sleep",
}


def blocking_version(source: Path, target: Path) -> bytes:
    code = source.read_text(encoding="utf-8")
    for pattern, replacement in REWRITES.items():
        code = re.sub(pattern, replacement, code)
    encoded = f"# Generated from aio/{source.name}. Do not edit.\n{code}".encode()
    for step in (["check", "--select=I,UP034", "--fix-only", "--quiet"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *step, f"--stdin-filename={target}"]
        encoded = subprocess.run(ruff, input=encoded, stdout=subprocess.PIPE, check=True).stdout
    return encoded


def main() -> None:
    targets = {CLIENT / "sync" / source.name: source for source in CLIENT.glob("aio/[!_]*.py")}
    wanted = {target: blocking_version(source, target) for target, source in targets.items()}
    write_or_check(wanted, existing=CLIENT.glob("sync/[!_]*.py"))


if __name__ == "__main__":
    main()
