import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { afterAll, expect, test } from 'vitest';
import { serveFiles } from '../../playground/cli/serve';
import { builtCode } from '../support/book';
import { openPage } from '../support/playground';

const UNDER = '/some/where/';

execFileSync(process.execPath, ['scripts/site.mjs']);
const server = await serveFiles(
  (address) => (address.startsWith(UNDER) ? `site/${address.slice(UNDER.length)}` : undefined),
  0,
);
const { browser, page, errors } = await openPage();
const front = `http://127.0.0.1:${server.address().port}${UNDER}`;
const side = page.frameLocator('#sidebar iframe');
const click = (name) => side.getByRole('button', { name }).first().click();
page.on('response', (response) => response.ok() || errors.push(response.url()));
afterAll(() => browser.close().then(() => server.close()));

test('from a sub-path, the front page copies and downloads the built script, and is accessible', async () => {
  await page.goto(front);
  await page.getByRole('button', { name: 'Copy the script' }).click();
  await page.getByText('Copied.').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  const copies = [
    await page.evaluate(() => navigator.clipboard.readText()),
    readFileSync(await download.path(), 'utf8'),
  ];
  await page.addScriptTag({ content: axe.source });
  const faults = await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
  expect([copies.map((copy) => copy === builtCode), faults, errors]).toEqual([[true, true], [], []]);
});

test("the first steps lead from an empty workbook to an attack and a night's sleep", async () => {
  await page.getByRole('link', { name: 'Try it in your browser' }).click();
  await side.getByRole('tab', { name: 'Party' }).waitFor();
  await page.locator('#empty').click();
  await click('Use my own sheet');
  await side.getByText('Rename your tab').waitFor();
  await click('Add an example party');
  for (const name of ['Show me', 'Start the battle', 'Show me']) await click(name);
  await side.getByRole('checkbox', { name: 'Oddish' }).check();
  for (const name of [/^Attack$/, 'Show me', 'Apply', 'Show me', 'Apply']) await click(name);
  await side.getByText('All saved').waitFor();
  const actions = await page.evaluate(() => {
    const log = window.playground.grid.tabs().find(({ name }) => name === 'Log');
    return log.values({ row: 1, column: 2, rows: 5, columns: 1 }).flat();
  });
  expect([actions, await side.getByLabel('First steps').count(), errors]).toEqual([
    ['Example party', 'Start battle', 'Attack', 'End battle', 'Sleep'],
    0,
    [],
  ]);
});
