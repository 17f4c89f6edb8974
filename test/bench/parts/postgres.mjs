import { against, contest, CONTEST_COLUMNS } from '../contest.mjs';
import { postgresMissing } from '../postgres.mjs';

const title = '32 games on PostgreSQL';

export async function measure(options) {
  const skipped = postgresMissing();
  if (skipped) return { title, skipped };
  const rows = await contest('postgres', ['pg-http', 'pg-ws', 'bgio-postgres'], options);
  if (rows.length === 0) return null;
  return {
    title,
    columns: { ...CONTEST_COLUMNS, databaseMs: "The database's CPU ms" },
    rows,
    targets: against(rows, 'bgio-postgres', 6),
  };
}
