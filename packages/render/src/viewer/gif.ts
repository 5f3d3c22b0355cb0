// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- whoever imports this source needs those types too
/// <reference path="./gifenc.d.ts" />
import { maxOf } from '@aoc/core';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { markup } from '../html/markup';
import { STYLE } from '../html/style';

export const MOST_GIF_FRAMES = 200;
const CAPTION_PX = 28;
/** Browsers slow down a GIF whose frames are shorter. */
const SHORTEST_MS = 20;
const LAST_FRAME_MS = 2000;
/** GIF's code for "draw the next frame over this one". */
const KEEP = 1;

/** An element as a picture, by way of an SVG that holds a copy of it. */
async function photographOf(
  element: HTMLElement,
  caption: string,
  width: number,
  height: number,
): Promise<HTMLImageElement> {
  const copy = element.cloneNode(true) as HTMLElement;
  // A copy is not scrolled, so its content is moved instead.
  copy.querySelector('div')?.style.setProperty('margin-top', `${-element.scrollTop}px`);
  for (const unseen of copy.querySelectorAll('.dense .tiles text')) unseen.remove();
  copy.style.cssText = `display:block;width:${width}px;height:${height - CAPTION_PX}px;max-height:none;overflow:hidden;outline:0;border:0`;
  const head = markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><style>${STYLE}</style><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" class="photograph" style="height:${height}px"><div style="height:${CAPTION_PX}px">${caption}</div>`;
  const source = `${head.source}${new XMLSerializer().serializeToString(copy)}</div></foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  return image;
}

/** `show` puts a frame on the page, and gives the element that holds it. */
export async function gifOf(
  indexes: readonly number[],
  show: (index: number) => HTMLElement,
  captionOf: (index: number) => string,
  frameMs: number,
): Promise<Blob> {
  const ends = [indexes[0], indexes[indexes.length - 1]];
  const width = Math.max(
    200,
    maxOf(ends, (index) => show(index).clientWidth),
  );
  const height = CAPTION_PX + maxOf(ends, (index) => show(index).clientHeight);
  const canvas = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const gif = GIFEncoder();
  let before = new Uint32Array(width * height);
  for (const index of indexes) {
    canvas.drawImage(await photographOf(show(index), captionOf(index), width, height), 0, 0);
    const now = new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer);
    // Only the pixels that changed get a colour. The rest are transparent, which packs to almost nothing.
    const changed: number[] = [];
    for (let at = 0; at < now.length; at++) if (at === 0 || now[at] !== before[at]) changed.push(at);
    const colours = new Uint8ClampedArray(Uint32Array.from(changed, (at) => now[at]).buffer);
    const palette = quantize(colours, 63);
    const pixels = new Uint8Array(now.length).fill(palette.length);
    applyPalette(colours, palette).forEach((colour, nth) => (pixels[changed[nth]] = colour));
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    before = now;
    const delay = index === ends[1] ? LAST_FRAME_MS : Math.max(SHORTEST_MS, frameMs);
    gif.writeFrame(pixels, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex,
      dispose: KEEP,
    });
    await new Promise((resolve) => setTimeout(resolve)); // lets the page show how far it is
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
