// What Node and browsers both have. Declared here so that days compile without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options?: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });

export function decode(utf8: Uint8Array): string {
  return UTF8.decode(utf8);
}

/** The encoding that a file's byte-order mark names, if that is UTF-16. */
export function utf16Order([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

/** The text as UTF-8 without a byte-order mark. */
export function toUtf8(source: string | Uint8Array): Uint8Array {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  const order = utf16Order(bytes);
  if (order) return new TextEncoder().encode(new TextDecoder(order).decode(bytes));
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}
