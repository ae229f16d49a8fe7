import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';

/** The lines that `new Function` and the build put before the bundled code. */
const LINES_BEFORE = 3;

/** Turns the places in a logged stack into places in the source. The log must come from this very build. */
export function traced(stack: string, folder: string): string {
  const map = new SourceMap(JSON.parse(readFileSync(join(folder, 'heavy.js.map'), 'utf8')));
  return stack.replace(/<anonymous>:(\d+):(\d+)/g, (place, line: string, column: string) => {
    const found = map.findEntry(Number(line) - 1 - LINES_BEFORE, Number(column) - 1);
    return 'originalSource' in found
      ? `${found.originalSource.replace(/^(\.\.\/)+/, '')}:${found.originalLine + 1}`
      : place;
  });
}
