import type { Db } from './tables.js';

/** Notes that the service is up at `now`. A longer silence than `gapMs`, from all nodes, is kept as an outage. */
export async function beat(db: Db, now: string, gapMs: number): Promise<void> {
  await db.transaction().execute(async (tx) => {
    // An update that changes nothing locks the row on any database, and gives the beat before.
    const { at } = await tx
      .updateTable('heartbeat')
      .set((eb) => ({ at: eb.ref('at') }))
      .returning('at')
      .executeTakeFirstOrThrow();
    if (at >= now) return;
    await tx.updateTable('heartbeat').set({ at: now }).execute();
    if (Date.parse(now) - Date.parse(at) <= gapMs) return;
    // With no moment of service between them, two outages are one.
    const { numUpdatedRows } = await tx
      .updateTable('outages')
      .set({ ended_at: now })
      .where('ended_at', '=', at)
      .executeTakeFirst();
    if (numUpdatedRows === 0n)
      await tx.insertInto('outages').values({ began_at: at, ended_at: now }).execute();
  });
}

export async function lastBeat(db: Db): Promise<string> {
  return (await db.selectFrom('heartbeat').select('at').executeTakeFirstOrThrow()).at;
}

/** For each outage that ended after `since`, the milliseconds of it that came after `since`. */
export async function downtimeSince(db: Db, since: string): Promise<number[]> {
  const outages = await db.selectFrom('outages').selectAll().where('ended_at', '>', since).execute();
  return outages.map(
    ({ began_at, ended_at }) => Date.parse(ended_at) - Date.parse(began_at > since ? began_at : since),
  );
}
