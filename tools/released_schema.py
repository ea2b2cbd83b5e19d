"""Record the schema as released, in protos/released.binpb.

With --check, fail if that is out of date. Either way, first run `buf breaking` against the record
and against every one in git's history, so that recording a break does not hide it.
"""

import subprocess
import sys
from pathlib import Path

from tools.generated import write_or_check

ROOT = Path(__file__).parent.parent
RECORD = "protos/released.binpb"


def output_of(*command: str) -> bytes:
    return subprocess.check_output(command, cwd=ROOT)


def releases() -> set[bytes]:
    found = {(ROOT / RECORD).read_bytes()} if (ROOT / RECORD).exists() else set()
    if (ROOT / ".git").exists():
        commits = output_of("git", "log", "--format=%H", "--", RECORD).decode().split()
        found |= {output_of("git", "show", f"{commit}:{RECORD}") for commit in commits}
    return found


def main() -> None:
    for release in releases():
        breaking = ["buf", "breaking", "--against", "-#format=binpb"]
        if subprocess.run(breaking, input=release, cwd=ROOT, check=False).returncode:
            sys.exit("That would break programs written against a released schema.")
    schema = output_of("buf", "build", "--exclude-source-info", "-o", "-")
    write_or_check({ROOT / RECORD: schema}, existing=[])


if __name__ == "__main__":
    main()
