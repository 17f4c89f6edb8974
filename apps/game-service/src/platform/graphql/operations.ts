import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { QueryBus } from '@nestjs/cqrs';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import {
  getOperationAST,
  getVariableValues,
  GraphQLError,
  OperationTypeNode,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import type { Logger } from 'pino';
import { overLimit } from '../errors.js';
import { CostMeter } from '../limits/cost-meter.js';
import { costOf, declaredCost, type Variables } from '../limits/cost.js';
import { figure, LIMITS } from '../limits/limits.js';
import { Rates } from '../limits/rates.js';
import { Pacer, Scheduler } from '../limits/scheduler.js';
import { fieldsIn, fragmentsOf } from '../limits/shape.js';
import type { LogLine } from '../monitoring/log-line.js';
import { Metrics } from '../monitoring/metrics.js';
import { LOGGER } from '../tokens.js';
import { Authentication } from './authentication.js';
import { tooLong } from './body-size.js';
import type { ApiContext } from './context.js';
import { boundedDocument, documentCache } from './documents.js';
import { formatError, withCode } from './format-error.js';
import { SharedResults } from './shared-results.js';

interface OperationRequest {
  readonly operationName?: string | null | undefined;
  readonly variables?: Variables | null | undefined;
}

const NEW_DOCUMENT_COST = 2000;
const COST_OF_A_CHARACTER = 5;

/** What both transports do with an operation, in this order: `begin`, `screen`, `admit` and `finish`. */
@Injectable()
export class Operations implements OnApplicationBootstrap {
  schema!: GraphQLSchema;
  private readonly validDocuments = documentCache();

  constructor(
    private readonly modules: ModuleRef,
    private readonly queries: QueryBus,
    private readonly rates: Rates,
    private readonly scheduler: Scheduler,
    private readonly metrics: Metrics,
    private readonly shared: SharedResults,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    // Not injected, because the module that builds the schema is set up with this class.
    this.schema = this.modules.get(GraphQLSchemaHost, { strict: false }).schema;
  }

  begin(log: LogLine, address: string, authorization: unknown): ApiContext {
    const auth = new Authentication(authorization, this.queries);
    const meter = new CostMeter(address, auth, this.rates);
    return { address, auth, meter, pacer: new Pacer(address, this.scheduler), log };
  }

  /**
   * Runs before validation. A document costs extra until it is known to be valid, so that invalid ones are not free.
   */
  async screen(
    { address, auth, meter }: ApiContext,
    query: string,
  ): Promise<{ document: DocumentNode; known: boolean }> {
    const document = this.validDocuments.get(query);
    if (document) return { document, known: true };
    const cost = Math.max(NEW_DOCUMENT_COST, COST_OF_A_CHARACTER * query.length);
    await meter.pay(cost).catch(async (refusal: unknown) => {
      // A move or a sign-up must work even when the address has no cost left, so charge its own rate instead.
      if (cost > LIMITS.costFromReserve || !/^[ \t]*mutation\b/m.test(query)) throw refusal;
      const player = await auth.ifValid();
      await (player ? this.rates.spend('moves', player.id, 1) : this.rates.spend('signUps', address, 1));
    });
    return { document: boundedDocument(this.schema, query), known: false };
  }

  /** Runs after validation, and checks cost and rates. Resolves to the cost of each answer of a subscription. */
  async admit(context: ApiContext, document: DocumentNode, request: OperationRequest): Promise<number> {
    const { auth, meter, pacer, log } = context;
    this.validDocuments.set(document.loc!.source.body, document);
    const operation = getOperationAST(document, request.operationName || undefined);
    if (!operation) {
      const message = request.operationName
        ? 'The document has no operation of this name.'
        : 'The document has several operations: give operationName.';
      throw new GraphQLError(message, { extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } });
    }
    const mutates = operation.operation === OperationTypeNode.MUTATION;
    if (mutates) this.scheduler.prioritiseMove();
    else await pacer.nextSlot('begin');
    const variables = request.variables ?? {};
    const fragments = fragmentsOf(document);
    const fields = fieldsIn(operation.selectionSet, fragments);
    log.fields = [...new Set(fields)].join(' ');
    if (context.isUpload && !(mutates && this.takesUpload(fields))) throw tooLong();
    const cost = costOf(this.schema, operation, fragments, variables);
    if (cost.total > LIMITS.cost)
      throw overLimit(
        'cost',
        'units of cost in an operation',
        `This one costs ${figure(cost.total)}. Ask for smaller pages, or for audit, analysis, record and replay one game at a time.`,
      );
    const definitions = operation.variableDefinitions ?? [];
    // An upload is parsed, checked here and checked again as it runs. Moves get a turn between those.
    if (context.isUpload) await pacer.nextSlot('bulk');
    const { errors, coerced } = getVariableValues(this.schema, definitions, variables, { maxErrors: 5 });
    if (context.isUpload) await pacer.nextSlot('bulk');
    if (coerced && !mutates) {
      const question = {
        schema: this.schema,
        document,
        operationName: operation.name?.value,
        variableValues: variables,
        contextValue: context,
      };
      context.shared = await this.shared.answer(question, coerced, cost.total);
      if (context.shared) return 0;
    }
    // Small mutations count only against their own rates, so that heavy reading cannot block a move or a sign-up.
    const isSmall = mutates && !errors && cost.total <= LIMITS.costOfMove * fields.length;
    if (!isSmall || !(this.needNoToken(fields) || (await auth.ifValid()))) await meter.pay(cost.total);
    if (errors) {
      // These messages quote the bad value in full, so charge for their length.
      await meter.owe(errors.map(({ message }) => message).join('').length);
      throw new AggregateError(errors.map((error) => withCode(error, 'BAD_USER_INPUT')));
    }
    if (mutates) await this.countMutations(context, fields);
    return cost.ofAnswer;
  }

  /** Logs and counts the operation, and gives its errors as the client gets them. Variables are never logged. */
  finish(context: ApiContext, errors: readonly unknown[] = []): GraphQLError[] {
    const formatted = this.format(context, errors);
    const code = formatted[0]?.extensions.code as string | undefined;
    const { address, auth, log } = context;
    const { requestId, via, gameId, began, fields } = log;
    this.metrics.operations.inc({ via, code: code ?? 'OK' });
    const ms = Math.round(performance.now() - began);
    this.logger.info({ requestId, via, address, playerId: auth.playerId, gameId, code, ms }, fields);
    return formatted;
  }

  /** For the errors of `screen`, `admit` and validation, which may come several at once. */
  refuse(context: ApiContext, error: unknown): GraphQLError[] {
    return this.finish(context, error instanceof AggregateError ? error.errors : [error]);
  }

  format({ log: { requestId, gameId } }: ApiContext, errors: readonly unknown[]): GraphQLError[] {
    const report = (err: unknown): string => {
      this.logger.error({ requestId, gameId, err }, 'A request failed');
      return requestId;
    };
    return errors.map((error) => formatError(error, report));
  }

  private takesUpload([name, ...others]: readonly string[]): boolean {
    const fields = this.schema.getMutationType()!.getFields();
    return others.every((other) => other === '__typename') && declaredCost(fields[name!]).large === true;
  }

  private needNoToken(mutations: readonly string[]): boolean {
    const fields = this.schema.getMutationType()!.getFields();
    return mutations.every((name) => declaredCost(fields[name]).perAddress);
  }

  /** All are counted before the first runs, so that an operation is refused whole. */
  private async countMutations({ address, auth }: ApiContext, names: readonly string[]): Promise<void> {
    const mutations = this.schema.getMutationType()!.getFields();
    for (const name of names) {
      const { rate = 'moves', perAddress } = declaredCost(mutations[name]);
      // Without a good token the mutation will fail by itself.
      const key = perAddress ? address : (await auth.ifValid())?.id;
      if (key !== undefined) await this.rates.countMutation(rate, key);
    }
  }
}
