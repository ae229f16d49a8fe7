import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { builtCode, HEADER, NAP } from '../support/book';

const folder = mkdtempSync(join(tmpdir(), 'ptu-command-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const command = (...args) => spawnSync(process.execPath, ['build/cli.mjs', ...args], { encoding: 'utf8' });
const nap = (csv) => command('replay', file('party.csv', csv), JSON.stringify(NAP));

test('replay prints one line of JSON for each scenario', () => {
  const steps = [NAP, { ...NAP, failAt: 1 }, { call: 'PTU_TICK', args: [50] }];
  const path = file('a.json', JSON.stringify({ sheets: { Party: [HEADER, ['A', 10, 160]] }, steps }));
  const lines = command('replay', path, path)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject(
    Array(2).fill([{ ok: true, minutes: 30, flushes: 3 }, { ok: false, dropped: true }, { value: 5 }]),
  );
});

test.each([
  ['plain', 'Name,HP,Max HP\nZoë,10,160\n'],
  ['a byte order mark, semicolons and CRLF', '\ufeffName;HP;Max HP\r\nZoë;10;160\r\n'],
  ['tabs under a title', 'Our party\t\t\n\t\t\nName\tHP\tMax HP\nZoë\t10\t160\n'],
  ['mixed line ends', 'Name,HP,Max HP\r\nA,1,"9"\nZoë,10,160\r\n'],
  ['quotes and spaces', '"Name","HP","Max HP"\n"Zoë"," 10 ","160"'],
])('a CSV with %s is printed afterwards, with the report on standard error', (_, csv) => {
  expect(nap(csv)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Zoë,20,160'),
    stderr: expect.stringContaining('Zoë 10 → 20 HP'),
  });
});

test.each([
  [() => nap('Name,HP\nA,1'), /no "Max HP" column/],
  [() => nap('Name,HP,Max HP\n"A,1,9'), /party.csv: Row 2/],
  [
    () => command('replay', file('bad.json', '{"steps":[{"sort":"Nope"}]}')),
    /bad.json: step 1: There is no sheet called "Nope"/,
  ],
  [() => nap(Buffer.from('Name,HP,Max HP\nZoë,1,9', 'latin1')), /CSV UTF-8/],
  [() => command('playground', '--port', 'x'), /--port/],
  [() => command('dance'), /no command "dance"/],
])('bad input fails with a message: case %#', (run, message) =>
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringMatching(message) }),
);

test('script prints the file to paste', () => expect(command('script').stdout === builtCode).toBe(true));
