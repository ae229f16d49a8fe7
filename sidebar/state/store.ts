// Shows each action at once, and saves the backlog in order, one call at a time.
import type { Report } from '../../src/actions/pipeline/report';
import { NO_DEX } from '../../src/actions/roster/foes';
import { type Answer, type Call, PARTLY_TAKEN_BACK, type Reply, type Snapshot } from '../../src/addon/protocol';
import { dexOf } from '../../src/notation/dex/dex';
import type { Selection, Summary, Watch } from '../../src/notation/records';
import type { Dex } from '../../src/rules/dex';
import { someOf } from '../../src/rules/wording';
import type { Mirror, Queued } from './mirror';
import { foresee, type ImportRequest, type Memory, type Order, type Outlook } from './outlook';
import { explainFailure, type Server } from './server';

/** The last order, and what came of it. */
export interface LastAction extends Report {
  ok: boolean;
  order: Order;
  forceable?: boolean;
}

export interface Failure {
  label: string;
  message: string;
  forceable: boolean;
  /** The call broke off, so the action may or may not be in the sheet. */
  uncertain: boolean;
}

/** Only the server can know of these. With nothing waiting behind, one is an answer and no failure. */
const UNDO_REFUSALS = ['edited-since', 'stale-entry'];
const BROKEN_OFF = ['google-error', 'bug'];
const OVERTAKEN =
  'An earlier sidebar closed before it heard that this was saved, and more has happened since. Retry saves whatever is not yet in the sheet.';

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

export class Store {
  outlook: Outlook | undefined;
  backlog: Queued[] = [];
  /** Polls in a row that found nothing new. */
  quietPolls = 0;
  readonly summaries = new Map<number, Summary>();
  selection: Selection = {};
  report: LastAction | undefined;
  failure: Failure | undefined;
  /** Why the last look at the sheet failed. */
  offline: string | undefined;
  /** Stay until dismissed. */
  banners: string[] = [];
  dex: Dex | undefined;
  onChange = (): void => {};
  private fetchingDex: Promise<void> | undefined;
  private snapshot: Snapshot | undefined;
  private readonly memory: Memory = new Map();
  private readonly errands: (() => Promise<void>)[] = [];
  private calling = false;
  private watch: Watch | undefined;
  private polls = 0;

  constructor(
    private readonly server: Server,
    readonly mirror: Mirror,
  ) {}

  /** Returns whether it went ahead. */
  act(wanted: Order): boolean {
    if (!this.outlook) return false;
    const stack = wanted.action === 'undo' || wanted.action === 'redo' ? this.outlook[wanted.action] : undefined;
    const order = { id: newId(), ...(stack && { entry: stack.at(-1)?.entry }), ...wanted };
    const forecast = foresee(this.outlook, order, this.memory);
    this.report = { ...forecast, order };
    if (!forecast.ok && forecast.code === NO_DEX) {
      void this.fetchDex().then(() => (this.dex ? this.act(order) : this.update({ report: undefined })));
      this.onChange();
      return true;
    }
    // The players' files may have brought data tabs along.
    if (order.action === 'importTabs') this.dex = undefined;
    if (forecast.ok) {
      const queued = { order, label: forecast.label, nextEntry: this.outlook.nextEntry };
      this.mirror.keep(queued, this.backlog.push(queued));
      this.outlook = forecast.outlook;
      this.quietPolls = 0;
    }
    this.changed();
    return forecast.ok;
  }

  /** Does nothing while a call is out. */
  poll(): void {
    if (!this.calling && !this.failure?.uncertain)
      this.runErrand(() => this.look({ watch: this.watch, turn: this.polls++ }));
  }

  wake(readsAll: boolean): void {
    this.quietPolls = 0;
    if (readsAll) this.watch = undefined;
  }

  /** As the sidebar closes. The ids make it safe to send again what is already on its way. */
  sendAll(): void {
    if (this.backlog.length > 1 && !this.failure)
      void this.server('ptuSidebar', { requests: this.backlog.map(({ order }) => order) });
  }

  /** Only the server knows the rows' stamps. */
  identify(id: string, same: boolean): void {
    this.runErrand(() => this.look({ requests: [{ action: 'identify', targets: [id], same }] }));
  }

  goTo(cell: string): void {
    this.runErrand(() => this.look({ goTo: cell }));
  }

  runMenuItem(name: 'ptuSetUp' | 'ptuAddExample' | 'ptuAddHomebrew'): Promise<void> {
    return this.ask(name).then(
      () => this.runErrand(() => this.look({})),
      (error) => this.update({ banners: [...this.banners, explainFailure(error)] }),
    );
  }

  fetchDex(): Promise<void> {
    this.fetchingDex ??= (this.ask('ptuSidebar', { wantsDex: true }) as Promise<Reply>)
      .catch((error): Partial<Reply> => ({ trouble: explainFailure(error) }))
      .then(({ dex, trouble }) => {
        this.dex = dex ? dexOf(dex) : this.dex;
        this.offline = trouble;
        this.fetchingDex = undefined;
        this.refold();
        this.onChange();
      });
    return this.fetchingDex;
  }

