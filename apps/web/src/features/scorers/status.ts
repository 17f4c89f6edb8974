import type { graphql } from '@rollbook/client';

export type TableStatus = ReturnType<typeof graphql.scalar<'TableStatus'>>;

/** What a tournament's scorer is told of their table. */
export function describeTable(status: TableStatus, table: number): string {
  return {
    NOT_STARTED: `The tournament has not started. Keep this page open, and the sheet of table ${table} will appear.`,
    PLAYING: `The next game at table ${table} is ready.`,
    BETWEEN_ROUNDS: `The next round is not paired yet. Keep this page open, and the next sheet of table ${table} will appear.`,
    NOT_IN_USE: `Table ${table} is not in use in this round. If it gets another game, its sheet will appear here.`,
    DONE: `Table ${table} has played its last game. Other tables are still playing.`,
    OVER: `The tournament is over. Thank you for scoring table ${table}.`,
  }[status];
}
