// Installs the package in an empty folder, from its tarball and from this repository's last commit, and runs each
// command there. Nothing contacts Google: clasp is replaced by a stand-in for the run of `deploy`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = resolve(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'ptu-package-'));

/** @type {(cwd: string, program: string, ...args: string[]) => string} */
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** @type {(folder: string) => string[]} */
const listing = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );

/** @type {(folder: string, command: string) => Promise<void>} */
const checkPlayground = async (folder, command) => {
  const server = spawn(command, ['playground', '--port', '0', '--no-open'], { cwd: folder });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
    for (const file of ['', 'page.js', 'page.css', 'Code.js']) assert.ok((await fetch(url + file)).ok, file);
  } finally {
    server.kill();
  }
};

/** @type {(name: string, source: string) => Promise<void>} */
const check = async (name, source) => {
  const folder = join(scratch, name);
  const modules = join(folder, 'node_modules');
  const command = join(modules, '.bin', 'ptu-party');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', source);
  const clasp = join(modules, '@google/clasp/build/src/index.js');
  assert.match(run(folder, 'node', clasp, '--version'), /^3\./);
  writeFileSync(clasp, 'console.log(process.argv.includes("--json") ? \'{"loggedIn":true}\' : process.argv[2]);');
  const before = listing(modules);

  const script = run(folder, command, 'script');
  assert.match(script, /@OnlyCurrentDoc/);
  writeFileSync(join(folder, 'party.csv'), 'Name,HP,Max HP\nPip,10,160\n');
  assert.match(run(folder, 'npx', 'ptu-party', 'replay', 'party.csv', '{"action":"rest","minutes":30}'), /Pip,20,160/);
  assert.match(run(folder, command, 'deploy'), /create-script\npush/);
  assert.equal(readFileSync(join(folder, 'ptu-party-deploy/dist/Code.js'), 'utf8'), script);
  await checkPlayground(folder, command);
  assert.deepEqual(listing(modules), before, 'Something was written inside node_modules.');
  console.log(`From the ${name}: script, replay, deploy and playground all run.`);
};

try {
  run(root, 'npm', 'pack', '--pack-destination', scratch);
  await check('tarball', join(scratch, readdirSync(scratch)[0] ?? ''));
  await check('repository', `git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
