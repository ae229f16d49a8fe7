import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SHARED_SOURCES = ['build.mjs', 'scripts/build', 'package.json'];

/** @type {(path: string) => string[]} */
const filesAt = (path) => {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path];
};

/** @type {(paths: string[]) => string} */
const fingerprint = (paths) => {
  const hash = createHash('sha1');
  for (const file of paths.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
};

/**
 * A replay running alongside never sees half a file.
 * @type {(path: string, contents: string | Uint8Array, mode?: number) => void}
 */
export const writeWhole = (path, contents, mode) => {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents, { mode });
  renameSync(`${path}.${process.pid}`, path);
};

/**
 * Outputs count too, since clasp may write over them.
 * @param {{ name: string, sources: string[], outputs: string[], build: () => Promise<void> }} target
 */
export async function unlessFresh({ name, sources, outputs, build }) {
  const stamp = `build/${name}.stamp`;
  const files = [...SHARED_SOURCES, ...sources, ...outputs];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(files)) return;
  await build();
  writeWhole(stamp, fingerprint(files));
}
