import { writeRecord, type GameRecord } from '@rollbook/record';
import type { Page } from 'playwright-core';

export const PHONE = { viewport: { width: 360, height: 740 } };

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const sentence = (page: Page) => page.locator('.sentence').textContent();
export const step = async (page: Page) => Number(await page.getByRole('slider').inputValue());
export const verdicts = async (page: Page) => {
  await region(page, 'Audit').waitFor();
  return page.locator('.audit .verdict').allTextContents();
};
export const findings = (page: Page) => page.getByRole('list', { name: 'Findings' }).getByRole('button');

/** The browser fetches the icon when it likes. */
export const asked = (requests: string[]) => requests.filter((url) => !url.endsWith('favicon.svg'));

/** The name also shows while the file is being opened. */
async function opened(page: Page, name: string) {
  await page.getByText(name).waitFor();
  await page.getByText(`Opening ${name}`).waitFor({ state: 'detached' });
}

export async function pick(page: Page, content: GameRecord | string, name = 'game.json') {
  const buffer = Buffer.from(typeof content === 'string' ? content : writeRecord(content));
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
  await opened(page, name);
}

export async function drop(page: Page, text: string, name = 'dropped.json') {
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}));
    transfer;
  }`);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await opened(page, name);
}
