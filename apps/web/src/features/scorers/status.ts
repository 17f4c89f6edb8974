import type { graphql } from '@rollbook/client';
import { t } from '../../ui/words.js';

export type TableStatus = ReturnType<typeof graphql.scalar<'TableStatus'>>;

/** What a tournament's scorer is told of their table. */
export function describeTable(status: TableStatus, table: number): string {
  return {
    NOT_STARTED: t(
      'The tournament has not started. Keep this page open, and the sheet of table {table} will appear.',
      { table },
    ),
    PLAYING: t('The next game at table {table} is ready.', { table }),
    BETWEEN_ROUNDS: t(
      'The next round is not paired yet. Keep this page open, and the next sheet of table {table} will appear.',
      { table },
    ),
    NOT_IN_USE: t(
      'Table {table} is not in use in this round. If it gets another game, its sheet will appear here.',
      { table },
    ),
    DONE: t('Table {table} has played its last game. Other tables are still playing.', { table }),
    OVER: t('The tournament is over. Thank you for scoring table {table}.', { table }),
  }[status];
}
