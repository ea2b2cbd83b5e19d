"""The table of dressing cases that every runtime shares, in Node."""

import json

from tests.clients import dressing
from tests.javascript.test_playback import assert_close

DRESS_ALL = """
    const player = new runtime.Player(open(`${folder}/hero.pack`));
    const read = (character) => runtime.fromJson(runtime.CharacterSchema, character);
    const answer = (action) => {
      const result = attempt(action);
      return result.reason ? { error: result.reason } : result;
    };
    const wear = table.wear.map(({ character }) => answer(() => {
      player.play("walk");
      player.advance(0.25);
      const warnings = player.wear(read(character));
      const parts = player.parts().map(({ slot, name, color, x, y, scaleX }) => (
        { slot, name, color, x, y, scaleX }));
      return { warnings, skins: player.skins, parts };
    }));
    const putOn = table.putOn.map(({ character, sku }) => answer(() => {
      const { items } = runtime.putOn(player.pack.wardrobe, read(character), sku);
      return { skus: items.map((item) => item.sku) };
    }));
    const { wardrobe } = player.pack;
    const canWear = table.canWear.map(({ character, sku }) => (
      { fits: runtime.canWear(wardrobe, read(character), sku) }));
    const itemsFor = table.itemsFor.map(({ character, category }) => (
      { skus: runtime.itemsFor(wardrobe, read(character), category).map(([sku]) => sku) }));
    const changeBody = table.changeBody.map(({ character, to }) => {
      const changed = read(character);
      runtime.changeBody(wardrobe, changed, to);
      const { body, gender, items, height = 0, blendshapes } = changed;
      const [skus, shapes] = [items.map(({ sku }) => sku), blendshapes.map(({ value }) => value)];
      const genderName = gender ? runtime.Gender[gender].toLowerCase() : "";
      return { body, gender: genderName, skus, height, shapes };
    });
    return { wear, putOn, canWear, itemsFor, changeBody };
"""


def test_the_player_passes_the_table_of_dressing_cases(backend, tmp_path):
    table = json.loads(dressing.write(tmp_path).read_text(encoding="utf-8"))
    answers = backend(DRESS_ALL, folder=tmp_path, table=table)
    for kind, cases in table.items():
        for case, answer in zip(cases, answers[kind], strict=True):
            wanted = {key: case[key] for key in case.keys() - dressing.INPUTS}
            assert_close(answer, wanted, case.get("name", case))


def test_a_creator_s_calls_take_a_plain_object_with_fields_left_out(backend, tmp_path):
    dressing.build(tmp_path)
    body = """
        const { wardrobe } = open(`${folder}/hero.pack`);
        const [bare, shaped] = [{}, { blendshapes: [{ name: "bend", value: 7 }] }];
        runtime.changeBody(wardrobe, bare, "male");
        runtime.changeBody(wardrobe, shaped, "imp");
        return [
          runtime.canWear(wardrobe, bare, "beard"),
          runtime.canWear(wardrobe, bare, "constructor"),
          runtime.itemsFor(wardrobe, shaped, "horns").map(([sku, { bodies }]) => [sku, bodies]),
          shaped.blendshapes[0].value,
        ];
    """
    assert backend(body, folder=tmp_path) == [True, False, [["horns", ["imp"]]], 1]
