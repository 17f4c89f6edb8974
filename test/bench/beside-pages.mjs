import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MeasuredProcess } from './measured-process.mjs';

const PAGES = join(import.meta.dirname, 'open-pages.mjs');

/** Does some work once every page is open, and for as long as they stay. */
export async function besidePages({ url }, job, work) {
  const pages = new MeasuredProcess([PAGES, JSON.stringify({ url, ...job })]);
  let open = true;
  void pages.closed.finally(() => (open = false));
  while (open && pages.output === '') await setTimeout(50);
  const done = await work(() => open);
  await pages.finished();
  return { done, ...JSON.parse(pages.output) };
}
