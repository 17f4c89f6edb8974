import type { Interest, LogEvent } from '@rollbook/event-store';
import { streams } from '@rollbook/read-models';
import { MultiMap } from '../multi-map.js';
import { LOG_NOTICES } from './log-notices.js';

export type Listener = (event: LogEvent) => void;

/** What a listener to every stream needs the node to read. */
interface Need {
  /** While this is false it needs nothing, and hears only what is read for others. */
  readonly isActive: () => boolean;
  /** The types of event that it can do without. */
  readonly except: readonly string[];
}

/** To name more streams in each query would cost more than reading them all. */
const MOST_STREAMS = 200;

/** Who on this node listens to what. Erasures are always heard, since caches must drop what they name. */
export class Listeners {
  private readonly byStream = new MultiMap<string, Listener>();
  private readonly ofAll = new Map<Listener, Need>();
  private latest: Interest | null = null;

  add(hear: Listener, stream: string): () => void {
    if (!this.byStream.get(stream)) this.latest = null;
    this.byStream.add(stream, hear);
    return () => {
      this.byStream.delete(stream, hear);
      if (!this.byStream.get(stream)) this.latest = null;
    };
  }

  addForAll(hear: Listener, need: Need): () => void {
    this.ofAll.set(hear, need);
    return () => void this.ofAll.delete(hear);
  }

  tell(event: LogEvent): void {
    this.byStream.get(event.stream)?.forEach((hear) => hear(event));
    for (const hear of this.ofAll.keys()) hear(event);
  }

  /** Null while the whole log is needed. */
  readonly interest = (): Interest | null => {
    const allBut = this.unneededTypes();
    if (allBut?.length === 0 || this.byStream.size > MOST_STREAMS) return null;
    if (this.latest && this.latest.allBut?.join() === allBut?.join()) return this.latest;
    const names = this.byStream.keys();
    const urgent = allBut !== null || names.some((name) => name !== LOG_NOTICES.name);
    return (this.latest = { streams: names, prefix: streams.erasure(''), allBut, urgent });
  };

  /** The types that every active listener to all streams can do without. Null if none is active. */
  private unneededTypes(): readonly string[] | null {
    let types: readonly string[] | null = null;
    for (const { isActive, except } of this.ofAll.values())
      if (isActive()) types = except.filter((type): boolean => types?.includes(type) ?? true);
    return types;
  }
}
