import { MAX_STATED_TOTAL, nameFault, nameKey } from '@rollbook/game';
import { t } from '../../../ui/words.js';
import { headingOf, isTotalRow, repeatsHeading } from '../headings.js';
import { filled, type Row } from '../reader/sheet.js';
import { whenOf, type When } from './dates.js';
import { columnsAs, shapeOf, type ResultsLayout } from './guess.js';
import { attempt, bad, type Remark } from './remarks.js';
import { isAbsent, totalOf } from './totals.js';

export interface Score {
  readonly line: number;
  readonly name: string;
  readonly score: number;
  readonly guest: boolean;
  readonly won?: boolean;
}

/** A row with totals in it. */
export interface ScoredRow {
  readonly line: number;
  readonly cell: string;
  readonly when: When;
  readonly game: readonly string[];
  readonly winner: string;
  readonly scores: readonly Score[];
}

const YES = /^(1|true|yes|y|x|w|won|win|ja|wahr|s[ií]|oui|vrai|verdadero|[✓✔*])$/i;
const NO = /^(0|false|no?|l|lost|nein|falsch|non|faux|falso)$/i;

function scoresIn({ line, cells }: Row, titles: readonly string[], { roles }: ResultsLayout): Score[] {
  const [players, totals] = [columnsAs(roles, 'player'), columnsAs(roles, 'total')];
  const said = (role: 'won' | 'guest'): string =>
    totals.length === 1 ? (cells[roles.indexOf(role)] ?? '') : '';
  const nameOf = (nth: number): string =>
    totals.length === 1
      ? players
          .map((column) => cells[column])
          .filter(Boolean)
          .join(' ')
      : (cells[players[nth]!] ?? '');
  const seats = [
    ...totals
      .map((column, nth) => [nameOf(nth), cells[column]!] as const)
      .filter(([name, cell]) => name !== '' || !isAbsent(cell)),
    ...columnsAs(roles, 'scores')
      .map((column) => [titles[column] ?? '', cells[column]!] as const)
      .filter(([, cell]) => !isAbsent(cell)),
  ];
  return seats.map(([name, cell]) => {
    if (name === '') bad(t('Line {line}: the total “{cell}” has no player’s name.', { line, cell }));
    const problem = nameFault(name);
    if (problem) bad(t('Line {line}, “{name}”: {problem}', { line, name: name.slice(0, 60), problem }));
    if (cell === '') bad(t('Line {line}: {name} has no total.', { line, name }));
    const score =
      totalOf(cell) ??
      bad(t('Line {line}: the total of {name}, “{cell}”, is not a whole number.', { line, name, cell }));
    if (Math.abs(score) > MAX_STATED_TOTAL)
      bad(
        t('Line {line}: the total of {name} is beyond {most, number}.', {
          line,
          name,
          most: MAX_STATED_TOTAL,
        }),
      );
    const won = YES.test(said('won')) ? true : NO.test(said('won')) ? false : undefined;
    return { line, name, score, guest: YES.test(said('guest')), won };
  });
}

/** Finds the rows with totals. A blank date or game is the one above it, as under a merged cell. */
export function scoredRows(
  rows: readonly Row[],
  layout: ResultsLayout,
  day: string,
  notes: Remark[],
  faults: Remark[],
): ScoredRow[] {
  const { heading, roles } = layout;
  const titles = rows[heading]?.cells ?? [];
  const [games, totals] = [
    columnsAs(roles, 'game'),
    [...columnsAs(roles, 'total'), ...columnsAs(roles, 'scores')],
  ];
  const sums = totals.map(() => 0);
  const entries: ScoredRow[] = [];
  const spellings = new Map<string, Set<string>>();
  let [date, time, game] = [day, '', games.map(() => '')];
  for (const [index, row] of rows.entries()) {
    const { line, cells } = row;
    const at = (role: 'date' | 'time' | 'won' | 'player'): string => cells[roles.indexOf(role)] ?? '';
    const note = (text: string): number => notes.push({ line, text });
    const values = totals.map((column) => totalOf(cells[column]!) ?? 0);
    const dateless = roles.includes('date') && at('date') === '';
    const isSum =
      dateless &&
      at('player') === '' &&
      entries.length > 1 &&
      values.every((value, nth) => value === sums[nth]);
    const lone =
      filled(row).length === 1 &&
      values.every((value) => value === 0) &&
      (at('player') === '' || roles[0] === 'player');
    if (index === heading) continue;
    if (index < heading || repeatsHeading(row, rows[heading]) || (lone && whenOf(at('date')) === null))
      note(
        t('Line {line}, “{cell}”, is left out as a title or a note.', {
          line,
          cell: filled(row)[0]!.slice(0, 60),
        }),
      );
    else if (isSum || isTotalRow(row) || headingOf(at('player')) === 'total')
      note(t('Line {line} is left out as a total.', { line }));
    else
      attempt(faults, line, () => {
        if (at('date') !== '' || at('time') !== '') [date, time] = [at('date') || date, at('time')];
        game = games.map((column, nth) => cells[column] || game[nth]!);
        values.forEach((value, nth) => (sums[nth]! += value));
        const scores = scoresIn(row, titles, layout);
        if (scores.length === 0)
          return void note(t('Line {line} is left out, as it has no totals.', { line }));
        if (date === '') bad(t('Line {line} has no date.', { line }));
        const cell = time === '' || date.includes(':') ? date : `${date} ${time}`;
        const when =
          whenOf(cell) ??
          bad(t('Line {line}: “{cell}” is not a date with a day, a month and a year.', { line, cell }));
        if (dateless && shapeOf(roles) === 'game')
          note(t('Line {line} has no date, and takes {date} from above.', { line, date }));
        for (const { name } of scores) {
          const seen = spellings.get(nameKey(name)) ?? new Set([name]);
          if (!seen.has(name))
            note(t('Line {line}: “{name}” is taken to be “{other}”.', { line, name, other: [...seen][0]! }));
          spellings.set(nameKey(name), seen.add(name));
        }
        entries.push({
          line,
          cell,
          when,
          game,
          winner: scores[0]!.won === undefined ? at('won') : '',
          scores,
        });
      });
  }
  return entries;
}
