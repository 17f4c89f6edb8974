import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, BrowserType, Page } from 'playwright-core';
import { describeNeeding, findProgram } from './needs.js';

/** From environment.js. */
declare function loadPlaywright(): Promise<{ chromium: BrowserType }>;

// The headless shell is the same engine without the browser's own windows, and takes a fifth less time.
const CHROMIUM =
  process.env.ROLLBOOK_TEST_CHROMIUM || findProgram('chromium-headless-shell') || findProgram('chromium');

export const describeInChromium = describeNeeding(
  CHROMIUM,
  'Chromium was not found. Put chromium on PATH, or set ROLLBOOK_TEST_CHROMIUM to its full path.',
);

/**
 * Chromium draws its address bar's pop-ups as pages, and keeps a spare renderer: three more processes for
 * each visitor. This list replaces Playwright's, so the rest are its own that matter here.
 */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** A name for loopback that the browser does not trust, as with a server on a home network. */
export const HOME_HOST = 'rollbook.test';

export interface Visit {
  page: Page;
  /** The address of every request and WebSocket so far. */
  requests: string[];
}

/**
 * Call inside a suite. Gives a function that opens an address as a first-time visitor. A test fails if
 * one of its pages throws, breaks its content security policy, or asks for anything from another origin. The service
 * worker runs only if the options allow it, since it stores the whole app and hides requests from a test's routes.
 */
export function useBrowser() {
  let browser: Browser;
  let faults: string[] = [];

  beforeAll(async () => {
    const { chromium } = await loadPlaywright();
    browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: [
        '--disable-gpu',
        '--disable-quic',
        `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`,
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ],
    });
  });
  afterEach(async () => {
    const seen = [...faults];
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function visit(url: string, options: BrowserContextOptions = {}): Promise<Visit> {
    const context = await browser.newContext({ serviceWorkers: 'block', ...options });
    const requests: string[] = [];
    const note = (address: string) => {
      if (/^(data|blob):/.test(address)) return;
      requests.push(address);
      if (new URL(address).host !== new URL(url).host) faults.push(`Another origin: ${address}`);
    };
    context.on('request', (request) => note(request.url()));
    context.on('page', (tab) => {
      tab.on('websocket', (socket) => note(socket.url()));
      tab.on('pageerror', (error) => faults.push(`Uncaught: ${error.stack ?? error.message}`));
      tab.on('console', (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
    });
    const page = await context.newPage();
    await page.goto(url);
    return { page, requests };
  };
}

/** Another tab of the same browser, which shares its storage. It opens the same page, unless given a path. */
export async function secondTab(page: Page, path = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(path, page.url()).href);
  return tab;
}

/** Fails on any serious or critical violation that axe finds in the page as it stands. */
export async function expectAccessible(page: Page, rules?: string[]) {
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axe.source);
  const options = { resultTypes: ['violations'], runOnly: rules };
  // Only the violations are brought back: the passes are many, and slow to copy.
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(options)}).then((found) => found.violations)`,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`)),
  ).toEqual([]);
}

/** The page fits its window, also with letters spaced wider than any font that a device may have. */
export async function expectNoSidewaysScroll(page: Page) {
  const widths = await page.evaluate(`{
    const wide = new CSSStyleSheet();
    wide.replaceSync('* { letter-spacing: 0.12em }');
    [[wide], []].map((sheets) => {
      document.adoptedStyleSheets = sheets;
      return document.documentElement.scrollWidth;
    });
  }`);
  const { width } = page.viewportSize()!;
  expect([page.url(), widths]).toEqual([page.url(), [width, width]]);
}

/** No sideways scroll, and accessible in the light and in the dark, where only the colours differ. */
export async function expectFitAndAccessible(page: Page) {
  await expectNoSidewaysScroll(page);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expectAccessible(page, ['color-contrast', 'link-in-text-block']);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(page);
}
