import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deploy, realClasp } from '../../playground/cli/deploy';

const ID = '1AbCdEfGhIjKlMnOpQrStUvWxYz0123456789';
const files = Object.fromEntries(readdirSync('dist').map((name) => [name, readFileSync(join('dist', name), 'utf8')]));

/** A clasp with the real one's traps, and no Google behind it. */
function project(config, { loggedIn = true, failsAt } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ptu-deploy-'));
  const configPath = join(folder, '.clasp.json');
  const made = { folder, calls: [], pushed: undefined };
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(configPath, JSON.stringify(config));
  const clasp = (args) => {
    made.calls.push(args.join(' '));
    if (args[0] === failsAt) throw new Error('refused');
    if (args[0] === 'create-script') {
      if ('scriptId' in JSON.parse(readFileSync(configPath, 'utf8'))) throw new Error('Project file already exists.');
      writeFileSync(configPath, JSON.stringify({ scriptId: 'new', parentId: ID, rootDir: 'dist' }));
      mkdirSync(join(folder, 'dist'), { recursive: true });
      for (const name of ['appsscript.json', 'Code.gs']) writeFileSync(join(folder, 'dist', name), "Google's default");
    }
    if (args[0] === 'push')
      made.pushed = Object.fromEntries(
        readdirSync(join(folder, 'dist')).map((name) => [name, readFileSync(join(folder, 'dist', name), 'utf8')]),
      );
    return JSON.stringify({ loggedIn });
  };
  return Object.assign(made, { deploy: (url) => deploy({ folder, files, url }, clasp) });
}

test('a first deploy signs in, creates a spreadsheet, pushes our manifest by force, and opens it', () => {
  const made = project({ rootDir: 'dist', scriptId: '' }, { loggedIn: false });
  made.deploy();
  expect(made.calls.slice(1)).toEqual([
    'login',
    'create-script --type sheets --title PTU Party --rootDir dist',
    'push --force',
    'open-container',
  ]);
  expect(made.pushed).toEqual(files);
});

test('an address binds with no --type, and a second deploy only pushes', () => {
  const made = project({ rootDir: 'dist' });
  for (const _ of [1, 2]) made.deploy(`https://docs.google.com/spreadsheets/d/${ID}/edit?gid=0#gid=0`);
  expect(made.calls.filter((call) => /^(create|login|push)/.test(call))).toEqual([
    `create-script --parentId ${ID} --title PTU Party --rootDir dist`,
    'push --force',
    'push --force',
  ]);
});

test.each([
  [{}, 'my sheet', /not a spreadsheet's address/],
  [{ scriptId: 'old', parentId: 'other' }, ID, /bound to another/],
])('%j with %s is refused before any call', (config, url, message) => {
  const made = project(config);
  expect(() => made.deploy(url)).toThrow(message);
  expect(made.calls).toEqual([]);
});

test('nothing is pushed after a failed create', () => {
  const made = project({}, { failsAt: 'create-script' });
  expect(() => made.deploy()).toThrow('refused');
  expect(made.pushed).toBeUndefined();
});

test('the real clasp would send the script and the manifest, and nothing else', () => {
  const made = project({});
  made.deploy();
  // With no sign-in in its home folder, clasp has no way to reach Google.
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, made.folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const { filesToPush } = JSON.parse(realClasp(made.folder)(['show-file-status', '--json'], true));
  expect(filesToPush.sort()).toEqual([join('dist', 'Code.js'), join('dist', 'appsscript.json')]);
});
