"""The table of dressing cases that every runtime must pass, with Python's answers.

`write(folder)` builds hero.pack with a wardrobe, and writes dressing.json. Characters are in
protobuf's JSON.

- "wear" has {name, character, error} or {name, character, warnings, skins, parts}. One player runs
  them all in order: it plays "walk" from 0, advances 0.25 s, and then wears the character. `parts`
  has the slot, name, color, x, y and scaleX of each of `parts()`, within 0.002.
- "putOn" has {character, sku, error} or {character, sku, skus}.
- "canWear" has {character, sku, fits}.
- "itemsFor" has {character, category, skus}.
- "changeBody" has {character, to, body, gender, skus, height, shapes}: the character afterwards.
  `gender` is "female", "male" or empty, `height` is 0 if unset, and `shapes` has only the values.
"""

import json
from pathlib import Path

from google.protobuf.json_format import ParseDict

from posekiln.bake_worker import demo
from posekiln.client import Character, Pack, Player, PosekilnError
from posekiln.core.characters.values import GENDER_NAMES, GENDERS
from posekiln.core.wardrobe.bodies import USUAL_RANGE, body_of, wearer_of
from posekiln.core.wardrobe.rules import Rulebook, can_wear
from tests.support.programs import posekiln

INPUTS = {"name", "character", "sku", "category", "to"}
"""The keys of a case that are not part of its answer."""


def wardrobe():
    """Return the demo's, with a case of every rule."""
    document = json.loads(demo.WARDROBE.read_text(encoding="utf-8"))
    bodies, items, categories = (document[key] for key in ("bodies", "items", "categories"))
    bend = {"range": [-1, 1], "bones": {"head": {"rotation": [-20, 20], "x": [0, 9]}}}
    bodies["imp"] = {"rig": "hero", "skins": ["body/male"], "blendshapes": {"bend": bend}}
    bodies["imp"]["blendshapes"]["plain"] = {"bones": {"head": {"y": [0, 9]}}}
    bodies["ghost"] = {"rig": "spirit", "skins": []}
    categories["outfit"] |= {"min": 1, "default": "outfit_ranger"}
    categories["weapon"] |= {"max": 2}
    categories["horns"] = {"min": 1}
    items["hat_wizard"]["excludes"] = ["hair", "shield"]
    items["horns"] = {"skins": ["hat/crown"], "category": "horns", "bodies": ["imp"]}
    hat = {"skins": ["hat/crown"], "category": "hat"}
    items["tiara"] = hat | {"genders": ["female"], "order": -1}
    items["helmet"] = hat | {"bodies": ["male"]}
    items["paint"] = {"skins": [], "channels": [{"name": "face", "slots": ["he?d"]}]}
    return document


def man(*items, **fields):
    worn = [{"sku": item} if isinstance(item, str) else item for item in items]
    return {"gender": "GENDER_MALE", "items": worn, **fields}


