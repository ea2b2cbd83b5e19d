"""Requests that every client is given, and their answers in one form."""

import random

from google.protobuf.json_format import MessageToDict, ParseDict

from posekiln.client import Placement, PosekilnError, SpawnData, SpawnOptions, SpawnRequest


def varied_requests(rig, count, seed=7):
    """Return requests in protobuf's JSON. A few ask for what the rig does not have."""
    dice = random.Random(seed)

    def some(**fields):
        return {name: value for name, value in fields.items() if dice.random() < 0.5}

    def request():
        clip = dice.choice(rig.clips)
        frame = dice.choice([0, clip.frame_count - 1, dice.randrange(clip.frame_count + 2)])
        sprite = dice.choice(["{}_{:02}", "art/{} {}.png(Clone)"]).format(clip.animation, frame)
        moment = dice.choice([{"frame": frame}, {"time": frame / rig.fps}, {"sprite_name": sprite}])
        placement = some(
            **{name: dice.uniform(-500, 500) for name in ("x", "y", "z")},
            **dict.fromkeys(("flip_x", "flip_y", "y_down"), True),
            rotation=dice.choice([180, -90, dice.uniform(-720, 720)]),
            scale=dice.uniform(0.1, 4),
            pixels_per_unit=dice.choice([16, 100]),
            z_step=dice.choice([0, 0.25]),
        )
        options = some(**dict.fromkeys(("boxes", "points", "velocities", "vertices"), True))
        if dice.random() < 0.2:
            options["bone"] = dice.choice([*(bone.name for bone in rig.bones), "no such bone"])
        return SpawnRequest(
            rig=rig.name,
            animation=clip.animation,
            placement=Placement(**placement),
            options=SpawnOptions(**options),
            **moment,
            **some(loop=True),
        )

    return [MessageToDict(request()) for _ in range(count)]


def from_pack(pack, requests):
    def answer(request):
        moment = request.WhichOneof("moment")
        try:
            return pack.spawn(
                request.animation,
                placement=request.placement,
                options=request.options,
                loop=request.loop,
                **({moment: getattr(request, moment)} if moment else {}),
            )
        except PosekilnError as error:
            return error.reason

    return [answer(ParseDict(request, SpawnRequest())) for request in requests]


def from_server(client, requests):
    answers = client.batch_spawn(ParseDict(request, SpawnRequest()) for request in requests)
    return [getattr(answer, "reason", answer) for answer in answers]


def assert_same(answers, expected, requests):
    """Each answer is a spawn in JSON, whose floats must be equal as float32, or a failure."""
    for answer, wanted, request in zip(answers, expected, requests, strict=True):
        got = answer.get("reason") or ParseDict(answer, SpawnData())
        assert _comparable(got) == _comparable(wanted), request


def _comparable(answer):
    """As a dictionary, in which -0.0 equals 0.0."""
    if isinstance(answer, str):
        return answer
    return MessageToDict(answer, always_print_fields_with_no_presence=True)
