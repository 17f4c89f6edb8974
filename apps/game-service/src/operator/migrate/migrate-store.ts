import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  openEventStoreDb,
  openPostgres,
  openSqlite,
  SqlEventStore,
  type Database,
  type OpenedStore,
} from '@rollbook/event-store';
import { opening, StartupError } from '../../platform/offline.js';
import { copyLog, type Migration, type MigrationStage } from './copy-log.js';
import type { Place } from './place.js';

const nothingIn = ({ name }: Place): Error => new StartupError(`There is no Rollbook data in ${name}.`);

async function openDatabase(place: Place, create: boolean): Promise<Database> {
  if (place.setting === 'databaseUrl') return openPostgres(place.address);
  const file = join(place.address, 'rollbook.db');
  if (!create && !existsSync(file)) throw nothingIn(place);
  mkdirSync(place.address, { recursive: true, mode: 0o700 });
  return openSqlite(file);
}

/** The log alone, with no read models. Without `create`, a mistyped place is left as it was. */
async function openLog(place: Place, create: boolean): Promise<OpenedStore> {
  if (place.setting === 'eventstoreUrl') return openEventStoreDb(place.address);
  const database = await openDatabase(place, create);
  const close = (): Promise<void> => database.db.destroy();
  try {
    const { introspection } = database.patientDb;
    if (!create && !(await introspection.getTables()).some(({ name }) => name === 'events'))
      throw nothingIn(place);
    return { store: await SqlEventStore.open(database), close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function migrateStore(
  from: Place,
  to: Place,
  report: (stage: MigrationStage, events: number) => void,
): Promise<Migration> {
  if (from.name === to.name) throw new StartupError(`The source and the target are both ${from.name}.`);
  const source = await opening(from.name, () => openLog(from, false));
  try {
    if ((await source.store.endOfLog()) === null) throw nothingIn(from);
    const target = await opening(to.name, () => openLog(to, true));
    return await copyLog(source.store, target.store, report).finally(() => target.close());
  } finally {
    await source.close();
  }
}
