import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

/** What spreadsheets save. Among all encodings, a few names are too little to tell by. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** Null if the bytes are not text. */
export function decode(bytes: Uint8Array): string | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  // The two libraries spell UTF-16LE differently.
  return encoding && legacyHookDecode(bytes, encoding.replace('16-', '16'));
}
