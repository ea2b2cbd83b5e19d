import re

from google.rpc.code_pb2 import Code

from posekiln.client import NotFoundError, Reason
from posekiln.core.errors import error_for
from tests.support.programs import ROOT


def test_the_manual_lists_every_reason_with_its_code():
    rows = re.findall(
        r"^\| (`[A-Z_`, ]+) \| `([A-Z_]+)` \|", (ROOT / "docs/api.md").read_text(), re.M
    )
    documented = {reason: code for names, code in rows for reason in re.findall(r"\w+", names)}
    assert documented == {reason.value: Code.Name(reason.error_class.code) for reason in Reason}


def test_a_reason_from_a_newer_server_still_gets_its_code_s_class():
    error = error_for(Code.NOT_FOUND, "PET_NOT_FOUND", "There is no such pet.")
    assert isinstance(error, NotFoundError)
    assert (error.reason, str(error)) == ("PET_NOT_FOUND", "There is no such pet.")
