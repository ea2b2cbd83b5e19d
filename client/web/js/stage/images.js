import { client } from "../api.js";

const MAX_TINTS = 256;

/** A rig's part images, in whatever colours its frames ask for. */
export class PartImages {
  #plain = new Map();
  #tinted = new Map();

  static async load(request, signal) {
    const images = new PartImages();
    for await (const { image, png } of client.poses.streamPartImages(request, { signal })) {
      images.#plain.set(image, await createImageBitmap(new Blob([png], { type: "image/png" })));
    }
    return images;
  }

  /** `files` are the pack's pages, each a { file, png }. */
  static async fromPages(pack, files) {
    const images = new PartImages();
    const pngOf = ({ file }) => new Blob([files.find((each) => each.file === file).png]);
    const pages = await Promise.all(pack.pages.map((page) => createImageBitmap(pngOf(page))));
    for (const [name, { page, x, y, width, height }] of pack.images)
      images.#plain.set(name, await createImageBitmap(pages[page], x, y, width, height));
    return images;
  }

  /** Returns a spawned part's image in its colours, without alpha; undefined if there is none. */
  of({ image, color, darkColor }) {
    const [plain, light] = [this.#plain.get(image), color.slice(0, 6)];
    if (!plain || (light === "FFFFFF" && !darkColor)) return plain;
    const key = `${light} ${darkColor} ${image}`;
    if (!this.#tinted.has(key)) {
      if (this.#tinted.size >= MAX_TINTS) this.#tinted.clear();
      this.#tinted.set(key, tinted(plain, channels(light), channels(darkColor || "000000")));
    }
    return this.#tinted.get(key);
  }
}

const channels = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));

/** White becomes the light colour and black the dark one. A canvas's multiply mode spoils soft edges. */
function tinted(image, light, dark) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  for (let channel = 0; channel < 3; channel++) {
    const [floor, gain] = [dark[channel], (light[channel] - dark[channel]) / 255];
    for (let at = channel; at < pixels.data.length; at += 4)
      pixels.data[at] = floor + pixels.data[at] * gain;
  }
  context.putImageData(pixels, 0, 0);
  return canvas.transferToImageBitmap();
}
