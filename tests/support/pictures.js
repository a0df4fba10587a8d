// Reading the pictures that the Share dialog makes.

import jsQR from "jsqr";

/** The text of the QR code in a decoded picture. */
export const scan = ({ data, width, height }) => jsQR(new Uint8ClampedArray(data), width, height)?.data;

/** How many pixels have the red of a deleted candidate. */
export function redPixels(data) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at] > 170 && data[at + 1] < 70 && data[at + 2] < 60) count += 1;
  return count;
}

/** The same count for each frame of a GIF. @param {import("omggif").GifReader} gif */
export function redPixelsByFrame(gif) {
  const canvas = new Uint8Array(gif.width * gif.height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, canvas);
    return redPixels(canvas);
  });
}

/** @param {string} address A picture's `data:` address. */
export const bytesAt = (address) => Buffer.from(address.match(/^data:image\/\w+;base64,(.*)/)[1], "base64");
