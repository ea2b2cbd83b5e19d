"""Every key of the rig half of the store. `characters.keys` has the other half.

    pk:format                 string  the version of this whole layout

The catalogue is small, and shares one hash tag so that one script can finish a job and publish
its rig. A rig's name comes after the tag, so no name can move a key to another slot.

    pk:{rigs}:names           zset    the rigs that exist, for listing by name
    pk:{rigs}:rig:<name>      hash    revision, bake, digest: what is served now
                                      revisions, tickets, settled, deleted: counters that outlive it
    pk:{rigs}:bakes           hash    alias -> bake id. An alias is "<revision>:<name>" or
                                      "outfit:<digest>"
    pk:{rigs}:aliases         hash    bake id -> alias
    pk:{rigs}:leases          zset    bake id -> when it may be removed (ms). Only a rig's newest
                                      revision and a job in the queue have no lease
    pk:{rigs}:queue           stream  job ids, shared out through the group "workers"
    pk:{rigs}:job:<id>        hash    a job's state; expires a day after it ends
    pk:{rigs}:wardrobe        string  the encoded Wardrobe

A bake is large, and never changes once published. It has its job's id, and its own hash tag, so
bakes spread over a cluster.

    pk:{<id>}:bake            hash    format, source, writer, rig, summary
    pk:{<id>}:frames          hash    "<clip>:<frame>" -> one encoded FramePose
    pk:{<id>}:images          hash    image name -> PNG
"""

FORMAT = "pk:format"

NAMES = "pk:{rigs}:names"
BAKES = "pk:{rigs}:bakes"
ALIASES = "pk:{rigs}:aliases"
LEASES = "pk:{rigs}:leases"
QUEUE = "pk:{rigs}:queue"
WARDROBE = "pk:{rigs}:wardrobe"


def rig(name: str) -> str:
    return f"pk:{{rigs}}:rig:{name}"


def job(job_id: str) -> str:
    return f"pk:{{rigs}}:job:{job_id}"


def bake(bake_id: str) -> str:
    return f"pk:{{{bake_id}}}:bake"


def frames(bake_id: str) -> str:
    return f"pk:{{{bake_id}}}:frames"


def images(bake_id: str) -> str:
    return f"pk:{{{bake_id}}}:images"
