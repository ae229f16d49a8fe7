import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The command is built into build/, one folder below the package. */
export function inPackage(...path: string[]): string {
  return join(import.meta.dirname, '..', ...path);
}

/** `npm run` moves to the project's root, and leaves word of where the user was. */
export function fromUser(path: string): string {
  const isOurScript = process.env.npm_command !== 'exec' && process.env.npm_package_json === inPackage('package.json');
  return resolve((isOurScript && process.env.INIT_CWD) || '.', path);
}

export function builtScript(): string {
  return readFileSync(inPackage('dist', 'Code.js'), 'utf8');
}
