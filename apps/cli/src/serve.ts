import { readSettings, startService, type Flags, type Settings } from '@rollbook/game-service';
import { qrLines } from './terminal/qr-code.js';

function whereIsTheData({ data, databaseUrl, eventstoreUrl }: Settings): string {
  const tables = databaseUrl ? 'PostgreSQL' : data;
  if (!eventstoreUrl) return tables;
  return `EventStoreDB, with read models in ${tables}`;
}

function howOthersComeIn({ host }: Settings, [url, ...others]: readonly string[]): string[] {
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start -- --lan' : 'rollbook serve --lan';
  if (url === undefined)
    return host === '127.0.0.1'
      ? [`Only this machine can reach it. To let in phones on your Wi-Fi: ${command}`]
      : [];
  return [
    `Anyone on this network can open ${url}, or scan this:`,
    ...qrLines(url),
    ...others.map((other) => `If phones cannot, try ${other}, and give its address as --host.`),
  ];
}

export async function serve(flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  const service = await startService(settings);
  // Not `once`: npm passes a Ctrl-C on, so the signal comes twice.
  const stopping = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(
    [
      `Rollbook is at ${service.url}`,
      `  API:  ${service.url}/graphql (try it at ${service.url}/graphiql)`,
      `  Data: ${whereIsTheData(settings)}`,
      ...howOthersComeIn(settings, service.lanUrls),
    ].join('\n'),
  );
  await stopping;
  await service.stop();
  // A connection to a store that has gone silent would keep the process alive.
  process.exit(0);
}
