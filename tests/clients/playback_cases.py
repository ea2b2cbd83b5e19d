"""The calls of the playback cases, on a rig baked at 10 fps. playback.py gives the answers."""

POSE = "bones parts"


def call(name, *args, see=""):
    return name, list(args), see


def play(animation, see="", **options):
    return call("play", animation, {"restart": True, **options}, see=see)


def advance(*ticks, see=""):
    return [call("advance", seconds, see=see) for seconds in ticks]


def put(name, value, see=""):
    return call("set", name, value, see=see)


def refused(step):
    return *step[:2], "error"


_CLOCK = {
    "a new player is halted on the first frame": advance(0.3),
    "a clip ends on the tick that reaches its end": [
        play("run", loop=False),
        *advance(0, 0.1, 0.1, 0.7, 0.05, 0.05, 0.1),
    ],
    "sixty ticks make one second": [play("run", loop=False), *advance(*[1 / 60] * 61)],
    "a loop reports its end events, the loop, and its first events": [
        play("run"),
        *advance(0.95, 0.1, 0.95, 2.25),
    ],
    "backwards, events come in reverse": [
        play("run", speed=-1, loop=False),
        *advance(0.1, 0.5, 0.25, 0.15, 0.1),
    ],
    "a loop backwards shows every frame": [play("run", speed=-1), *advance(*[0.1] * 12, 1.35)],
    "a reversal moves on from the same moment": [
        play("run"),
        *advance(0.25),
        put("speed", -1),
        *advance(0.03, 0.02, 0.05),
        put("speed", 2),
        *advance(0.025, 0.05),
    ],
    "a clip that ends between frames keeps its length and its last event": [
        play("odd", loop=False),
        *advance(0.3, 0.06, 0.01, 0.1),
        play("odd"),
        *advance(0.36, 0.02, 0.37, 3.7),
    ],
    "a loop of no length reports its events once": [play("pose"), *advance(0.1, 0.1, 5)],
    "a clip of no length completes at once": [play("pose", loop=False), *advance(0.01, 0.1)],
    "restart decides what playing the same clip does": [
        play("run"),
        *advance(0.35),
        play("run", restart=False, loop=False),
        *advance(0.1, 1),
        play("run", restart=False),
        *advance(0.1),
        play("run"),
        *advance(0.1),
    ],
    "play can start on a frame": [play("run", frame=2), *advance(0, 0.1), play("run", frame=13)],
    "a pause, a stop and a speed of 0 hold the clock": [
        play("run"),
        call("pause"),
        *advance(0.3),
        call("resume"),
        *advance(0.3),
        call("stop", {}),
        *advance(0.3),
        call("resume"),
        put("speed", 0),
        *advance(0.3),
        call("showFrame", "odd", 3),
        *advance(0.3),
    ],
    "seeking reports nothing": [
        play("run"),
        *advance(0.1),
        call("seek", 2.35),
        *advance(0.3),
        play("run", loop=False),
        *advance(0.1),
        call("seek", -4),
        call("seek", 4),
        *advance(0.1),
    ],
    "a listener that pauses holds the figure on its event": [
        play("run"),
        call("onEvent", "step", "pause", []),
        *advance(0.9),
        call("resume"),
        *advance(0.45),
    ],
    "a clip that a listener starts waits for the next tick": [
        play("run"),
        call("onEvent", "step", "play", ["pose", {"loop": False, "restart": True}]),
        *advance(0.9, 0.1),
    ],
    "a refused call changes nothing": [
        play("run"),
        refused(play("fly")),
        refused(play("idle", fade=-1)),
        refused(play("idle", layer=32)),
        refused(call("showFrame", "idle", 11)),
        *advance(0.1),
    ],
}

