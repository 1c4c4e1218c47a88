import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { createRepository, LOG } from '../support/repository.ts';

const QUIET = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((name) => `--disable-${name}`);

const executablePath =
  process.env.CHROMIUM ||
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'chromium.exe'].map((name) => join(folder, name)))
    .find(existsSync);

let browser: Browser;

/** A suite that needs Chromium. Without one it is skipped, and says so. */
export function describeInBrowser(name, suite) {
  if (!executablePath) process.stderr.write(`skipped "${name}": no chromium on PATH, and CHROMIUM is not set\n`);
  describe.skipIf(!executablePath)(name, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: [...QUIET, '--no-first-run'] });
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/** Exports a log and opens the page from disk. The test fails if the page logs an error or asks for anything more. */
export async function openPage(log, { hash = '', repository = createRepository({ git: false }), ...options } = {}) {
  expect(repository.write(LOG, log).run('export', '--out', 'page.html').code).toBe(0);
  const address = pathToFileURL(repository.path('page.html')).href;
  const page = await browser.newPage({ offline: true, ...options });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => problems.push(message.text()));
  page.on('request', (request) => request.url().startsWith(address) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(address + hash);
  return page;
}

/** The texts of what a selector finds, for an assertion that waits for them. */
export function textsOf(page, selector) {
  return expect.poll(() => page.locator(selector).allTextContents(), { timeout: 20_000 });
}
