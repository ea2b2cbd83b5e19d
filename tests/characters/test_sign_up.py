"""Guests, refunds, erasures and backups together, as a backend and an operator see them."""

import secrets
import signal
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from posekiln.client import UnavailableError
from posekiln.core.formats.scopes import Scope
from posekiln.store import keys
from tests.characters.support import SHOP, character, entries_of, refused, with_history
from tests.operations.support import frozen
from tests.support.credentials import token_for
from tests.support.guests import serving_guests
from tests.support.processes import Process, Redis, eventually
from tests.support.programs import POSEKILN, posekiln

ADMIN = token_for("ops", *Scope)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with (
        Redis(tmp_path_factory.mktemp("store")) as redis,
        serving_guests(redis, "--guests-per-hour", 0) as service,
    ):
        service.redis = redis
        yield service
        assert "Traceback" not in service.log, service.log


def lose_everything(game):
    game.redis.client.flushall()
    game.redis.client.set(keys.WARDROBE, SHOP)


@pytest.fixture
def ops(game):
    lose_everything(game)
    with game.client(token=ADMIN) as client:
        yield client


def new_guest(game, ops, **fields):
    secret = secrets.token_hex(32)
    with game.client() as device:
        guest = device.sign_in_guest(secret)
    ops.save_character(character(guest, **fields))
    return guest, secret


def test_each_guest_who_signs_up_during_a_backup_is_in_it_once(game, ops, tmp_path):
    guests = [new_guest(game, ops, height=number) for number in range(60)]
    with ThreadPoolExecutor(4) as pool:
        backup = pool.submit(ops.backup, tmp_path / "all")
        list(pool.map(lambda it: ops.move_guest(it[1], owner=f"account {it[0]}"), guests))
        backup.result()
    histories = [it.character.revisions for it in entries_of(tmp_path / "all")]
    assert sorted(history[-1].height for history in histories if history) == list(range(60))


def test_refunds_and_retries_for_a_guest_reach_its_account(game, ops):
    guest, secret = new_guest(game, ops)
    assert ops.grant_items(guest, ["cape", "hat"], request_id="order 1") == 2
    ops.move_guest(secret, owner="ann")
    assert ops.revoke_items(guest, "cape", request_id="refund 1") == 1
    for owner in (guest, "ann"):
        assert ops.grant_items(owner, ["cape", "hat"], request_id="order 1") == 2
        assert ops.revoke_items(owner, "cape", request_id="refund 1") == 1
    assert ops.list_grants("ann") == ["hat"]
    assert ops.grant_items(guest, "cape", request_id="order 2") == 1
    assert (ops.list_grants("ann"), ops.list_grants(guest)) == (["cape", "hat"], [])


@pytest.mark.parametrize("since", ["a day", "an erasure", "a restore", "an erasure and a restore"])
def test_a_late_retry_never_undoes_a_refund(game, ops, tmp_path, since):
    ops.grant_items("ann", "cape", request_id="order 1")
    ops.revoke_items("ann", "cape")
    for key in game.redis.client.keys("pk:*"):
        if game.redis.client.ttl(key) > 0:
            game.redis.client.delete(key)
    if "erasure" in since:
        ops.erase_owner("ann")
    if "restore" in since:
        ops.backup(tmp_path / "all")
        lose_everything(game)
        ops.restore(tmp_path / "all")
    assert ops.grant_items("ann", "cape", request_id="order 1") == 1
    assert ops.list_grants("ann") == []


def test_a_restore_gives_a_moved_guests_data_to_its_account_once(game, ops, tmp_path):
    guest, secret = new_guest(game, ops, public=True)
    ops.grant_items(guest, ["cape", "hat"])
    ops.backup(tmp_path / "before")
    ops.save_character(character("ann"))
    ops.move_guest(secret, owner="ann")
    ops.revoke_items("ann", "cape")
    characters = ops.list_characters("ann")
    assert ops.restore(tmp_path / "before") == (0, 2, 1)
    assert (ops.list_characters("ann"), ops.list_grants("ann")) == (characters, ["hat"])
    assert (ops.list_characters(guest), ops.list_grants(guest)) == ([], [])


@pytest.mark.parametrize("order", ["before", "lose before after", "lose after before"])
def test_an_erased_account_and_its_guest_stay_erased(game, ops, tmp_path, order):
    guest, secret = new_guest(game, ops, public=True, display_name="forget-me")
    ops.save_character(character("forget-me"))
    ops.grant_items("forget-me", "cape")
    ops.backup(tmp_path / "before")
    ops.move_guest(secret, owner="forget-me")
    ops.erase_owner("forget-me")
    ops.backup(tmp_path / "after")
    assert b"forget-me" not in (tmp_path / "after").read_bytes()
    for step in order.split():
        lose_everything(game) if step == "lose" else ops.restore(tmp_path / step, overwrite=True)
    assert ops.list_owners() == []
    store = game.redis.client
    store.config_set("rdbcompression", "no")
    everything = str({key: store.dump(key) for key in store.scan_iter()})
    assert ("forget-me" in everything, guest in everything) == (False, False)
    with refused("GUEST_MOVED", "erased"), game.client() as device:
        device.sign_in_guest(secret)


