import { text } from '@rollbook/messages';
import { lazyWorker } from '../../api/worker.js';
import type { Tutor } from './tutor.worker.js';
import workerUrl from './tutor.worker.ts?worker&url';

/** Asks the solver, which runs off the main thread. */
export const askTutor = lazyWorker<Tutor>(workerUrl, text('The solver')).ask;
