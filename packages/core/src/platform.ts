// What Node and browsers both have. Declared here so that days compile without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function decode(bytes: Uint8Array, encoding: 'utf-8' | 'utf-16le' = 'utf-8'): string {
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

interface Clocks {
  readonly process?: { readonly hrtime?: { bigint?(): bigint } };
  readonly performance: { now(): number };
}

/** Milliseconds since some fixed moment. In Node, the first use of `performance` takes longer than most days. */
export function clock(): number {
  const host = globalThis as unknown as Clocks;
  const nanoseconds = host.process?.hrtime?.bigint?.();
  return nanoseconds === undefined ? host.performance.now() : Number(nanoseconds) / 1e6;
}
