import { relative } from 'node:path';

/** How to run this program again. Whoever came by `npm run play` has no `rollbook` command. */
export const ownCommand = (): string =>
  process.env.npm_lifecycle_event === 'play' ? `node ${relative('.', process.argv[1]!)}` : 'rollbook';
