import { renderUnicodeCompact } from 'uqr';
import { paint } from './text.js';

/** White on black whatever the terminal's colours, since not every camera reads a negative. */
export function qrLines(link: string): string[] {
  return renderUnicodeCompact(link, { border: 2 })
    .split('\n')
    .map((line) => `  ${paint(['whiteBright', 'bgBlack'], line)}`);
}
