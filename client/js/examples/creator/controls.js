// The creator's form. Everything on it comes from the wardrobe.

import { changeBody, Gender, inOrder, itemsFor, putOn } from "posekiln-runtime";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const group = (title, ...controls) => make("fieldset", {}, make("legend", {}, title), ...controls);

/** Gives a function that fills the form for a draft. Each control edits that, and calls `changed`. */
export function controlsFor(form, { wardrobe, rig, thumbnailOf, isLocked, changed }) {
  let draft;

  function input(label, properties, set) {
    const oninput = ({ target }) => {
      set(target.value);
      changed();
    };
    return make("label", {}, label, make("input", { ...properties, oninput }));
  }

  const slider = (label, [min = 0, max = 100], value, set) =>
    input(label, { type: "range", min, max, step: "any", value }, (text) => set(Number(text)));

  const picker = (label, color, set) =>
    input(label, { type: "color", value: `#${(color || "FFFFFF").slice(0, 6)}` }, (text) =>
      set(text.slice(1)),
    );

  function choice(isChosen, choose, ...content) {
    const onclick = () => {
      choose();
      show(draft);
      changed();
    };
    return make("button", { type: "button", ariaPressed: isChosen, onclick }, ...content);
  }

  function bodyControls() {
    const body = wardrobe.bodies[bodyOf(draft)] ?? { heightRange: [], blendshapes: {} };
    const kinds = bodiesOn(rig, wardrobe).map(([name, { label }]) =>
      choice(name === bodyOf(draft), () => changeBody(wardrobe, draft, name), label || name),
    );
    const skin = picker("Skin", draft.skinColor, (skinColor) =>
      Object.assign(draft, { skinColor }),
    );
    const heights = (body.heightRange.length ? [body.heightRange] : []).map((range) =>
      slider("Height", range, draft.height ?? body.height, (height) =>
        Object.assign(draft, { height }),
      ),
    );
    const shapes = inOrder(body.blendshapes).map(([name, shape]) => {
      const now = draft.blendshapes.find((each) => each.name === name)?.value ?? shape.default;
      return slider(shape.label || name, shape.range, now, (value) => {
        draft.blendshapes = [
          ...draft.blendshapes.filter((each) => each.name !== name),
          { name, value },
        ];
      });
    });
    return [group("Body", ...kinds, skin), group("Shape", ...heights, ...shapes)];
  }

  function itemControls([sku, item]) {
    const [worn, label] = [draft.items.find((each) => each.sku === sku), item.label || sku];
    const lock = isLocked(sku) ? " (locked)" : "";
    const button = choice(
      Boolean(worn),
      () => toggle(draft, sku, wardrobe),
      make("img", { alt: "", src: thumbnailOf(sku) }),
      label + lock,
    );
    const pickers = (worn ? item.channels : []).map((channel, at) =>
      picker(
        channel.label || channel.name,
        worn.colors[channel.name] || (at ? "" : worn.color) || channel.default,
        (color) => {
          worn.colors[channel.name] = color;
        },
      ),
    );
    if (worn && !item.channels.length) {
      pickers.push(picker(`${label} tint`, worn.color, (color) => Object.assign(worn, { color })));
    }
    return [button, ...pickers];
  }

  function show(character) {
    draft = character;
    const names = new Set([
      ...inOrder(wardrobe.categories).map(([name]) => name),
      ...inOrder(wardrobe.items).map(([, { category }]) => category),
    ]);
    const categories = [...names].map((name) => {
      const own = itemsFor(wardrobe, draft, name);
      return own.length
        ? group(wardrobe.categories[name]?.label || name || "Other", ...own.flatMap(itemControls))
        : "";
    });
    form.replaceChildren(...bodyControls(), ...categories);
  }

  return show;
}

const bodyOf = ({ body, gender }) => body || Gender[gender].toLowerCase();

export const bodiesOn = (rig, { bodies }) => inOrder(bodies).filter(([, body]) => body.rig === rig);

function toggle(draft, sku, wardrobe) {
  const others = draft.items.filter((each) => each.sku !== sku);
  draft.items = others.length < draft.items.length ? others : putOn(wardrobe, draft, sku).items;
}
