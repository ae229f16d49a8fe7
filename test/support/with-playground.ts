import { afterEach, beforeAll, expect } from 'vitest';
import { openPlayground } from './playground';

/** Opening one takes as long as several tests, so a worker's files share it. The browser ends with the worker. */
let shared = null;

/** A playground with the example party, in which no test may leave an error. */
export function withPlayground() {
  const playground = {};
  beforeAll(async () => {
    await shared?.renew();
    shared ??= await openPlayground();
    Object.assign(playground, shared);
  });
  afterEach(() => expect(playground.errors.splice(0)).toEqual([]));
  return playground;
}
