"""Random saves, moves, grants, refunds, erasures, backups, restores and kills, against a model.

A kill ends a call after any one of its commands. POSEKILN_TEST_SEEDS=1000 runs that many seeds.
"""

import asyncio
import os
import random
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest

from posekiln.client import Character, FailedPreconditionError, Gender
from posekiln.core.process import parallel
from posekiln.server.access.callers import Caller
from posekiln.server.backups.reading import BackupReader
from posekiln.server.backups.restoring import Restorer
from posekiln.server.context import Context
from posekiln.server.settings import ServerSettings
from posekiln.store.characters import keys
from posekiln.store.characters.directory import OwnerDirectory
from posekiln.store.characters.owner_data import read_owner, read_whole_owner
from posekiln.store.connection import Connection
from posekiln.v1.backup_pb2 import BackupEntry
from posekiln.v1.backup_service_pb2 import RestoreBackupRequest
from tests.characters.interruptions import CrashError, Interrupted, crashing
from tests.characters.model import Model, Saved

SEEDS = int(os.environ.get("POSEKILN_TEST_SEEDS", 4))
# These reach rare orders of a backup, a move and an erasure.
RARE_SEEDS = {27, 90, 93, 117, 142, 283, 293, 364, 434, 454}
STEPS, HISTORY = 150, 3
SETTINGS = ServerSettings(history_revisions=HISTORY)
ACCOUNTS, IDS, SKUS = ["ann", "bo", "{zed}"], ["main", "main-guest", "alt"], ["cape", "hat", "ring"]
PLAYING = {"save": 10, "delete": 2, "grant": 6, "retry": 3, "move": 3, "erase": 1}
OPERATING = {"back_up": 1, "restore_old": 1, "disaster": 0.5}
RECOVERING = {"restore_old": 2, "disaster": 1, "disaster_and_sign_ups": 2}