_POSES = {
    "poses blend between frames": [play("run", see=POSE), *advance(0.13, 0.07, 0.44, see=POSE)],
    "with smooth off, poses and events step": [
        put("smooth", False),
        play("run"),
        *advance(0.13, 0.44, 0.04, see=POSE),
        play("odd", loop=False),
        *advance(0.36, 0.02, see=POSE),
    ],
    "the end pose lies at the true end": [play("odd", loop=False), *advance(0.335, 1, see=POSE)],
    "spins, mirrors and scales of 0 blend, and stepped keys do not": [
        play("wild", loop=False),
        *advance(0.05, 0.22, 0.04, 0.22, 0.04, 0.1, 0.5, see=POSE),
    ],
    "colours and deforms blend": [play("shoot"), *advance(0.13, 0.2, see=POSE)],
    "a fade blends two running clips": [
        play("run"),
        *advance(0.33),
        play("shoot", fade=0.25, see=POSE),
        *advance(0.07, 0.11, 0.15, see=POSE),
    ],
    "an interrupted fade goes on under the new one": [
        play("run"),
        play("shoot", fade=0.4),
        *advance(0.13),
        play("back", fade=0.3),
        play("idle", fade=0.5, see=POSE),
        *advance(0.12, 0.21, 0.3, see=POSE),
    ],
    "a fade keeps to the way that it first turned": [
        play("pose"),
        play("back", fade=0.9, see="bones"),
        *advance(0.2, 0.2, 0.2, 0.2, see="bones"),
    ],
    "a fade does not squash a mirrored bone": [
        play("idle"),
        play("wild", fade=0.4),
        *advance(0.17, see=POSE),
    ],
    "a layer changes only what its clip changes": [
        play("run"),
        *advance(0.27),
        play("shoot", layer=1, loop=False, speed=0.5),
        *advance(0.26, 0.7, see=POSE),
        call("stop", {"layer": 1}, see=POSE),
    ],
    "a layer adds to a limb whose target it leaves alone": [
        play("run"),
        play("odd", layer=1),
        *advance(0.13, see=POSE),
    ],
    "layers fade in and out, and stack": [
        play("run"),
        play("shoot", layer=3, fade=0.3),
        play("back", layer=1),
        *advance(0.13, 0.41, see=POSE),
        call("stop", {"layer": 3, "fade": 0.2}),
        *advance(0.07, 0.21, see=POSE),
        call("showFrame", "run", 4, see=POSE),
    ],
    "a layer plays on after the clip below has ended": [
        play("odd", loop=False),
        play("shoot", layer=1),
        *advance(0.39, 0.16, see="bones"),
    ],
    "aim turns a bone after the layers": [
        play("run"),
        play("shoot", layer=1),
        call("aim", "arm", {"x": -90, "y": 210}),
        *advance(0.13, see=POSE),
        play("wild"),
        *advance(0.13, see="bones"),
        call("aim", "arm", None, see="bones"),
        refused(call("aim", "wing", {"x": 0, "y": 0})),
    ],
    "skins are worn in order, with their bones and constraints": [
        play("run"),
        *advance(0.13),
        put("skins", ["red", "beast"], see=POSE),
        put("skins", ["beast", "tall", "red"], see=POSE),
        refused(put("skins", ["red", "blue"])),
        call("showFrame", "idle", 2, see=POSE),
        put("skins", [], see=POSE),
    ],
    "overrides outlast the clips": [
        play("shoot"),
        call("setAttachment", "weapon", "sword"),
        call("setAttachment", "leg", None),
        call("setColor", "weapon", "20C040FF"),
        call("setColor", "badge", "80808080"),
        *advance(0.13, see="parts"),
        play("run", see="parts"),
        call("resetAttachment", "leg"),
        call("resetColor", "weapon"),
        call("setAttachment", "weapon", "gun", see="parts"),
        put("skins", ["red"]),
        call("setAttachment", "torso", "red coat", see="parts"),
        refused(call("setAttachment", "weapon", "axe")),
        refused(call("setColor", "wing", "FFFFFFFF")),
    ],
    "a mask cuts the current pose": [
        play("hide"),
        *advance(0.2, 0.23, see="parts"),
        play("run"),
        play("hide", layer=1),
        *advance(0.27, see="parts"),
    ],
    "root motion is taken off the figure, across loops and fades": [
        put("rootMotion", "hip"),
        play("run"),
        *advance(0.13, 2.5, see="root " + POSE),
        put("rootMotionAxes", {"x": 1, "y": 0}),
        play("idle", fade=0.4),
        *advance(0.1, 0.17, 0.3, see="root bones"),
        put("smooth", False),
        play("run"),
        *advance(0.55, 1, see="root bones"),
        put("rootMotion", None, see="root bones"),
    ],
    "with no boxes, hit tests use the pieces": [play("run"), *advance(0.13, see="hits")],
}

_OLD_PACK = [
    play("swing"),
    *advance(0.52, 0.5, see="parts hits"),
    refused(play("slide", fade=0.2)),
    refused(play("slide", layer=1)),
    refused(put("skins", [])),
    refused(put("rootMotion", "root")),
    refused(call("setAttachment", "hand", None)),
    refused(call("setColor", "hand", "FFFFFFFF")),
    refused(call("aim", "arm", {"x": 0, "y": 0})),
]

CASES = [
    *((name, "puppet.pack", steps) for name, steps in (_CLOCK | _POSES).items()),
    *((f"format 1: {name}", "format-1.pack", steps) for name, steps in _CLOCK.items()),
    ("with boxes, hit tests use them", "boxed.pack", [play("run"), *advance(0.13, see="hits")]),
    ("format 2 steps, and says what it cannot do", "format-2.pack", _OLD_PACK),
]
