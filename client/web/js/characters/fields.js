// The editor's controls. Each writes into the draft, then calls `changed`, or `rebuilt` when the
// controls themselves must change.

import { make } from "../dom.js";

const GENDERS = { GENDER_FEMALE: "Female", GENDER_MALE: "Male" };
const SKIN_TONES = ["FFE0C7", "F1C27D", "E0A370", "C68A5E", "8D5A3B", "5C3A28"];

export function fieldsFor(draft, wardrobe, hooks) {
  const gender = draft.gender.replace("GENDER_", "").toLowerCase();
  return [
    identityFields(draft, hooks),
    bodyFields(draft, wardrobe?.bodies[gender], hooks),
    itemFields(draft, wardrobe, gender, hooks),
    shapeFields(draft, hooks),
  ];
}

const group = (title, ...rows) => make("fieldset", {}, make("legend", {}, title), ...rows);
const row = (title, ...controls) => make("div.row", {}, make("span.caption", { title }, title), ...controls);

function iconButton(symbol, label, onclick, disabled = false) {
  return make("button.quiet", { type: "button", "aria-label": label, "data-key": label, title: label, onclick, disabled }, symbol);
}

function identityFields(draft, { changed }) {
  const text = (label, key, properties) =>
    row(label, make("input", {
      type: "text", value: draft[key], "aria-label": label, "data-key": key, ...properties,
      oninput: ({ target }) => changed((draft[key] = target.value)),
    }));
  const share = make("input", {
    type: "checkbox", checked: draft.public, "data-key": "public",
    onchange: ({ target }) => changed((draft.public = target.checked)),
  });
  return group("Identity",
    !draft.etag && text("Id", "id", { required: true }),
    text("Name", "displayName"),
    make("label.check", {}, share, "Other players can see it"));
}

function bodyFields(draft, body, { changed, rebuilt }) {
  const genders = Object.entries(GENDERS).map(([value, label]) =>
    make("label", {}, make("input", {
      type: "radio", name: "gender", checked: draft.gender === value, "data-key": value,
      onchange: () => rebuilt((draft.gender = value)),
    }), label));
  const tones = SKIN_TONES.map((tone, at) => {
    const label = `Skin tone ${at + 1}`;
    const onclick = () => rebuilt((draft.skinColor = tone + draft.skinColor.slice(6)));
    const swatch = make("button.swatch", { type: "button", "aria-label": label, "data-key": label, onclick });
    swatch.style.background = `#${tone}`;
    return swatch;
  });
  const usual = body?.height ?? (draft.height || 1.7);
  return group("Body",
    row("Gender", make("div.segments", {}, genders)),
    row("Height", ...slider("Height", draft.height, { min: usual * 0.75, max: usual * 1.25, unset: usual }, (height) => {
      if (height === undefined) delete draft.height;
      else draft.height = height;
      changed();
    })),
    row("Skin", make("div.swatches", {}, tones),
      colorPicker("Skin colour", draft.skinColor, (color) => changed((draft.skinColor = color)))));
}

function itemFields(draft, wardrobe, gender, { changed, rebuilt }) {
  const rows = draft.items.map((item) => {
    const uncolour = iconButton("↺", `Use the own colours of ${item.sku}`, () => rebuilt(delete item.color), !item.color);
    const picker = colorPicker(`Colour of ${item.sku}`, item.color, (color) => {
      uncolour.disabled = false;
      changed((item.color = color));
    });
    const remove = () => rebuilt((draft.items = draft.items.filter((each) => each !== item)));
    return make("div.row.item", {}, picker, make("span.caption", { title: item.sku }, item.sku), uncolour,
      iconButton("×", `Take off ${item.sku}`, remove));
  });
  const wear = (sku) => rebuilt(draft.items.push({ sku }));
  if (!wardrobe) return group("Items", rows, adder("Item sku", wear));
  const offers = Object.entries(wardrobe.items)
    .filter(([sku, { genders }]) => (!genders.length || genders.includes(gender)) && !draft.items.some((item) => item.sku === sku))
    .map(([sku]) => sku)
    .sort()
    .map((sku) => make("button.chip", {
      type: "button", "aria-label": `Wear ${sku}`, "data-key": `Take off ${sku}`, onclick: () => wear(sku),
    }, sku));
  return group("Items", rows, make("div.chips", {}, offers));
}

function shapeFields(draft, { changed, rebuilt }) {
  const rows = draft.blendshapes.map((shape) => {
    const remove = () => rebuilt((draft.blendshapes = draft.blendshapes.filter((each) => each !== shape)));
    return row(shape.name,
      ...slider(shape.name, shape.value, { min: 0, max: 100 }, (value) => changed((shape.value = value ?? 0))),
      iconButton("×", `Remove ${shape.name}`, remove));
  });
  return group("Blend shapes", rows, adder("Blend shape name", (name) => rebuilt(draft.blendshapes.push({ name, value: 0 }))));
}

/** A range for feel, and a box for exact values and those beyond the range. An empty box is undefined. */
function slider(label, value, { min, max, unset = min }, set) {
  const decimals = Math.max(0, Math.ceil(Math.log10(50 / (max - min))));
  const [low, high] = [Math.min(min, value ?? min), Math.max(max, value ?? max)].map((end) => end.toFixed(decimals));
  const range = make("input", { type: "range", "aria-label": label, min: low, max: high, step: `1e-${decimals}`, value: value ?? unset });
  const box = make("input", { type: "number", "aria-label": `${label}, exactly`, step: "any", placeholder: "unset", value: value ?? "" });
  range.oninput = () => set(Number((box.value = range.value)));
  box.oninput = () => {
    range.value = box.value || unset;
    set(box.value ? box.valueAsNumber : undefined);
  };
  return [range, box];
}

/** Browsers pick no alpha, so a colour keeps the one that it has. */
function colorPicker(label, color, set) {
  const picker = make("input", { type: "color", "aria-label": label, value: `#${color?.slice(0, 6) || "FFFFFF"}` });
  picker.classList.toggle("unset", !color);
  picker.oninput = () => {
    picker.classList.remove("unset");
    set(picker.value.slice(1).toUpperCase() + (color?.slice(6) ?? ""));
  };
  return picker;
}

function adder(label, add) {
  const box = make("input", { type: "text", placeholder: label, "aria-label": label, "data-key": label });
  const submit = () => box.value && add(box.value);
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  };
  return make("div.row", {}, box, make("button", { type: "button", "aria-label": `Add ${label}`, onclick: submit }, "Add"));
}
