import type { DocumentNode } from 'graphql';

/** Bytes of heap, as measured. The benchmark's `memory` part compares their sum with what a node really holds. */
export const WEIGHTS = {
  /** Of `frames`, which is the heaviest. */
  subscription: 15_000,
  query: 5000,
  /** A subscription keeps its latest answer. */
  valueOfAnswer: 55,
  tokenOfDocument: 250,
  /** A message is kept as text and parsed too, and a character may take two bytes in each. */
  byteOfMessage: 4,
  /** A bracket, comma or colon, each of which begins a value or a key. */
  markOfMessage: 120,
  /** What any connection may keep of its headers and `connectionParams`. More counts as a subscription does. */
  greeting: 8000,
} as const;

const [QUOTE, BACKSLASH] = Buffer.from('"\\');
const MARKS = new Set(Buffer.from('{[,:'));

/** Of the whole message, since graphql-ws keeps all of it, and not only the parts that it uses. */
export function weightOfMessage(json: Uint8Array): number {
  let marks = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at]!;
    if (byte === QUOTE) inString = !inString;
    else if (byte === BACKSLASH) at++;
    else if (!inString && MARKS.has(byte)) marks++;
  }
  return json.length * WEIGHTS.byteOfMessage + marks * WEIGHTS.markOfMessage;
}

export const weightOfHeaders = (raw: readonly string[]): number =>
  raw.reduce((sum, text) => sum + 50 + text.length, 0);

/** Comments are tokens here, though the limit on tokens passes over them. */
export function weightOfDocument({ loc }: DocumentNode): number {
  let tokens = 0;
  for (let token = loc!.startToken.next; token; token = token.next) tokens++;
  return tokens * WEIGHTS.tokenOfDocument + loc!.source.body.length * WEIGHTS.byteOfMessage;
}
