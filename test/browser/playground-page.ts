import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildPlayground } from '../../docs/playground/build.js';
import { launchChromium, serveFolder } from './support.js';

/** Builds and serves the playground for one test file. A test fails if a page throws or asks for anything missing. */
export function usePlayground() {
  let folder: string;
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveFolder>>;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'starmoves-playground-'));
    // Below the root, as on the site, so that an absolute path would fail.
    await buildPlayground(join(folder, 'playground'));
    [server, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    await rm(folder, { recursive: true, force: true });
  });

  return async (game: string, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('response', (response) => response.ok() || faults.push(response.url()));
    const page = await context.newPage();
    await page.goto(`${server.url}playground/`);
    await page.getByLabel('Game', { exact: true }).selectOption(game);
    return page;
  };
}

export const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
export const logOf = (page: Page) => page.getByRole('log').innerText();
export const noticeOf = (page: Page) => page.getByRole('status').innerText();
export const questionOf = (page: Page) => page.locator('#question').innerText();
export const slider = (page: Page, name: string) => page.getByRole('slider', { name, exact: true });
export const trackOf = async (page: Page, name: string) =>
  Number(await slider(page, name).getAttribute('aria-valuenow'));
export const showSheet = (page: Page, name: string) => page.locator('.tabs button', { hasText: name }).click();
export const makeMove = (page: Page, name: string) => page.locator('.move').getByText(name, { exact: true }).click();
export const pick = (page: Page, text: string) => page.locator('.option', { hasText: text }).click();

export const stored = (page: Page, game: string) =>
  page.evaluate((key) => localStorage.getItem(key) ?? '', `starmoves:${game}`);

export async function newGame(page: Page, seed: string, opening?: string) {
  await press(page, 'New');
  if (opening) await page.getByLabel('Begin with').selectOption({ label: opening });
  await page.getByLabel('Seed').fill(seed);
  await press(page, 'Begin');
  await press(page, 'Dismiss');
}

export async function typeDice(page: Page, faces: number[]) {
  for (const [index, face] of faces.entries()) await page.getByLabel(`Die ${index + 1},`).fill(String(face));
  await press(page, 'Use');
}

/** Answers every question from the keyboard: the suggested answer, or else the first options. */
export async function finishMove(page: Page) {
  for (let asked = 0; await page.locator('.prompt').count(); asked++) {
    expect(asked, 'questions in one move').toBeLessThan(80);
    await page.keyboard.press('Enter');
    if (!(await page.locator('.notice.bad').count())) continue;
    expect(await noticeOf(page)).toMatch(/^Pick /);
    await page.locator('.prompt [type=checkbox]:enabled:not(:checked)').first().check();
  }
}

export async function pastePack(page: Page, text: string) {
  if (!(await page.getByRole('dialog').count())) await press(page, 'Packs');
  await page.getByLabel('A pack, as YAML or JSON').fill(text);
  await press(page, 'Check and play');
}

export async function downloaded(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return readFile(await download.path(), 'utf8');
}

export async function loadText(page: Page, text: string, name = 'evening.json') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Load')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  await page.getByRole('status').getByText(name).waitFor();
}