class Game:
    def __init__(self, seed, connection, nodes):
        self.dice, self.connection, self.nodes = random.Random(seed), connection, nodes
        self.model, self.numbers = Model(), count(1)
        self.guests = [f"guest:{number}" for number in range(3)]
        self.purchases, self.backups = [], []

    async def step(self, weights):
        [name] = self.dice.choices(list(weights), list(weights.values()))
        await getattr(self, name)()

    async def call(self, action, commands=6):
        """Perhaps kill a call at first. Then make it again, as a client would."""
        with suppress(CrashError):
            return await action(self.doomed(commands))
        return await action(Context(SETTINGS, self.connection))

    def doomed(self, commands):
        fatal, sent = self.dice.randrange(2 * commands), count()
        return Context(
            SETTINGS, crashing(self.connection, lambda _: fatal <= next(sent) < commands)
        )

    def active_owner(self):
        while len(active := list(filter(self.model.is_active, self.guests))) < 3:
            self.guests.append(f"guest:{len(self.guests)}")
        return self.dice.choice(ACCOUNTS + active)

    async def newest(self, owner):
        data = await read_whole_owner(self.connection, owner)
        return {id: data.history(id)[-1] for id in sorted(data.histories)}

    async def write(self, owner, id):
        height = next(self.numbers)
        character = Character(owner=owner, id=id, gender=Gender.GENDER_MALE, skin_color="FFFFFF")
        character.height, character.display_name = height, f"Name {height}"
        await self.call(lambda it: it.characters.save(character, str(height), overwrite=True))
        return height

    async def save(self):
        stored = await self.newest(owner := self.active_owner())
        id = self.dice.choice([*IDS, *stored])
        if id not in stored:
            self.model.players[owner].characters.append(Saved([await self.write(owner, id)]))
        else:
            saved = self.model.character(owner, stored[id].height)
            saved.heights, saved.deleted = [*saved.heights, await self.write(owner, id)], False

    async def delete(self):
        if stored := await self.newest(owner := self.active_owner()):
            id, request = self.dice.choice(list(stored)), str(next(self.numbers))
            saved = self.model.character(owner, stored[id].height)
            verb, saved.deleted = "undelete" if saved.deleted else "delete", not saved.deleted
            saved.heights += saved.heights[-1:] * (verb == "undelete")
            await self.call(lambda it: getattr(it.characters, verb)(owner, id, request_id=request))

    def send(self, verb, owner, skus, request):
        return self.call(lambda it: getattr(it.characters, verb)(owner, skus, request), 12)

    async def grant(self):
        owner = self.dice.choice([self.active_owner(), self.dice.choice(self.guests)])
        skus = sorted(self.dice.sample(SKUS, self.dice.randint(1, 2)))
        purchase = self.dice.choice(["grant", "revoke"]), owner, skus, str(next(self.numbers))
        if owner in self.model.closed:
            with pytest.raises(FailedPreconditionError, match="erased"):
                await self.send(*purchase)
        else:
            self.purchases.append((purchase, {self.model.set_grants(*purchase[:3])}))
            assert await self.send(*purchase) in self.purchases[-1][1]

    async def retry(self):
        if self.purchases:
            purchase, answers = self.dice.choice(self.purchases)
            try:
                assert await self.send(*purchase) in answers
            except FailedPreconditionError:
                assert purchase[1] in self.model.closed
            await self.note_arrivals()

    async def move(self):
        guest = self.dice.choice([self.active_owner(), *self.model.on_the_way()])
        account = self.model.account_of.get(guest) or self.dice.choice(ACCOUNTS)
        if guest in self.guests:
            with suppress(CrashError):  # and the player does not come back for a while
                await sign_up(self.doomed(20), guest, account)
            if (await read_owner(self.connection, guest)).account:
                self.model.account_of[guest] = account
            await self.note_arrivals()

    async def note_arrivals(self):
        for guest in self.model.on_the_way():
            account = await read_owner(self.connection, self.model.account_of[guest], details=True)
            if account.arrival(guest):
                self.model.arrive(guest)

    async def erase(self):
        owner = self.dice.choice(ACCOUNTS + self.guests[-5:])
        await self.call(lambda it: it.characters.erase(owner))
        self.model.erase(owner)

    async def back_up(self, meanwhile=PLAYING):
        lock, before = asyncio.Lock(), self.model.first_heights()

        async def play(_):
            async with lock:
                if self.dice.random() < 0.2:
                    await self.step(meanwhile)

        reader = BackupReader(Context(SETTINGS, Interrupted(self.connection, play)))
        self.backups.append([BackupEntry.FromString(each) async for each in reader.entries()])
        characters = [it for player in self.model.players.values() for it in player.characters]
        first_of = {height: it.heights[0] for it in characters for height in it.heights}
        histories = [it.character.revisions for it in self.backups[-1] if it.HasField("character")]
        copies = Counter(first_of.get(history[-1].height) for history in histories)
        assert {copies[first] for first in before & self.model.first_heights()} <= {1}

    async def restore(self, entries):
        request = RestoreBackupRequest(entries=entries)
        await self.call(lambda it: Restorer(it, request, Caller("ops")).run(), 3 * len(entries) + 1)

    async def restore_old(self):
        if self.backups:
            await self.restore(self.dice.choice(self.backups))
            await self.note_arrivals()

    async def disaster(self, sign_ups=0):
        """Lose the store. Before restoring the last backup, restore an older one or play."""
        stored = {account: await self.newest(account) for account in ACCOUNTS}
        await self.back_up(meanwhile={"move": 1})
        for node in self.nodes:
            node.client.flushall()
        if self.dice.random() < 0.4:
            await self.restore(self.dice.choice(self.backups))
        else:
            await self.play_before_the_restore(stored)
        for _ in range(sign_ups):
            await self.sign_up_new_guest()
        await self.restore(self.backups[-1])
        for guest, account in self.model.account_of.items():
            if not (await read_owner(self.connection, guest)).account:  # it moved after it was read
                await sign_up(Context(SETTINGS, self.connection), guest, account)
        await self.note_arrivals()

    async def disaster_and_sign_ups(self):
        await self.disaster(sign_ups=self.dice.randint(1, 3))

    async def sign_up_new_guest(self):
        """Its characters take ids that are free only because the store has lost its data."""
        self.guests.append(guest := f"guest:{len(self.guests)}")
        for id in self.dice.sample(IDS, 2):
            self.model.players[guest].characters.append(Saved([await self.write(guest, id)]))
        self.model.account_of[guest] = account = self.dice.choice(ACCOUNTS)
        await sign_up(Context(SETTINGS, self.connection), guest, account)
        self.model.arrive(guest)

    async def play_before_the_restore(self, stored):
        account = self.dice.choice(ACCOUNTS)
        for id, character in list(stored[account].items())[:1]:
            saved = self.model.character(account, character.height)
            saved.heights, saved.deleted = [*saved.heights, await self.write(account, id)], False
        for purchase, answers in self.dice.sample(self.purchases, min(len(self.purchases), 2)):
            if purchase[1] not in self.model.closed:
                answers.add(await self.send(*purchase))  # the empty store cannot know the first

    async def check(self):
        found_names = set()
        for owner in ACCOUNTS + self.guests:
            data, player = await read_whole_owner(self.connection, owner), self.model.players[owner]
            assert (data.account or None) == self.model.account_of.get(owner), owner
            histories = [data.history(id) for id in data.histories]
            found_names |= {owner for it in histories if not it[-1].delete_time.seconds}
            if owner in self.model.arrived and data.account:
                continue  # a kill can leave the guest a copy, until the next call for it
            assert {sku for sku, grant in data.grants.items() if grant.held} == player.grants, owner
            assert sorted(
                ([each.height for each in it[-HISTORY:]], it[-1].HasField("delete_time"))
                for it in histories
            ) == sorted((it.heights[-HISTORY:], it.deleted) for it in player.characters), owner
        migration = Context(SETTINGS, self.connection).characters.migration
        page = await OwnerDirectory(self.connection, migration).page("name ", "", 1000)
        assert sorted(owner.id for owner in page.owners) == sorted(found_names)


def sign_up(context, guest, account):
    return context.characters.moves.move(guest, account, account, lambda _: asyncio.sleep(0))


@pytest.mark.parametrize("seed", sorted({*range(SEEDS), *RARE_SEEDS}))
async def test_nothing_is_lost_doubled_or_brought_back(any_redis, monkeypatch, seed):
    monkeypatch.setattr(keys, "SHARDS", 8)  # a backup visits each, and these reach every node
    monkeypatch.setattr(parallel, "AT_ONCE", 1)  # so that a seed always plays the same game
    for node in any_redis.nodes:
        node.client.flushall()
        node.client.config_set("appendfsync", "no")  # for speed: only the server is killed here
    connection = Connection(any_redis.url)
    game = Game(seed, connection, any_redis.nodes)
    try:
        for steps, weights in ((STEPS, OPERATING), (STEPS // 3, OPERATING | RECOVERING)):
            for step in range(steps):
                await game.step(PLAYING | weights)
                if step % 5 == 4:
                    await game.check()
            await game.disaster()
            await game.check()
    finally:
        await connection.close()
