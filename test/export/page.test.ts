import { expect, test } from 'vitest';
import { handWritten } from '../support/entries.ts';
import { createRepository } from '../support/repository.ts';
import { describeInBrowser, openPage, textsOf } from './browser.ts';
import { chain, entry, HEAD, idOf, SHOP } from './logs.ts';

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

describeInBrowser('the exported page in a browser', () => {
  test('only what is in force is active, and a dismissed candidate is nowhere', async () => {
    const finds = [entry(idOf(20), 'Open find'), entry(idOf(21), 'Dismissed find')];
    const dismissal = entry(idOf(22), 'Dismiss', { Change: `dismiss ${idOf(21)}` });
    const repository = createRepository().write('state/candidates.md', finds.join('') + dismissal);
    const page = await openPage(SHOP, { repository });
    await textsOf(page, '[role=tab]').toEqual(['Active 2', 'Candidates 2', 'Retired 3', 'Graph']);
    await textsOf(page, '.row-title').toEqual(['Cache the café menu', 'Use PostgreSQL']);
    await page.getByRole('tab', { name: 'Candidates' }).click();
    await textsOf(page, '.row-title').toEqual(['Shard by region', 'Open find']);
    await textsOf(page, '.notice').toEqual([expect.stringMatching(/^Not in force.*would replace Use PostgreSQL/)]);
  });

  test('search ignores case and accents, ranks titles first and points to other tabs', async () => {
    const page = await openPage(SHOP);
    for (const [query, titles] of [
      ['postgres', ['Use PostgreSQL', 'Cache the café menu']],
      ['MENU cafe', ['Cache the café menu']],
      ['"no joins"', ['Use PostgreSQL']],
      ['c++ (', []],
      ['soap', []],
    ]) {
      await page.getByRole('searchbox').fill(query);
      await textsOf(page, '.row-title').toEqual(titles);
    }
    await page.getByRole('link', { name: '1 in Retired' }).click();
    await textsOf(page, 'h2 mark').toEqual(['SOAP']);
  });

  test('filters by task, path, tag and status, and keeps them in its address', async () => {
    const page = await openPage(SHOP);
    for (const [label, value, title] of [
      ['Task', 't-1', 'Use PostgreSQL'],
      ['Path', 'src/orders', 'Use PostgreSQL'],
      ['Path', './migrations/001.sql', 'Use PostgreSQL'],
      ['Path', 'menu', 'Cache the café menu'],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(value);
      await textsOf(page, '.row-title').toEqual([title]);
      await page.getByRole('button', { name: 'Clear' }).click();
    }
    await page.getByLabel('Tag').selectOption('database');
    await textsOf(page, '.count').toEqual(['1', '0', '1']);
    await page.getByLabel('Status').selectOption('superseded');
    await page.waitForURL(/status=superseded/);
    await page.reload();
    await textsOf(page, '.row-title').toEqual(['Use MySQL']);
  });

  test("a decision's link shows its reason, rejections, history, commit and graph", async () => {
    const repository = createRepository();
    repository.git('remote', 'add', 'origin', 'git@gitlab.com:acme/shop.git');
    const page = await openPage(SHOP, { repository, hash: `#${idOf(4)}` });
    await textsOf(page, '.why-section strong').toEqual(['one']);
    await textsOf(page, '.rejected :is(strong, p)').toEqual(['MongoDB', 'no joins']);
    await textsOf(page, '.step > span').toEqual(['Recorded by platform team', 'Amended by codex']);
    await textsOf(page, 'del, ins').toEqual(['transactions', '**one** commit']);
    await textsOf(page, 'dd > span a').toEqual(['Use MySQL', 'Queue in Redis']);
    const commit = page.getByRole('link', { name: HEAD.slice(0, 10) });
    expect(await commit.getAttribute('href')).toBe(`https://gitlab.com/acme/shop/-/commit/${HEAD}`);
    expect([await page.locator('.edge').count(), await page.locator('.edge.pending').count()]).toEqual([3, 1]);
    await page.locator('.node', { hasText: 'Use MySQL' }).click();
    await textsOf(page, '.notice').toEqual(['Not in force. Superseded by Use PostgreSQL.']);
    await textsOf(page, '[role=tab][aria-selected=true]').toEqual(['Retired 3']);
    await page.goBack();
    await textsOf(page, 'h2').toEqual(['Use PostgreSQL']);
    await page.getByRole('tab', { name: 'Graph' }).click();
    await textsOf(page, '.overview .node').toHaveLength(4);
  });

  test('markup in a value stays text, even with the security policy off', async () => {
    const markup = '</script><!--<script><img src=x onerror=console.log(1)><b>';
    const links =
      '[a](javascript:console.log(1)) [b](file:///x) [c](//example.invalid) ![d](https://example.invalid/d.png)';
    const keys = ['Rejected', 'Evidence', 'Task', 'Head', 'Tag', 'Files', 'Commit', 'Quote', 'Alternative', 'Other'];
    const fields = Object.fromEntries(keys.map((key) => [key, markup]));
    const log = entry(idOf(1), markup, { ...fields, by: markup, Why: `${markup}\n\n${links}` });
    const page = await openPage(log, { bypassCSP: true });
    await textsOf(page, 'h2, .why-section p:first-child').toEqual([markup, markup]);
    expect(await page.locator('img, b, main script').count()).toBe(0);
    const addresses = await page.locator('a:not([href^="#"])').evaluateAll((all) => all.map(({ href }) => href));
    expect(addresses).toEqual(['https://example.invalid/d.png']);
  });

  test('Markdown leaves paths alone, and what a person typed around the fields is shown', async () => {
    const paths = 'src/__init__.py, __main__.py, *.sql, lib/*.js, src/**/a/**/b';
    const log = `${handWritten('Typed', { Why: `${paths} and **src/a.ts**`, Supersedes: 'nothing known' })}\n[1]: note\n`;
    const page = await openPage(log);
    await textsOf(page, '.why-section :is(p, strong, em)').toEqual([`${paths} and src/a.ts`, 'src/a.ts']);
    await textsOf(page, '.notes-section p, .facts p').toEqual(['[1]: note', 'nothing known']);
  });

  test('works by keyboard alone', async () => {
    const page = await openPage(SHOP);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('j');
    await textsOf(page, 'h2').toEqual(['Use PostgreSQL']);
    await press('/', 'u', 's', 'e', 'Enter', 'Enter', 'Escape', 'Home');
    expect(await page.getByRole('searchbox').inputValue()).toBe('use');
    await textsOf(page, '.list:focus [aria-selected=true] .row-title').toEqual(['Use PostgreSQL']);
    await press('/', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight');
    await textsOf(page, ':focus').toEqual(['Retired 1']);
    await textsOf(page, 'h2').toEqual(['Use MySQL']);
  });

  test("follows the system's theme until the reader switches it", async () => {
    const page = await openPage('', { colorScheme: 'dark' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await textsOf(page, '.empty p').toEqual(['No decisions yet']);
    expect(await background()).toBe('rgb(20, 21, 26)');
    await page.getByRole('button', { name: 'light and dark' }).click();
    expect(await background()).toBe('rgb(255, 255, 255)');
  });

  test('on a phone the list and the decision take turns, and nothing is wider than the screen', async () => {
    const long = 'x'.repeat(400);
    const page = await openPage(SHOP + entry(idOf(9), long, { Why: long, Tag: long, Files: long }), PHONE);
    expect(await page.locator('article').isVisible()).toBe(false);
    await page.locator('.row').first().tap();
    await page.locator('article').waitFor();
    const widths = await page.locator('html, .pane, .list').evaluateAll((all) => all.map((one) => one.scrollWidth));
    expect(widths).toEqual([360, 360, 360]);
    await page.getByRole('button', { name: 'Back to the list' }).tap();
    await page.getByRole('button', { name: 'Filters' }).tap();
    await page.getByLabel('Tag').selectOption('database');
    await textsOf(page, '.row-title:visible').toEqual(['Use PostgreSQL']);
  });

  test('a chain of 50,000 links opens anywhere, with little of it drawn', async () => {
    const page = await openPage(chain(50_001), { hash: `#${idOf(25_000)}` });
    await textsOf(page, '.notice').toEqual(['Not in force. Superseded by Step 25001. In force today: Step 50000.']);
    await textsOf(page, '.row[aria-selected=true] .row-title').toEqual(['Step 25000']);
    await textsOf(page, 'figcaption span').toEqual(['The nearest 25 of 50,001 linked decisions']);
    expect(await page.locator('*').count()).toBeLessThan(1000);
    await page.getByRole('button', { name: 'Show more' }).click();
    await textsOf(page, '.node').toHaveLength(100);
    await page.locator('.list').press('End');
    await textsOf(page, 'h2').toEqual(['Step 0']);
    await page.getByRole('searchbox').fill('"step 49999"');
    await textsOf(page, '.row-title').toEqual(['Step 49999']);
  });
});