  /** Only the server can read the players' tabs. */
  previewImport(request: ImportRequest): Promise<Answer> {
    return this.ask('ptuPreview', request) as Promise<Answer>;
  }

  /** The ids stay the same, so nothing can apply twice. */
  retry(force = false): void {
    const [first] = this.backlog;
    if (first && force) first.order = { ...first.order, force };
    this.update({ failure: undefined });
  }

  discard(howMany: number): void {
    this.settle(howMany);
    this.refold();
    this.update({ failure: undefined, report: undefined });
    this.poll();
  }

  update(fields: Partial<Pick<Store, 'report' | 'failure' | 'banners'>>): void {
    Object.assign(this, fields);
    this.changed();
  }

  private settle(howMany: number): Queued[] {
    const settled = this.backlog.splice(0, howMany);
    this.mirror.forget(settled);
    return settled;
  }

  /** Takes up what an earlier sidebar left unsaved. If the story has moved on since, the GM is asked first. */
  private resume({ nextEntry }: Snapshot): void {
    this.backlog = this.mirror.leftovers().map((queued) => ({ ...queued, isResumed: true }));
    const last = this.backlog.at(-1);
    if (last && nextEntry > last.nextEntry + 1)
      this.failure = {
        label: someOf(
          this.backlog.map(({ label }) => label),
          3,
        ),
        message: OVERTAKEN,
        forceable: false,
        uncertain: false,
      };
  }

  private ask(...call: Parameters<Server>): Promise<unknown> {
    return new Promise((resolve, reject) => this.runErrand(() => this.server(...call).then(resolve, reject)));
  }

  private runErrand(errand: () => Promise<void>): void {
    this.errands.push(errand);
    this.pump();
  }

  private changed(): void {
    this.onChange();
    this.pump();
  }

  private pump(): void {
    if (this.calling) return;
    const next = this.backlog.length && !this.failure ? (): Promise<void> => this.save() : this.errands.shift();
    if (!next) return;
    this.calling = true;
    void next().finally(() => {
      this.calling = false;
      this.pump();
    });
  }

  private refold(): void {
    if (!this.snapshot) return;
    this.outlook = { ...this.snapshot, campaign: { ...this.snapshot.campaign, openDex: () => this.dex }, unsaved: [] };
    // What was taken up from an earlier sidebar may be in the snapshot already.
    for (const { order } of this.backlog.filter(({ isResumed }) => !isResumed)) {
      const forecast = foresee(this.outlook, order, this.memory);
      if (forecast.ok) this.outlook = forecast.outlook;
    }
  }

  private take({ snapshot, summaries, notices }: Reply): void {
    if (snapshot && !this.snapshot) this.resume(snapshot);
    for (const summary of summaries) this.summaries.set(summary.entry, summary);
    // That one tells how the sheet stands, and comes again for as long as it holds.
    const lasting = this.banners.filter((banner) => !snapshot || banner !== PARTLY_TAKEN_BACK);
    this.banners = [...new Set([...lasting, ...notices])];
    this.snapshot = snapshot ?? this.snapshot;
    this.offline = undefined;
    if (snapshot) this.refold();
  }

  private async look(call: Call): Promise<void> {
    try {
      const reply = (await this.server('ptuSidebar', { ...call, hash: this.snapshot?.hash })) as Reply;
      const moved = reply.selection && JSON.stringify(reply.selection) !== JSON.stringify(this.selection);
      this.watch = reply.watch ?? (reply.snapshot ? undefined : this.watch);
      this.quietPolls = reply.watch ? 0 : this.quietPolls + 1;
      if (this.failure?.uncertain || !(reply.snapshot || reply.trouble || moved || this.offline)) return;
      if (moved) this.selection = reply.selection ?? {};
      this.take({
        ...reply,
        notices: [...reply.notices, ...reply.answers.flatMap(({ ok, message }) => (ok ? [] : message))],
      });
      this.offline = reply.trouble;
    } catch (error) {
      this.offline = explainFailure(error);
    }
    this.onChange();
  }

  private async save(): Promise<void> {
    const fail = (message: string, forceable: boolean, uncertain: boolean): void => {
      this.failure = { label: this.backlog[0]?.label ?? '', message, forceable, uncertain };
      this.report = undefined;
    };
    try {
      const reply = (await this.server('ptuSidebar', { requests: this.backlog.map(({ order }) => order) })) as Reply;
      for (const answer of reply.answers) {
        const [saved] = this.settle(answer.ok ? 1 : 0);
        const [first, ...behind] = this.backlog;
        if (!answer.ok && first && !behind.length && UNDO_REFUSALS.includes(answer.code)) {
          this.report = { ...answer, order: first.order };
          this.settle(1);
        } else if (!answer.ok) fail(answer.message, answer.forceable, BROKEN_OFF.includes(answer.code));
        else if (saved && saved.order.id === this.report?.order.id) this.report = { ...answer, order: saved.order };
      }
      if (reply.trouble) fail(reply.trouble, false, true);
      this.watch = undefined;
      this.take(reply);
    } catch (error) {
      fail(explainFailure(error), false, true);
    }
    this.onChange();
  }
}
