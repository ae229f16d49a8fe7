import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { openPlayground } from './playground';

/** One playground for a file's tests, none of which may leave an error in the page. */
export function withPlayground() {
  const playground = {};
  beforeAll(async () => void Object.assign(playground, await openPlayground()));
  afterEach(() => expect(playground.errors.splice(0)).toEqual([]));
  afterAll(() => playground.close?.());
  return playground;
}