def test_an_owner_who_returns_after_an_erasure_keeps_the_new_data(game, ops, tmp_path):
    ops.save_character(character("ann", "old"))
    ops.backup(tmp_path / "before")
    _, secret = new_guest(game, ops)
    ops.erase_owner("ann")
    ops.move_guest(secret, owner="ann")
    ops.backup(tmp_path / "after")
    lose_everything(game)
    ops.restore(tmp_path / "before")
    ops.save_character(character("ann", "new"))
    erased = []
    ops.restore(tmp_path / "after", on_erased=erased.append)
    ops.restore(tmp_path / "before")
    assert ([each.id for each in ops.list_characters("ann")], erased) == (["main", "new"], ["ann"])


def test_an_erasure_by_mistake_can_be_undone_for_that_owner(game, ops, tmp_path):
    saved = [ops.save_character(character(owner)) for owner in ("ann", "bo")]
    ops.backup(tmp_path / "all")
    for each in saved:
        ops.erase_owner(each.owner)
    command = "restore", tmp_path / "all", "--server", game.server, "--token", ADMIN
    assert 'the erasure of character "main" of "ann"' in posekiln(*command).stderr
    assert "Name the owner" in posekiln(*command, "--undo-erasure", check=False).stderr
    posekiln(*command, "--owner", "ann", "--undo-erasure")
    assert (ops.list_characters("ann"), ops.list_characters("bo")) == (saved[:1], [])


def test_a_save_before_the_restore_arrives_keeps_both_histories(game, ops, tmp_path):
    old = with_history(ops, "ann")
    ops.backup(tmp_path / "all")
    lose_everything(game)
    new, kept = ops.save_character(character("ann", height=9)), []
    for _ in range(2):
        ops.restore(tmp_path / "all", on_kept=kept.append)
        history = ops.list_character_revisions("ann", "main")
        assert (history[0].etag, history[0].revision, history[:0:-1]) == (new.etag, 4, old)
    assert "in its history" in kept[0]
    assert ops.save_character(new).revision == 5


@pytest.mark.parametrize("older_one_is_from", ["the account", "another guest"])
def test_a_guest_who_signs_up_before_the_restore_stays_a_separate_character(
    game, ops, tmp_path, older_one_is_from
):
    if older_one_is_from == "the account":
        ops.save_character(character("ann", height=1))
    else:
        ops.move_guest(new_guest(game, ops, height=1)[1], owner="ann")
    ops.backup(tmp_path / "all")
    lose_everything(game)
    assert ops.move_guest(new_guest(game, ops, height=2)[1], owner="ann") == {"main": "main"}
    runs = [
        posekiln("restore", tmp_path / "all", "--server", game.server, "--token", ADMIN)
        for _ in range(2)
    ]
    is_renamed = older_one_is_from == "the account"
    assert ["Renamed" in run.stderr for run in runs] == [is_renamed, False]
    assert [(each.id, each.height, each.revision) for each in ops.list_characters("ann")] == [
        ("main", 1 if is_renamed else 2, 1),
        ("main-guest", 2 if is_renamed else 1, 1),
    ]


def test_a_refund_and_a_sign_up_before_the_restore_arrives_still_count(game, ops, tmp_path):
    guest, secret = new_guest(game, ops)
    ops.grant_items(guest, ["cape", "hat"])
    ops.backup(tmp_path / "all")
    lose_everything(game)
    assert ops.move_guest(secret, owner="ann") == {}
    ops.revoke_items(guest, "cape")
    ops.restore(tmp_path / "all")
    assert [each.id for each in ops.list_characters("ann")] == ["main"]
    assert ops.list_grants("ann") == ["hat"]


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_backup_is_private_and_a_stopped_one_leaves_nothing(game, ops, tmp_path, stop):
    file = tmp_path / "all"
    file.write_bytes(b"yesterday")
    file.chmod(0o644)
    command = *POSEKILN, "backup", file, "--server", game.server, "--token", ADMIN
    with frozen(game.redis.popen.pid), Process(*command) as backup:
        process = psutil.Process(backup.popen.pid)
        descriptors = Path(f"/proc/{process.pid}/fd")
        eventually(
            lambda: any(it.readlink().parent == tmp_path for it in descriptors.iterdir()),
            ignoring=OSError,
        )
        process.send_signal(signal.Signals[stop])
        assert backup.popen.wait(60)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"yesterday")
    eventually(lambda: ops.backup(file), ignoring=UnavailableError)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
