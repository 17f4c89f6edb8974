import { msg, text, WordedError } from '@rollbook/messages';
import { joinAnalyses } from '@rollbook/strategy';
import { proxy } from 'comlink';
import { lazyWorker } from '../../../api/worker.js';
import type { Examination, Examine, Job, Part, WorkerReport } from './messages.js';
import workerUrl from './worker.ts?worker&url';

export const examiner = lazyWorker<Examine>(workerUrl, text('The script that audits a record'));

function withPart({ analysisState }: Partial<Examination>, { part, done }: Part): Partial<Examination> {
  const analysis = analysisState?.state === 'PARTLY' ? joinAnalyses(analysisState.analysis, part) : part;
  return { analysisState: done < 1 ? { state: 'PARTLY', analysis, done } : { state: 'READY', analysis } };
}

/** Worded here, since only an error's text comes out of a worker. */
function unaudited(cause: Error): never {
  throw new WordedError(msg('The record could not be audited: {reason}', { reason: cause.message }), {
    cause,
  });
}

/** Audits and analyses a record off the main thread. `onNews` gets all that is known, each time there is more. */
export function examine(job: Job, onNews: (known: Examination) => void): Promise<void> {
  let known: Partial<Examination> = {};
  const report = (news: WorkerReport): void =>
    onNews((known = { ...known, ...('part' in news ? withPart(known, news) : news) }) as Examination);
  return examiner.ask((run) => run(job, proxy(report)).catch(unaudited));
}
