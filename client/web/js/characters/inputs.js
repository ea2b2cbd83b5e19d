// The small controls that the editor is made of.

import { make } from "../dom.js";

const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;

export const group = (title, ...rows) => make("fieldset", {}, make("legend", {}, title), ...rows);
export const row = (title, ...controls) =>
  make("div.row", {}, make("span.caption", { title }, title), ...controls);

export function iconButton(symbol, label, onclick, disabled = false) {
  return make(
    "button.quiet",
    { type: "button", "aria-label": label, "data-key": label, title: label, onclick, disabled },
    symbol,
  );
}

/** A slider, and a text box for exact or out-of-range values. An empty box means undefined. */
export function slider(label, value, { min, max, unset = min }, set) {
  const decimals = Math.max(0, Math.ceil(Math.log10(50 / (max - min))));
  const [low, high] = [Math.min(min, value ?? min), Math.max(max, value ?? max)].map((end) =>
    end.toFixed(decimals),
  );
  const range = make("input", {
    type: "range",
    "aria-label": label,
    "data-key": `Range ${label}`,
    min: low,
    max: high,
    step: `1e-${decimals}`,
    value: value ?? unset,
  });
  const box = make("input.number", {
    type: "text", // a number box drops a decimal comma, in some languages
    inputMode: "decimal",
    "aria-label": `${label}, exactly`,
    "data-key": `Number ${label}`,
    placeholder: "unset",
    value: value ?? "",
  });
  range.oninput = () => {
    box.value = range.value;
    box.setCustomValidity("");
    set(range.valueAsNumber);
  };
  box.oninput = () => {
    const text = box.value.trim();
    const number = text ? Number(text.replace(",", ".")) : undefined;
    const isValid = !text || (NUMBER.test(text) && Number.isFinite(Math.fround(number)));
    box.setCustomValidity(isValid ? "" : "Write a number, such as 1.75.");
    if (!isValid) return;
    range.value = number ?? unset;
    set(number);
  };
  return [range, box];
}

/** A browser's picker has no alpha, so the colour keeps its own. With no colour, `usual` is shown. */
export function colorPicker(label, color, set, usual = "") {
  const picker = make("input", {
    type: "color",
    "aria-label": label,
    "data-key": label,
    title: label,
    value: `#${(color || usual || "FFFFFF").slice(0, 6)}`,
  });
  picker.classList.toggle("unset", !color && !usual);
  picker.oninput = () => {
    picker.classList.remove("unset");
    set(picker.value.slice(1).toUpperCase() + (color?.slice(6) ?? ""));
  };
  return picker;
}

/** A box in which Enter calls `enter`, and does not save the form. */
export function textBox(label, value, set, enter) {
  const box = make("input", {
    type: "text",
    value,
    placeholder: label,
    "aria-label": label,
    "data-key": label,
    oninput: () => set(box.value),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      enter?.();
    },
  });
  return box;
}

/** A box for the name of something to add. The draft holds its text under `key`, so Save adds it too. */
export function adder(label, key, { draft, wardrobe, changed, rebuilt }) {
  const add = () => rebuilt(() => draft.addTyped(wardrobe));
  const type = (text) => changed(() => (draft.typed[key] = text));
  const box = textBox(label, draft.typed[key], type, add);
  const button = make(
    "button",
    { type: "button", "aria-label": `Add ${label}`, onclick: add },
    "Add",
  );
  return make("div.row.offer", {}, box, button);
}
