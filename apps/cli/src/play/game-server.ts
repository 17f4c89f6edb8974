import { homedir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@rollbook/client';
import { WebSocket } from 'ws';
import { serverAddress } from '../records/find-record.js';
import { FileStorage } from './file-storage.js';

export const TOKEN = 'token';

/** Where the games are played: a server, and the private files that go with it. */
export interface GameServer {
  readonly url: string;
  /** The server is this process's own, and ends with it. */
  readonly embedded: boolean;
  /** The flag that takes another command to the same games, ready to paste into a shell. */
  readonly flag: string;
  readonly client: Client;
  readonly storage: FileStorage;
  close(): Promise<void>;
}

const quoted = (text: string): string =>
  /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function reach(url: string, folder: string): Pick<GameServer, 'url' | 'client' | 'storage'> {
  const storage = new FileStorage(folder);
  const token = (): string | null => storage.getItem(TOKEN)?.trim() ?? null;
  return { url, storage, client: new Client({ server: url, token, webSocket: WebSocket }) };
}

export function remoteServer(address: string): GameServer {
  const url = serverAddress(address);
  const config = process.env.XDG_CONFIG_HOME || process.env.APPDATA || join(homedir(), '.config');
  return {
    ...reach(url, join(config, 'rollbook', encodeURIComponent(url))),
    embedded: false,
    flag: `--server ${quoted(url)}`,
    close: () => Promise.resolve(),
  };
}

export async function embeddedServer(data: string | undefined): Promise<GameServer> {
  const { readSettings, startService } = await import('@rollbook/game-service');
  const logLevel = process.env.ROLLBOOK_LOG_LEVEL ? undefined : 'silent';
  const settings = readSettings({ data, logLevel, rateLimit: 'off', host: '127.0.0.1', port: '0' });
  const service = await startService(settings);
  try {
    return {
      ...reach(service.url, join(settings.data, 'terminal')),
      embedded: true,
      flag: `--data ${quoted(settings.data)}`,
      close: () => service.stop(),
    };
  } catch (error) {
    await service.stop();
    throw error;
  }
}
