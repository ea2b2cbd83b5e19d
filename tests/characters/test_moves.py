"""A guest's move loses nothing and happens once, wherever it is cut, on one Redis and a Cluster."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest

from posekiln.client import Character, FailedPreconditionError, Gender, PosekilnError
from posekiln.store.characters import CharacterStore, Retention, keys, scripts
from posekiln.store.characters.owner_data import read_owner, read_whole_owner
from posekiln.store.connection import Connection
from tests.characters.interruptions import CrashError, Interrupted, crashing

LONG_ID = "é" * 128


@pytest.fixture
async def connection(any_redis):
    opened = Connection(any_redis.url)
    yield opened
    await opened.close()


@pytest.fixture
def store(connection):
    return CharacterStore(connection)


def move(connection, guest, account, **limits):
    moves = CharacterStore(connection, Retention(**limits)).moves
    return moves.move(guest, account, account, lambda _: asyncio.sleep(0))


async def save(store, owner, id, **fields):
    fields |= {"gender": Gender.GENDER_MALE, "skin_color": "FFFFFF"}
    await store.save(Character(owner=owner, id=id, **fields), overwrite=True)


async def histories(connection, owner):
    """Return each history by id, without the names that a move changes."""
    data = await read_whole_owner(connection, owner)
    found = {id: data.history(id) for id in data.histories}
    for id, revisions in found.items():
        for each in revisions:
            assert (each.owner, each.id) == (owner, id)
            each.owner = each.id = ""
    return found


async def play(store, guest, account):
    """Give both some characters and grants, and return the ids that a move must answer with."""
    for id in ("main", "main", "main-guest", "gone", "gone", "old", LONG_ID):
        await save(store, guest, id, public=id == "main", extra_json=f'{{"a":"{"x" * 90_000}"}}')
    for id in ("main", "old", LONG_ID):
        await save(store, account, id)
    await store.delete(guest, "gone")
    await store.delete(account, "old")
    await store.grant(guest, ["cape", "hat"])
    await store.grant(account, ["hat", "sword"])
    renamed = {"main": "main-guest-2", "old": "old-guest", LONG_ID: "é" * 125 + "-guest"}
    return renamed | {"main-guest": "main-guest", "gone": "gone"}


async def test_a_move_cut_after_any_command_is_finished_by_the_next(connection, store, unique):
    for fatal in count():
        guest, account, sent = f"guest:{unique}{fatal}", f"{unique}{fatal}", count()
        ids = await play(store, guest, account)
        brought, own = await histories(connection, guest), await histories(connection, account)
        whole = own | {ids[id]: history for id, history in brought.items()}
        try:
            doomed = crashing(connection, lambda _, sent=sent, fatal=fatal: next(sent) == fatal)
            await move(doomed, guest, account)
            break
        except CrashError:
            seen = await histories(connection, guest), await histories(connection, account)
        assert seen in [(brought, own), (brought, whole), ({}, whole)]

        assert await move(connection, guest, account) == ids
        assert await histories(connection, account) == whole
        assert await store.grants(account) == ["cape", "hat", "sword"]
        assert (await histories(connection, guest), await store.grants(guest)) == ({}, [])
        assert len((await store.page(account, "public", "", 10)).characters) == 1
        assert Character.FromString(await store.undelete(account, "gone")).revision == 3
    assert fatal >= 7


async def test_a_repeat_undoes_nothing_that_the_account_did_since(connection, store, unique):
    guest = f"guest:{unique}"
    ids = await play(store, guest, unique)
    with pytest.raises(CrashError):
        await move(crashing(connection, lambda sent: sent is scripts.MERGE), guest, unique)
    await store.revoke(unique, ["cape"])
    await store.delete(unique, ids["main"])
    before = await histories(connection, unique)
    assert await move(connection, guest, unique) == ids
    assert await histories(connection, unique) == before
    assert await store.grants(unique) == ["hat", "sword"]


async def test_of_two_accounts_that_race_for_a_guest_one_gets_it_once(connection, store, unique):
    guest, accounts = f"guest:{unique}", [f"{unique}a", f"{unique}b"]
    await save(store, guest, "main")
    await store.grant(guest, ["cape"])
    moves = (move(connection, guest, account) for account in accounts * 3)
    answers = await asyncio.gather(*moves, return_exceptions=True)
    assert answers.count({"main": "main"}) == 3
    assert {each.reason for each in answers if isinstance(each, Exception)} == {"GUEST_MOVED"}
    held = [(list(await histories(connection, it)), await store.grants(it)) for it in accounts]
    assert sorted(held) == [([], []), (["main"], ["cape"])]


async def test_no_save_during_a_move_is_acknowledged_and_then_lost(connection, store, unique):
    guest, has_collided = f"guest:{unique}", False
    await save(store, guest, "main", display_name="guest's")

    async def meddle(command):
        nonlocal has_collided
        if await connection.call("EXISTS", keys.of_owner("heir", guest)):
            with pytest.raises(PosekilnError, match="signed up"):
                await save(store, guest, "late")
        if isinstance(command, list) and not has_collided:  # just after the ids were read
            has_collided = True
            await save(store, unique, "main", display_name="account's")

    assert await move(Interrupted(connection, meddle), guest, unique) == {"main": "main-guest"}
    names = {id: it[-1].display_name for id, it in (await histories(connection, unique)).items()}
    assert names == {"main": "account's", "main-guest": "guest's"}


async def test_a_full_account_takes_one_guest_and_the_next_waits(connection, store, unique):
    first, second = f"guest:{unique}1", f"guest:{unique}2"
    for owner in (unique, first, second):
        await save(store, owner, "main")
    await move(connection, first, unique, max_characters=1)
    with pytest.raises(PosekilnError, match="over its limits"):
        await move(connection, second, unique, max_characters=1)
    await store.delete(unique, "main")
    assert await move(connection, second, unique, max_characters=1) == {"main": "main-guest-2"}


async def test_a_refund_finishes_a_move_that_the_account_has_no_room_for(connection, store, unique):
    guest = f"guest:{unique}"
    for owner, id in ((unique, "a"), (unique, "b"), (guest, "main")):
        await save(store, owner, id)
    await store.grant(guest, ["cape", "hat"])
    with pytest.raises(PosekilnError, match="over its limits"):
        await move(connection, guest, unique, max_characters=1)
    assert await store.revoke(guest, ["cape"]) == 1
    assert (await store.grants(unique), await store.grants(guest)) == (["hat"], [])


async def test_erasing_a_moved_guest_does_not_hide_its_account_from_a_refund(
    connection, store, unique
):
    guest = f"guest:{unique}"
    await store.grant(guest, ["cape"])
    await move(connection, guest, unique)
    await store.erase(guest)
    assert await store.revoke(guest, ["cape"]) == 1
    assert await store.grants(unique) == []


async def test_erasing_a_guest_in_the_middle_of_its_move_is_like_erasing_it_afterwards(
    connection, store, unique
):
    await save(store, guest := f"guest:{unique}", "main")
    await store.moves.link(guest, unique)
    await store.erase(guest)
    assert list(await histories(connection, unique)) == ["main"]
    assert await histories(connection, guest) == {}


async def test_an_erasure_at_any_step_of_a_move_leaves_the_data_erased_or_whole(
    connection, store, unique
):
    for step in count():
        guest, account, sent = f"guest:{unique}{step}", f"{unique}{step}", count()
        await save(store, guest, "main")
        was_linked = None

        async def erase(_, guest=guest, account=account, sent=sent, step=step):
            nonlocal was_linked
            if next(sent) == step:
                was_linked = bool((await read_owner(connection, guest)).account)
                await store.erase(account)

        with suppress(FailedPreconditionError):
            await move(Interrupted(connection, erase), guest, account)
        if was_linked is None:
            break
        assert list(await histories(connection, account)) == ([] if was_linked else ["main"])
        assert await histories(connection, guest) == {}
