import { networkInterfaces } from 'node:os';
import { expect, test } from '@jest/globals';
import { renderUnicodeCompact } from 'uqr';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { describeNeeding } from '../support/needs.js';
import { ServerProcess, TestServer } from '../support/server.js';
import { press } from '../support/shell.js';
import { PHONE, signedInAs } from '../support/table.js';

const own = Object.values(networkInterfaces())
  .flatMap((addresses = []) => addresses)
  .filter(({ family, internal }) => family === 'IPv4' && !internal)
  .map(({ address }) => address);

test('without --lan, start-up says how to let others in, and no address is given away', async () => {
  const server = await ServerProcess.start();
  try {
    expect(await new Api(server).request('{ lanUrl }')).toEqual({ lanUrl: null });
    expect(server.output).toContain('To let in phones on your Wi-Fi: rollbook serve --lan');
  } finally {
    await server.stop();
  }
});

test('--lan with a host that nobody else can reach is refused', async () => {
  await expect(TestServer.start({ env: { ROLLBOOK_LAN: 'on', ROLLBOOK_HOST: 'localhost' } })).rejects.toThrow(
    'Nobody else can reach localhost',
  );
});

describeNeeding(own[0], 'This machine is on no network.')('--lan', () =>
  describeInChromium('in a browser', () => {
    const visit = useBrowser();

    test("prints the network's address, and links made on the server's own machine carry it", async () => {
      const server = await ServerProcess.start({ env: { ROLLBOOK_LAN: 'on' } });
      try {
        const ada = await Api.signUp(server, 'Ada');
        const { lanUrl } = await ada.request('{ lanUrl }');
        expect(own).toContain(new URL(lanUrl).hostname);
        for (const line of [lanUrl, ...renderUnicodeCompact(lanUrl, { border: 2 }).split('\n')])
          expect(server.output).toContain(line);

        const { id } = await ada.create({ seats: [LOCAL, OPEN] });
        const { page } = await visit(`${server.url}/games/${id}`, signedInAs(ada));
        await page.getByAltText(`QR code for ${lanUrl}/games/${id}`).waitFor();
        const link = await page.getByLabel('Invite link').inputValue();
        const { page: phone } = await visit(link, PHONE);
        await phone.getByRole('button', { name: 'Join the game' }).waitFor();

        const club = await ada.call('createClub', { name: 'Fridays' });
        await page.goto(`${server.url}/clubs/${club.id}`);
        await press(page, 'Share');
        await page.getByAltText(`QR code for ${lanUrl}/clubs/${club.id}`).waitFor();
      } finally {
        await server.stop();
      }
    });
  }),
);
