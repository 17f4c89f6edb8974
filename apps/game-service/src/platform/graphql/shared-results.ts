import { Inject, Injectable } from '@nestjs/common';
import { LOG_PAGE, type EventStore, type Position } from '@rollbook/event-store';
import {
  execute,
  getArgumentValues,
  getOperationAST,
  OperationTypeNode,
  type ExecutionArgs,
  type ExecutionResult,
  type FieldNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Variables } from '../limits/cost.js';
import { COST_OF_SHARING } from '../limits/limits.js';
import { fragmentsOf } from '../limits/shape.js';
import { Repository } from '../store/repository.js';
import { EVENT_STORE } from '../tokens.js';
import type { ApiContext } from './context.js';
import { questionKey, sharedFields, type Sharing } from './sharing.js';
import { stringifyInSteps } from './stringify.js';

/** A valid query, with its variables as they were sent. */
type Question = ExecutionArgs & { readonly contextValue: ApiContext };

interface Entry {
  /** These grow while the result is made, so changes that come meanwhile are kept, and compared at the end. */
  readonly topics: Set<string>;
  changedMeanwhile?: Set<string>;
  /** Null if it is out of date, or failed, since an error may be its maker's own. */
  readonly result: Promise<ExecutionResult | null>;
}

/** Sized in characters of JSON. */
const KEPT = { max: 500, maxSize: 4_000_000, ttl: 30_000, ttlAutopurge: true };

/**
 * Makes a query's result once for all who ask the same thing. Each asker first has the log read to its end, so a
 * shared result holds every acknowledged change, from whichever node.
 */
@Injectable()
export class SharedResults {
  private sharing?: Sharing;
  private readonly entries = new LRUCache<string, Entry>(KEPT);
  private readonly texts = new WeakMap<object, string>();
  private seen: Position | null = null;
  private generation = 0;
  private lastLook: Promise<unknown> = Promise.resolve();
  private nextLook?: Promise<void>;

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly repository: Repository,
  ) {}

  use(sharing: Sharing): void {
    this.sharing = sharing;
  }

  /** The JSON of a result's `data`, if that is shared. */
  textOf(data: object | null | undefined): string | undefined {
    return data ? this.texts.get(data) : undefined;
  }

  /** Answers and charges a query: `cost` if it has to be made. Undefined, with no charge, if it must run by itself. */
  async answer(question: Question, variables: Variables, cost: number): Promise<ExecutionResult | undefined> {
    const { schema, document, operationName, contextValue } = question;
    const { operation, selectionSet, name } = getOperationAST(document, operationName)!;
    if (!this.sharing || operation !== OperationTypeNode.QUERY) return undefined;
    const roots = sharedFields(
      selectionSet,
      schema.getQueryType()!,
      fragmentsOf(document),
      this.sharing.fields,
    );
    if (!roots?.length) return undefined;
    try {
      await this.catchUp();
    } catch {
      // The query's own fields will report the store's trouble.
      return undefined;
    }
    const key = questionKey(document, name?.value, variables);
    const entry = this.entries.get(key);
    if (!entry) return this.make(key, question, cost, () => this.topicsOf(question, roots, variables));
    const result = await entry.result;
    if (!result) return undefined;
    const { request, charactersInAUnit } = COST_OF_SHARING;
    await contextValue.meter.pay(request + Math.ceil(this.textOf(result.data)!.length / charactersInAUnit));
    await contextValue.pacer.nextSlot('begin');
    return result;
  }

  private async make(
    key: string,
    question: Question,
    cost: number,
    lookUpTopics: () => Promise<string[]>,
  ): Promise<ExecutionResult> {
    const { auth, meter, pacer } = question.contextValue;
    let resolve!: (result: ExecutionResult | null) => void;
    const [topics, changedMeanwhile] = [new Set<string>(), new Set<string>()];
    const dependOn = (more: readonly string[]): void => more.forEach((topic) => topics.add(topic));
    const entry: Entry = { topics, changedMeanwhile, result: new Promise((given) => (resolve = given)) };
    this.entries.set(key, entry, { size: 1 });
    let shared: { result: ExecutionResult; size: number } | undefined;
    try {
      await meter.pay(cost);
      const known = await lookUpTopics().catch(() => undefined);
      dependOn(known ?? []);
      // As a visitor, so that nothing in it can depend on who asked first.
      const contextValue = { ...question.contextValue, auth: auth.withoutToken(), dependOn };
      const result = await execute({ ...question, contextValue });
      if (result.errors || !known) return result;
      const text = await stringifyInSteps(result.data, () => pacer.nextSlot('bulk'));
      if ([...changedMeanwhile].some((topic) => topics.has(topic))) return result;
      delete entry.changedMeanwhile;
      this.texts.set(result.data!, text);
      shared = { result, size: text.length };
      return result;
    } finally {
      resolve(shared?.result ?? null);
      if (this.entries.peek(key) === entry) {
        this.entries.delete(key);
        if (shared) this.entries.set(key, entry, { size: shared.size });
      }
    }
  }

  private async topicsOf({ schema }: Question, roots: FieldNode[], variables: Variables): Promise<string[]> {
    const fields = schema.getQueryType()!.getFields();
    const topics = roots.map((node) =>
      this.sharing!.dependsOn(node.name.value, getArgumentValues(fields[node.name.value]!, node, variables)),
    );
    return (await Promise.all(topics)).flat();
  }

  /** A look that is under way may have missed the caller's change, so callers share the one after it. */
  private catchUp(): Promise<void> {
    if (this.nextLook) return this.nextLook;
    this.nextLook = this.lastLook.then(() => {
      delete this.nextLook;
      return this.dropWhatChanged();
    });
    this.lastLook = this.nextLook.catch(() => {});
    return this.nextLook;
  }

  private async dropWhatChanged(): Promise<void> {
    const events = this.entries.size > 0 ? await this.store.readLog(this.seen, LOG_PAGE) : null;
    // The repository's generation moves with an erasure, an outage, and a log that went back.
    const { generation } = this.repository;
    if (!events || events.length === LOG_PAGE || generation !== this.generation) {
      this.seen = await this.store.endOfLog();
      this.generation = generation;
      return this.entries.clear();
    }
    this.seen = events.at(-1)?.position ?? this.seen;
    const changed = [...new Set(events.flatMap((event) => this.sharing!.changedBy(event)))];
    if (changed.length === 0) return;
    for (const [key, { topics, changedMeanwhile }] of [...this.entries]) {
      if (changed.some((topic) => topics.has(topic))) this.entries.delete(key);
      else if (changedMeanwhile) changed.forEach((topic) => changedMeanwhile.add(topic));
    }
  }
}
