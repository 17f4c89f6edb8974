import { expose } from 'comlink';
import { readFile } from './file.js';

const reader = { readFile };

export type Reader = typeof reader;

expose(reader);
