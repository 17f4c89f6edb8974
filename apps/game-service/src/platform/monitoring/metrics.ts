import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/**
 * What this node tells Prometheus. A dashboard that follows the user docs keeps working: change a documented metric
 * only where users gain, with an upgrade step in CHANGELOG.md.
 */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly operations = new Counter({
    name: 'rollbook_operations_total',
    help: 'GraphQL operations, by transport and by the code of their first error.',
    labelNames: ['via', 'code'],
    registers: this.registers,
  });

  readonly appendSeconds = new Histogram({
    name: 'rollbook_append_seconds',
    help: "From handing a game's events to the store until it has made them durable.",
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: this.registers,
  });

  readonly projectionLag = new Gauge({
    name: 'rollbook_projection_lag_seconds',
    help: 'The age of the oldest event that a projection has yet to apply.',
    labelNames: ['projection'],
    registers: this.registers,
  });

  readonly onDuty = new Gauge({
    name: 'rollbook_on_duty',
    help: '1 on the node that runs the projections, reactions and clocks.',
    registers: this.registers,
  });

  readonly subscribers = new Gauge({
    name: 'rollbook_subscribers',
    help: 'Running subscriptions.',
    registers: this.registers,
  });

  readonly connections = new Gauge({
    name: 'rollbook_connections',
    help: 'Open connections, HTTP and WebSocket.',
    registers: this.registers,
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  /** A feature's own counter. */
  counter<Label extends string>(name: string, help: string, ...labelNames: Label[]): Counter<Label> {
    return new Counter({ name, help, labelNames, registers: this.registers });
  }
}
