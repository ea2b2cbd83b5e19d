// Every element is built here, and a string only ever becomes a text node or a property.

import { timestampDate } from "./api.js";

export const byId = (id) => document.getElementById(id);

/** `make("button.primary", { onclick }, "Save")`. Children that are false, empty or null are left out. */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Replaces an element's children. Those with a data-key keep their focus, caret and scrolling. */
export function refill(parent, children) {
  const keyed = () => [...parent.querySelectorAll("[data-key]")];
  const stateOf = (each) => {
    const { scrollTop, selectionStart, selectionEnd } = each;
    return { scrollTop, selectionStart, selectionEnd, hasFocus: each === document.activeElement };
  };
  const states = new Map(keyed().map((each) => [each.dataset.key, stateOf(each)]));
  parent.replaceChildren(...children.filter(Boolean));
  for (const each of keyed()) {
    const { scrollTop, selectionStart, selectionEnd, hasFocus } =
      states.get(each.dataset.key) ?? {};
    if (scrollTop) each.scrollTop = scrollTop;
    if (hasFocus) each.focus({ preventScroll: true });
    if (hasFocus && each.type === "text") each.setSelectionRange(selectionStart, selectionEnd);
  }
}

/** Refills a list only if it has changed, since a refill between press and release loses a click. */
export function relist(parent, children) {
  const [shown, wanted] = [parent.children, children.filter(Boolean)];
  if (shown.length !== wanted.length || wanted.some((each, at) => !each.isEqualNode(shown[at])))
    refill(parent, wanted);
}

/** Scrolls the list alone. `scrollIntoView` would move the whole page on a phone. */
export function scrollToCurrent(list) {
  const current = list.querySelector("[aria-current=true]")?.getBoundingClientRect();
  const { top, bottom } = list.getBoundingClientRect();
  if (current) list.scrollTop += Math.min(current.top - top, Math.max(current.bottom - bottom, 0));
}

export const warningsOf = (texts) => texts.map((text) => make("p.warning", {}, text));

/** One choice in a side list. */
export function entry({ key, title, note, current, onclick }) {
  const properties = {
    type: "button",
    title: `${title}\n${note}`,
    onclick: (event) => {
      if (event.detail) event.currentTarget.blur(); // after a click, Space must play, not choose again
      onclick();
    },
    "data-key": key,
    "aria-current": current,
  };
  return make(
    "li",
    {},
    make("button.entry", properties, make("strong", {}, title), make("small", {}, note)),
  );
}

/** An id, in quotes if it has spaces or invisible characters that would make it look like another. */
export const unambiguous = (id) =>
  /^ | $| {2}|[^\S ]|\p{C}/u.test(id)
    ? JSON.stringify(id).replace(
        /[^\S ]|\p{C}/gu,
        (odd) => `\\u{${odd.codePointAt(0).toString(16)}}`,
      )
    : id;

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const when = (time) =>
  timestampDate(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** The shortest number that is the same float32. */
export const tidy = (number) =>
  [6, 7, 8, 9]
    .map((digits) => Number(number?.toPrecision(digits)))
    .find((short) => Math.fround(short) === Math.fround(number));

/** For comparing messages, whose 64-bit numbers JSON would refuse. */
export const textOf = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? `${each}` : each));
