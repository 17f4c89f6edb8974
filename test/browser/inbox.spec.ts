import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { until } from '../faults/waiting.js';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { startPushService } from '../support/inbox.js';
import { TestServer } from '../support/server.js';
import { follow, holding, press } from '../support/shell.js';
import { PHONE, rollButton } from '../support/table.js';

describeInChromium('being told', () => {
  const visit = useBrowser();
  let server, service, ann;

  beforeAll(async () => {
    service = await startPushService();
    server = await TestServer.start({ env: { ROLLBOOK_PUSH_SERVICES: service.origin } });
    ann = await Api.signUp(server, '<b>Ann</b>');
  });
  afterAll(() => server?.stop().then(service.stop));

  test('a result shows on every device, and is read on all at once', async () => {
    const ben = await Api.signUp(server, 'Ben');
    const [phone, laptop] = [
      await visit(`${server.url}/scores`, { ...holding(ben), ...PHONE }),
      await visit(server.url, holding(ben)),
    ].map(({ page }) => page);
    const id = await ann.begin({ seats: [LOCAL, OPEN] }, [ben]);
    await laptop.getByText('has begun').waitFor();
    await ann.move('resign', id);
    await laptop.getByRole('link', { name: 'Inbox, 1 new' }).waitFor();
    await follow(phone, 'Inbox, 1 new');
    await phone.getByRole('link', { name: /You beat .<b>Ann<\/b>.*New/ }).waitFor();
    await expectFitAndAccessible(phone);
    await laptop.getByRole('link', { name: 'Inbox', exact: true }).waitFor();
  });

  test.each([
    ['en', 'Notify me on this device', /Ann.* challenges you to Farkle/],
    ['de', 'Auf diesem Gerät benachrichtigen', /Ann.* fordert dich zu Farkle/],
  ])('a player who asks for it is told with the page closed, in %s', async (locale, choice, words) => {
    const [cy, browser] = [await Api.signUp(server, 'Cy'), service.browser()];
    const { page } = await visit(`${server.url}/health/ready`, {
      ...holding(cy),
      serviceWorkers: 'allow',
      locale,
    });
    // A browser reaches only its maker's push service, so the stand-in's subscription takes that one's place.
    await page.addInitScript(({ endpoint, ...keys }) => {
      Object.defineProperty(Notification, 'permission', { value: 'granted' });
      Notification.requestPermission = async () => 'granted';
      PushManager.prototype.getSubscription = async () => null;
      PushManager.prototype.subscribe = async () => ({ endpoint, toJSON: () => ({ keys }) });
    }, browser.input);
    await page.goto(`${server.url}/inbox`);
    await page.getByLabel(choice).check();
    await page.waitForFunction(() => localStorage.getItem('rollbook.notify'));
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(
      () =>
        void (self.registration.showNotification = async (_, { body, data }) => (self.shown = [body, data])),
    );
    const tools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) => tools.on('ServiceWorker.workerRegistrationUpdated', resolve));
    await tools.send('ServiceWorker.enable');
    const [{ registrationId }] = (await registered).registrations;
    await page.goto(`${server.url}/health/ready`);

    const { id } = await ann.create({ seats: [LOCAL, { ...OPEN, playerId: cy.id }] });
    await until(() => browser.received.length > 0);
    await tools.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId,
      data: JSON.stringify(browser.received[0]),
    });
    await until(() => worker.evaluate('self.shown'));
    expect(await worker.evaluate('self.shown')).toEqual([expect.stringMatching(words), `/games/${id}`]);
  });

  test('the dice sound and shake until the one switch is pressed, and the winner is told so', async () => {
    const di = await Api.signUp(server, 'Di');
    const { page } = await visit(`${server.url}/health/ready`, { ...holding(di), ...PHONE });
    await page.addInitScript(`window.felt = [];
      const { start } = AudioScheduledSourceNode.prototype;
      OscillatorNode.prototype.start = function (at) { felt.push('tone'); start.call(this, at); };
      AudioBufferSourceNode.prototype.start = function (at) { felt.push('knock'); start.call(this, at); };
      navigator.vibrate = () => felt.push('shake');`);
    const felt = async () => [...new Set(await page.evaluate('felt.splice(0)'))];
    const roll = async () => {
      await page.goto(`${server.url}/games/${await di.begin()}`);
      await rollButton(page).click();
      await page
        .getByRole('group', { name: 'Throw' })
        .getByRole('img')
        .first()
        .waitFor({ state: 'attached' });
      await page.waitForTimeout(100);
      return (await felt()).filter((each) => each !== 'tone');
    };
    expect(await roll()).toEqual(['knock', 'shake']);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await roll()).toEqual(['knock']);
    await press(page, 'Mute');
    expect(await roll()).toEqual([]);

    const id = await di.begin({ seats: [LOCAL, OPEN] }, [ann]);
    await page.goto(`${server.url}/games/${id}`);
    await press(page, 'Mute');
    await ann.move('resign', id);
    await page.getByText('You win', { exact: true }).waitFor();
    await until(async () => (await felt()).includes('tone'));
  });
});
