"""Every Redis key for players' data. `store.keys` has those for rigs.

A hash of the owner picks one of 1,024 shards, and the shard is the hash tag. So one script reaches
all that an owner has, and updates the shard's indexes in the same step. The owner's text comes last
in a key, and a character's id is never part of one. Times are in microseconds unless marked (ms).

    pk:{p<shard>}:owners                 zset    the owners who have data here, by name
    pk:{p<shard>}:search                 zset    owners by id and by display name (see `directory`)
    pk:{p<shard>}:guest-bytes            hash    guest, and "total" -> estimated size in Redis
    pk:{p<shard>}:written                string  a dummy value (see `begin_writing` in changes.lua)

    pk:{p<shard>}:live:<owner>           hash    id -> record (see `records`)
    pk:{p<shard>}:past:<owner>           hash    "<revision>:<id>" -> an earlier record
    pk:{p<shard>}:ids:<owner>            zset    the live ids, for listing by name
    pk:{p<shard>}:public:<owner>         zset    the live ids that are public
    pk:{p<shard>}:names:<owner>          hash    live id -> "<search term>\\0<display name>"
    pk:{p<shard>}:grants:<owner>         set     the skus that the owner holds
    pk:{p<shard>}:revoked:<owner>        set     the skus that were revoked
    pk:{p<shard>}:grant-times:<owner>    hash    sku -> when it was last granted or revoked
    pk:{p<shard>}:log:<owner>            list    changes to characters, oldest first
    pk:{p<shard>}:grant-log:<owner>      list    changes to grants, which saves must not evict

A guest's move to an account is recorded on both (see `moves`).

    pk:{p<shard>}:heir:<guest>           string  the move's id; once set, the guest is read-only
    pk:{p<shard>}:move:<guest>           hash    account, time
    pk:{p<shard>}:arrivals:<account>     hash    guest -> an Arrival as JSON; "" before the delivery

These expire with their last entry, and each change removes the entries that have expired.

    pk:{p<shard>}:trash:<owner>          hash    as live, for deleted characters
    pk:{p<shard>}:trash-past:<owner>     hash    as past, for deleted characters
    pk:{p<shard>}:trash-expiry:<owner>   zset    id -> until when it can be brought back (ms)
    pk:{p<shard>}:answers:<owner>        hash    request -> its fingerprint and its first answer,
                                                 with a digest in place of the character's body
    pk:{p<shard>}:answer-expiry:<owner>  zset    request -> until when it is remembered (ms)

    pk:{p<shard>}:bytes:<owner>          string  the size of all the owner's records; counted again
                                                 whenever it has expired

These survive an erasure, so they hold only digests: of the owner's name, and of requests.

    pk:{p<shard>}:erased                 zset    owner's digest -> when it was last erased
    pk:{p<shard>}:closed                 set     digests of the guests whose account was erased
    pk:{p<shard>}:receipts:<digest>      hash    request -> the first answer to a grant or revoke

    pk:erasures                          string  how many since the last rewrite (see `scrubbing`)
    pk:guest-bytes                       hash    shard -> a copy of its guests' total
"""

from hashlib import sha1
from zlib import crc32

SHARDS = 1024
ERASURES = "pk:erasures"
GUEST_BYTES = "pk:guest-bytes"
GUEST_PREFIX = "guest:"

_SHARD_KINDS = ("owners", "search", "guest-bytes", "written", "erased", "closed")
_OWNER_KINDS = (
    *("heir", "move", "live", "past", "ids", "public", "names"),
    *("trash", "trash-past", "trash-expiry", "answers", "answer-expiry", "bytes"),
    *("grants", "revoked", "grant-times", "log", "grant-log", "arrivals"),
)


def shard_of(owner: str) -> int:
    return crc32(owner.encode()) % SHARDS


def digest_of(owner: str) -> str:
    """SHA-1, because scripts compute it too and Redis gives them no other hash."""
    return sha1(owner.encode(), usedforsecurity=False).hexdigest()


def of_shard(kind: str, shard: int) -> str:
    return f"pk:{{p{shard}}}:{kind}"


def of_owner(kind: str, owner: str) -> str:
    return f"{of_shard(kind, shard_of(owner))}:{owner}"


def receipts(shard: int, digest: str) -> str:
    return f"{of_shard('receipts', shard)}:{digest}"


def all_of(owner: str) -> list[str]:
    """Return the keys in the order that owner.lua unpacks them."""
    shard = shard_of(owner)
    prefix = of_shard("", shard)
    return [
        *(prefix + kind for kind in _SHARD_KINDS),
        receipts(shard, digest_of(owner)),
        *(f"{prefix}{kind}:{owner}" for kind in _OWNER_KINDS),
    ]
