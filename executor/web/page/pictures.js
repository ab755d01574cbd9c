// The browser unpacks a picture many times as fast as the engine, which would also keep a copy of it.
// So the engine gets a ticket, which is a tiny picture, and the real one is uploaded in its stead.

/** A ticket's pixels are this and a position in `pictures`, in turn. */
const TICKET = 0x7b1a57b0;
/** No sprite is drawn at less than a sixteenth of its size. A ticket's smallest level is two pixels. */
const [LEVELS, WIDTH, HEIGHT, PIXELS] = [5, 32, 16, 512 + 128 + 32 + 8 + 2];

/**
 * A bitmap is unpacked in the background, and serves once. An image costs little to keep for when the engine uploads again.
 * @type {{ bitmap?: ImageBitmap, image: HTMLImageElement }[]}
 */
const pictures = [];

/**
 * As a DDS file, whose pixels the engine takes as they are.
 * @param {number} position
 */
function ticket(position) {
  const size = [/* "DDS " */ 0x20534444, /* bytes of header */ 124, /* flags */ 0x21007, HEIGHT, WIDTH, 0, 0, LEVELS];
  const format = [/* bytes */ 32, /* flags */ 0x41, 0, /* bits */ 32, /* masks */ 0xff0000, 0xff00, 0xff, 0xff000000];
  const pixels = Array.from({ length: PIXELS }, (_, index) => (index % 2 ? position : TICKET));
  const words = [...size, ...Array(11).fill(0), ...format, /* a texture with levels */ 0x401008, 0, 0, 0, 0, ...pixels];
  return new Uint8Array(Uint32Array.from(words).buffer);
}

/**
 * Gives what the engine is to get for a picture's file.
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {Promise<Uint8Array>}
 */
export async function checkIn(file) {
  const blob = new Blob([file]);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((done) => (image.onload = image.onerror = done));
  URL.revokeObjectURL(image.src);
  // The game reads the colours of a gradient, which is one pixel wide, and the engine says what is wrong with a bad file.
  if (image.naturalWidth <= 1) return file;
  const bitmap = await createImageBitmap(blob, { premultiplyAlpha: "none" }).catch(() => undefined);
  return ticket(pictures.push({ bitmap, image }) - 1);
}

export function redeemTickets() {
  const all = WebGL2RenderingContext.prototype;
  const { texImage2D } = all;
  all.texImage2D = function (/** @type {unknown[]} */ ...values) {
    const [, level, , , , , , , pixels] = values;
    const [mark, position] = pixels instanceof Uint8Array && pixels.length >= 8 ? new Uint32Array(pixels.slice(0, 8).buffer) : [];
    if (mark !== TICKET) return Reflect.apply(texImage2D, this, values);
    if (level !== 0) return;
    const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = this;
    const { bitmap, image } = pictures[position];
    Reflect.apply(texImage2D, this, [TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, bitmap ?? image]);
    this.generateMipmap(TEXTURE_2D);
    bitmap?.close();
    pictures[position] = { image };
  };
}
