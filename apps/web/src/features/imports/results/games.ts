import { MAX_TABLE_SEATS, nameKey, sameName } from '@rollbook/game';
import { t } from '../../../ui/words.js';
import type { Row } from '../reader/sheet.js';
import { playedAtOf, type DateOrder, type When } from './dates.js';
import { columnsAs, shapeOf, type ResultsLayout } from './guess.js';
import { attempt, bad, type Remark } from './remarks.js';
import { scoredRows, type Score, type ScoredRow } from './rows.js';

export interface PastGame {
  readonly line: number;
  /** From Rollbook's own download. */
  readonly gameId?: string;
  readonly playedAt: string;
  readonly scores: readonly Score[];
}

export interface Reading {
  readonly games: readonly PastGame[];
  readonly faults: readonly Remark[];
  /** Rows that were left out, or that took their date from above. */
  readonly notes: readonly Remark[];
  /** A date that can be read two ways, if no other date settles it. */
  readonly doubt: (When & { readonly cell: string }) | null;
}

export interface Answers {
  readonly order?: DateOrder;
  /** For a sheet with no column of dates, as YYYY-MM-DD. */
  readonly day?: string;
}

const NO_WINNER = /^(-?|tie|tied|draw)$/i;
/** What a download calls everyone whose name was erased. */
const ERASED = '(erased)';
const DOWNLOAD_HEADINGS = ['Finished (UTC)', 'Game id']; // not shown

function checkedScores(entries: readonly ScoredRow[], whole: boolean): Score[] {
  const { line } = entries[0]!;
  const scores = entries.flatMap((entry) => entry.scores);
  const seated = new Map<string, Score>();
  for (const score of scores.filter(({ name, guest }) => !guest && name !== ERASED)) {
    const first = seated.get(nameKey(score.name));
    if (first?.line === score.line)
      bad(t('Line {line}: {name} has two totals in this game.', { line, name: score.name }));
    if (first)
      bad(
        t(
          'Line {line}: {name} is in this game already, on line {first}. Give each game its own number in a Game column.',
          { line: score.line, name: score.name, first: first.line },
        ),
      );
    seated.set(nameKey(score.name), score);
  }
  // A download lists only those who played a turn.
  if (scores.length < 2 && whole) bad(t('Line {line}: this game has only one player.', { line }));
  if (scores.length > MAX_TABLE_SEATS)
    bad(t('Line {line}: this game has more than {most} players.', { line, most: MAX_TABLE_SEATS }));
  const [, second] = scores.filter(({ won }) => won);
  if (second) bad(t('Line {line}: this game has a winner already.', { line: second.line }));
  const named = entries.find(({ winner }) => !NO_WINNER.test(winner));
  if (!named) return scores;
  const winner =
    scores.find(({ name }) => sameName(name, named.winner)) ??
    bad(
      t('Line {line}: the winner, “{name}”, has no total in this game.', {
        line: named.line,
        name: named.winner,
      }),
    );
  return scores.map((score) => ({ ...score, won: score === winner }));
}

export function readGames(rows: readonly Row[], layout: ResultsLayout, answers: Answers = {}): Reading {
  const [faults, notes]: [Remark[], Remark[]] = [[], []];
  const { heading, roles } = layout;
  const entries = scoredRows(rows, layout, roles.includes('date') ? '' : (answers.day ?? ''), notes, faults);
  // A game that has lost a bad row would only raise a second fault.
  if (faults.length > 0) return { games: [], faults, notes, doubt: null };

  const settles = entries.find(({ when }) => when.dayFirst === null || when.monthFirst === null);
  const twoWays = settles ? undefined : entries.find(({ when }) => when.dayFirst !== when.monthFirst);
  const order = settles ? (settles.when.dayFirst ? 'dayFirst' : 'monthFirst') : (answers.order ?? 'dayFirst');
  const titles = rows[heading]?.cells ?? [];
  const utc = /\b(UTC|GMT)\b/.test(`${titles[roles.indexOf('date')]} ${titles[roles.indexOf('time')]}`);
  const own = DOWNLOAD_HEADINGS.every((title) => titles.includes(title));
  const id = own ? columnsAs(roles, 'game').indexOf(titles.indexOf('Game id')) : -1; // not shown

  const groups = new Map<string | number, ScoredRow[]>();
  for (const entry of entries) {
    const { line, when, game } = entry;
    const key =
      shapeOf(roles) === 'game'
        ? line
        : [when[order], ...(game.length > 0 ? game.map(nameKey) : [when.time])].join('\n');
    if (groups.has(key)) groups.get(key)!.push(entry);
    else groups.set(key, [entry]);
  }
  const games: PastGame[] = [];
  for (const group of groups.values()) {
    const { line, cell, when, game } = group[0]!;
    attempt(faults, line, () => {
      const day =
        when[order] ??
        bad(
          t('Line {line}: “{cell}” has its day and month in another order than line {other}.', {
            line,
            cell,
            other: settles!.line,
          }),
        );
      games.push({
        line,
        gameId: game[id],
        playedAt: playedAtOf(day, when.time, utc),
        scores: checkedScores(group, !own),
      });
    });
  }
  return { games, faults, notes, doubt: twoWays ? { ...twoWays.when, cell: twoWays.cell } : null };
}