def shapes(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


CHARACTERS = {
    "a bare body gets its category's default": man(),
    "items are worn in order": man("hair_bob", "outfit_knight", "sword", "shield", "beard"),
    "an item with no channels is tinted whole": man(
        {"sku": "outfit_mage", "color": "80FF4080"}, skinColor="C68A5E"
    ),
    "channels take colors, then color, then their default": man(
        {
            "sku": "outfit_painted",
            "color": "102030",
            "colors": {"legs": "00ff00", "wings": "FFFFFF"},
        }
    ),
    "an item with no skins tints the body": man(
        {"sku": "paint", "color": "3050FF"}, skinColor="C68A5E"
    ),
    "height scales it": man(height=2.7),
    "shapes move its bones": man(
        blendshapes=shapes(head_size=83.3, leg_length=12, stoop=61, tail=4)
    ),
    "values outside their ranges are clamped": man(height=9, blendshapes=shapes(stoop=140.5)),
    "a shape with no value changes nothing": {"body": "imp", "items": [{"sku": "horns"}]},
    "a shape has its own range": {"body": "imp", "blendshapes": shapes(bend=0.5), "height": 3},
    "an unknown body falls back to the gender's": man(body="troll"),
    "unknown and unwearable items are left out": man(
        "cloak", "beard", "horns", gender="GENDER_FEMALE"
    ),
    "the later of two items that clash is shown": man("hair_bob", "hat_wizard", "shield"),
    "a full category keeps its last items": man("sword", "axe", "staff", "sword", "sword_golden"),
    "warnings are cut short": man(*(f"lost{number}" for number in range(12))),
    "a body on another rig is refused": {"body": "ghost"},
    "a character needs a gender or a body": {},
    "a bad colour is refused": man(skinColor="pink"),
    "dressing again starts from the undressed pack": man(gender="GENDER_FEMALE"),
}
PUT_ON = [
    (man("hair_bob", "retired"), "hair_tousled"),
    (man("sword", "scarf", "axe"), "staff"),
    (man("hair_bob", "shield", "beard"), "hat_wizard"),
    (man("hat_wizard", "beard"), "shield"),
    (man("sword", "axe"), "sword"),
    (man(), "horns"),
    (man(), "cloak"),
    (man(body="female"), "beard"),
    (man(body="troll"), "helmet"),
]
WEARERS = [
    man(),
    man(body="imp"),
    {"body": "imp"},
    # A body that is named after a gender sets the gender.
    {"body": "male"},
    {"body": "male", "gender": "GENDER_FEMALE"},
    man(body="female"),
    # An unknown body falls back to the gender's, or else to the first by name.
    man(body="troll"),
    {"body": "troll"},
    {},
]
CHANGE_BODY = [
    (man("beard", "retired", "helmet", "sword"), "female"),
    (man("beard", "helmet", height=9), "imp"),
    ({"body": "imp", "items": [{"sku": "horns"}, {"sku": "beard"}], "height": 9}, "male"),
    (man(height=0, blendshapes=shapes(stoop=140, head_size=0, bend=7)), "female"),
    (man(blendshapes=shapes(stoop=140, bend=-7, plain=101)), "imp"),
    (man("helmet", "tiara", height=9, blendshapes=shapes(stoop=140)), "troll"),
    ({"body": "imp", "items": [{"sku": "horns"}, {"sku": "tiara"}]}, "troll"),
    (man("horns", "helmet", body="imp"), ""),
    ({}, "male"),
]


def build(folder):
    (folder := Path(folder)).mkdir(parents=True, exist_ok=True)
    (folder / "wardrobe.json").write_text(json.dumps(wardrobe()), encoding="utf-8")
    flags = "--wardrobe", folder / "wardrobe.json", "--animation", "walk", "--animation", "idle"
    posekiln("build", demo.SKELETON, *flags, "-o", folder)
    return Pack.load(folder / "hero.pack")


def write(folder):
    """Return the path of the table."""
    pack = build(folder)
    player, rules = Player(pack), Rulebook(pack.wardrobe)

    def worn(character):
        player.play("walk")
        player.advance(0.25)
        warnings, fields = player.wear(character), ("slot", "name", "color", "x", "y")
        parts = [{f: getattr(p, f) for f in fields} | {"scaleX": p.scale_x} for p in player.parts()]
        return {"warnings": warnings, "skins": player.skins, "parts": parts}

    def put_on(character, sku):
        return {"skus": [item.sku for item in rules.put_on(character, sku).items]}

    def fits(character, sku):
        return {"fits": _fits(pack.wardrobe, character, sku)}

    def items_for(character, category):
        items = pack.wardrobe.items
        skus = sorted(items, key=lambda sku: (items[sku].order, sku))
        alike = [sku for sku in skus if items[sku].category == category]
        return {"skus": [sku for sku in alike if _fits(pack.wardrobe, character, sku)]}

    table = {
        "wear": [{"name": name} | _answer(worn, each) for name, each in CHARACTERS.items()],
        "putOn": [{"sku": sku} | _answer(put_on, each, sku) for each, sku in PUT_ON],
        "canWear": [
            {"sku": sku} | _answer(fits, each, sku)
            for each in WEARERS
            for sku in ("beard", "tiara", "helmet", "horns", "sword_golden", "cloak")
        ],
        "itemsFor": [
            {"category": category} | _answer(items_for, each, category)
            for each in WEARERS
            for category in ("hat", "beard", "horns", "weapon", "", "wings")
        ],
        "changeBody": [
            {"to": name} | _answer(_change_body, each, name, pack.wardrobe)
            for each, name in CHANGE_BODY
        ],
    }
    (path := Path(folder, "dressing.json")).write_text(json.dumps(table), encoding="utf-8")
    return path


def _fits(catalogue, character, sku):
    items = catalogue.items
    return sku in items and can_wear(wearer_of(character, catalogue), items[sku])


def _change_body(character, name, catalogue):
    """Python has no such call, so this applies the server's rules for wearers and ranges."""
    character.body, character.gender = name, GENDERS.get(name, character.gender)
    body, height = body_of(character, catalogue), character.height
    if body.height_range and character.HasField("height"):
        height = _clamped(height, body.height_range)
    for each in character.blendshapes:
        if each.name in body.blendshapes:
            each.value = _clamped(each.value, body.blendshapes[each.name].range or USUAL_RANGE)
    skus = [item.sku for item in character.items]
    return {
        "body": name,
        "gender": GENDER_NAMES.get(character.gender, ""),
        "skus": [s for s in skus if s not in catalogue.items or _fits(catalogue, character, s)],
        "height": height,
        "shapes": [each.value for each in character.blendshapes],
    }


def _clamped(value, ends):
    return min(max(value, ends[0]), ends[1])


def _answer(call, character, *arguments):
    try:
        return {"character": character} | call(ParseDict(character, Character()), *arguments)
    except PosekilnError as error:
        return {"character": character, "error": error.reason}
