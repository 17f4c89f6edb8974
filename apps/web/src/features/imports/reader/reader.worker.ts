import { WordedError, type Message } from '@rollbook/messages';
import { expose } from 'comlink';
import { readFile } from './file.js';
import type { Sheet } from './sheet.js';

const reader = {
  /** A refusal is posted as a message, since only the page has a catalogue. */
  readFile: (file: File): Promise<Sheet[] | Message> =>
    readFile(file).catch((error: unknown) => {
      if (error instanceof WordedError) return error.words;
      throw error;
    }),
};

export type Reader = typeof reader;

expose(reader);
