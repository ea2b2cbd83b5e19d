// Items' pictures. A worker draws each, so they are requested one at a time, when visible.

import { client } from "../api.js";
import { make, textOf } from "../dom.js";
import { mayPass } from "../failures.js";

const SIZE = 128;

/** By item and body. "" if the item has no picture. */
let urls = new Map();
let queue = Promise.resolve();

const sight = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    sight.unobserve(target);
    queue = queue.then(() => target.isConnected && load(target));
  }
});

export function thumbnail(sku, body) {
  const image = make("img", { alt: "", "data-subject": textOf([sku, body]) });
  if (urls.has(image.dataset.subject)) show(image, urls);
  else sight.observe(image);
  return image;
}

/** Call it when a rig or the wardrobe has changed. */
export function forgetThumbnails() {
  for (const url of urls.values()) URL.revokeObjectURL(url);
  urls = new Map();
}

/** An item without a picture still has its label, so a failure needs no message. */
async function load(image) {
  const [known, { subject }] = [urls, image.dataset];
  const [sku, body] = JSON.parse(subject);
  try {
    if (!known.has(subject))
      known.set(subject, URL.createObjectURL(await client.getThumbnail(sku, { body, size: SIZE })));
    show(image, known);
  } catch (error) {
    if (!mayPass(error) && error.reason !== "INVALID_TOKEN") known.set(subject, "");
  }
}

function show(image, known) {
  const url = known.get(image.dataset.subject);
  if (url) image.src = url;
}
