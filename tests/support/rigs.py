"""Small skeletons whose poses can be worked out by hand."""

import json

from posekiln.client import SourceFile

REGION = {"width": 10, "height": 10}


def swing(reach=30, seconds=1.0):
    """An arm at (20, 0) that turns 90 degrees in "swing", on a root that moves `reach` in "slide".

    The hand is 10 along the arm. A ghost fades out, and the arm has a hitbox and a socket.
    """
    box = {"type": "boundingbox", "vertexCount": 3, "vertices": [0, 0, 4, 0, 0, 2]}
    return {
        "skeleton": {"spine": "4.2.33"},
        "bones": [
            {"name": "root"},
            {"name": "arm", "parent": "root", "x": 20},
            {"name": "finger", "parent": "arm", "x": 15, "shearY": 20},
        ],
        "slots": [
            {"name": "body", "bone": "root", "attachment": "body"},
            {"name": "empty", "bone": "root"},
            {"name": "hand", "bone": "arm", "attachment": "hand", "color": "ff800040"},
            {"name": "finger", "bone": "finger", "attachment": "finger"},
            {"name": "ghost", "bone": "root", "attachment": "ghost", "color": "ffffff00"},
            {"name": "hitbox", "bone": "arm", "attachment": "hitbox"},
            {"name": "muzzle", "bone": "arm", "attachment": "muzzle"},
        ],
        "skins": [
            {
                "name": "default",
                "attachments": {
                    "body": {"body": {**REGION, "y": 5}},
                    "hand": {"hand": {**REGION, "x": 10}, "fist": {**REGION, "x": 14, "y": 3}},
                    "finger": {"finger": REGION},
                    "ghost": {"ghost": REGION},
                    "hitbox": {"hitbox": box},
                    "muzzle": {"muzzle": {"type": "point", "x": 12}},
                },
            }
        ],
        "events": {"whoosh": {"int": 7}},
        "animations": {
            "swing": {
                "bones": {"arm": {"rotate": [{}, {"time": seconds, "value": 90}]}},
                "events": [{"time": seconds / 2, "name": "whoosh"}],
            },
            "slide": {
                "bones": {"root": {"translate": [{}, {"time": seconds, "x": reach}]}},
                "slots": {"hand": {"attachment": [{"time": seconds / 2, "name": "fist"}]}},
            },
        },
    }


def files_of(skeleton):
    return [SourceFile(name="rig.json", data=json.dumps(skeleton).encode())]


def bake(client, name, skeleton=None, options=None, **flags):
    job = client.submit_bake(name, files_of(skeleton or swing()), options, **flags)
    return client.wait_for_bake(job.id)


def by_slot(spawn):
    return {part.slot: part for part in spawn.parts}
