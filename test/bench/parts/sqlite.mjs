import { against, contest, CONTEST_COLUMNS, overEmpty } from '../contest.mjs';

export async function measure(options) {
  const rows = await contest('sqlite', ['http', 'ws', 'empty', 'bgio-memory', 'bgio-flatfile'], options);
  if (rows.length === 0) return null;
  return {
    title: '32 games on SQLite',
    columns: CONTEST_COLUMNS,
    rows,
    targets: [...overEmpty(rows, 2.5), ...against(rows, 'bgio-flatfile', 3)],
  };
}
