// Google closes a sidebar with no warning, so the backlog is kept in the browser too.
import type { Order } from './outlook';

export interface Queued {
  order: Order;
  label: string;
  /** The entry that was next in the journal when it was given. */
  nextEntry: number;
  /** An earlier sidebar left it, and may or may not have saved it. */
  isResumed?: true;
}

/** Each action has a key of its own, so that two windows on one spreadsheet cannot write over each other's. */
export class Mirror {
  /** False once the browser has refused its storage, as it may in a frame. */
  works = true;
  private readonly prefix: string;

  constructor(
    book: string,
    private readonly storage: () => Storage,
  ) {
    this.prefix = `ptu-party ${book} `;
  }

  private using<Value>(work: (storage: Storage) => Value): Value | undefined {
    try {
      return work(this.storage());
    } catch {
      this.works = false;
      return undefined;
    }
  }

  /** What earlier sidebars left unsaved, oldest first. */
  leftovers(): Queued[] {
    const kept = this.using((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => JSON.parse(storage.getItem(key) ?? '') as Queued & { at: number }),
    );
    return (kept ?? []).sort((a, b) => a.at - b.at);
  }

  keep(queued: Queued, place: number): void {
    // The place parts actions given in one millisecond.
    this.using((storage) =>
      storage.setItem(this.prefix + queued.order.id, JSON.stringify({ ...queued, at: Date.now() + place / 1000 })),
    );
  }

  forget(settled: readonly Queued[]): void {
    for (const { order } of settled) this.using((storage) => storage.removeItem(this.prefix + order.id));
  }
}
