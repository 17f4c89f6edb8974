import type { ExecutionResult } from 'graphql';
import type { CostMeter } from '../limits/cost-meter.js';
import type { Pacer } from '../limits/scheduler.js';
import type { LogLine } from '../monitoring/log-line.js';
import type { Authentication } from './authentication.js';

/** One operation's GraphQL context. A resolver takes the part that it needs, as in `@Context('meter')`. */
export interface ApiContext {
  /** The network address that limits are counted against. */
  readonly address: string;
  readonly auth: Authentication;
  readonly meter: CostMeter;
  readonly pacer: Pacer;
  readonly log: LogLine;
  /** The request is longer than any but a `large` mutation's may be. */
  readonly isUpload?: boolean;
  /** Set while a shared result is made. A resolver that lists things names the streams that they come from. */
  readonly dependOn?: (streams: readonly string[]) => void;
  /** Set once it is admitted, if it is a query that `SharedResults` has answered. */
  shared?: ExecutionResult | undefined;
}
