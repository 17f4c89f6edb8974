import type { Interest, LogEvent } from '@rollbook/event-store';
import { streams } from '@rollbook/read-models';
import { LOG_NOTICES } from './log-notices.js';

export type Listener = (event: LogEvent) => void;

/** To name more streams in each query would cost more than reading them all. */
const MOST_STREAMS = 200;

/** Who on this node listens to what. Erasures are always heard, since caches must drop what they name. */
export class Listeners {
  private readonly byStream = new Map<string, Set<Listener>>();
  private readonly ofAll = new Map<Listener, () => boolean>();
  private named: Interest | null = null;

  add(hear: Listener, stream: string): () => void {
    const listeners = this.byStream.get(stream) ?? new Set();
    if (listeners.size === 0) this.named = null;
    this.byStream.set(stream, listeners.add(hear));
    return () => {
      if (!listeners.delete(hear) || listeners.size > 0) return;
      this.byStream.delete(stream);
      this.named = null;
    };
  }

  addForAll(hear: Listener, needsAll: () => boolean): () => void {
    this.ofAll.set(hear, needsAll);
    return () => void this.ofAll.delete(hear);
  }

  tell(event: LogEvent): void {
    this.byStream.get(event.stream)?.forEach((hear) => hear(event));
    for (const hear of this.ofAll.keys()) hear(event);
  }

  /** Null while the whole log is needed. */
  readonly interest = (): Interest | null => {
    if (this.byStream.size > MOST_STREAMS) return null;
    for (const needsAll of this.ofAll.values()) if (needsAll()) return null;
    const names = (): string[] => [...this.byStream.keys()];
    return (this.named ??= {
      streams: names(),
      prefix: streams.erasure(''),
      urgent: names().some((name) => name !== LOG_NOTICES.name),
    });
  };
}
