import { StoreUnavailableError } from '@rollbook/event-store';
import { text } from '@rollbook/messages';
import { GraphQLError, isValueNode, Kind, TokenKind } from 'graphql';
import { DomainError } from '../errors.js';

const MAX_MESSAGE = 1000;

export function withCode({ message, nodes, source, positions }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { nodes, source, positions, extensions: { code } });
}

/** GraphQL quotes a bad value whole, and gives the reason after it. */
function abridged(message: string): string {
  if (message.length <= MAX_MESSAGE) return message;
  return `${message.slice(0, MAX_MESSAGE / 2)} … ${message.slice(-MAX_MESSAGE / 2)}`;
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

/** The argument or input field whose inline value failed validation; null for any other error. */
function fieldOfBadValue({ nodes }: GraphQLError): string | null {
  const node = nodes?.[0];
  if (node?.kind === Kind.OBJECT_FIELD) return node.name.value;
  if (!node || !isValueNode(node) || node.kind === Kind.VARIABLE) return null;
  // A node does not know its parent, so walk back to the name and colon that introduce the value.
  let depth = 0;
  for (let token = node.loc?.startToken.prev; token; token = token.prev) {
    if (token.kind === TokenKind.BRACE_R) depth += 1;
    if (token.kind === TokenKind.BRACE_L) depth -= 1;
    if (token.kind === TokenKind.COLON && depth === 0) return token.prev?.value ?? null;
  }
  return null;
}

/**
 * An error as the client gets it. Only what was written for clients is let through. Anything else is masked and
 * handed to `report`, which returns the id under which the log has it.
 */
export function formatError(error: unknown, report: (cause: unknown) => string): GraphQLError {
  const cause = rootCause(error);
  const { source, positions, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const as = (message: string, extensions: Record<string, unknown>): GraphQLError =>
    new GraphQLError(abridged(message), { source, positions, path, extensions });
  if (cause instanceof DomainError)
    return as(cause.message, {
      code: cause.code,
      ...cause.details,
      ...(cause.words && { words: cause.words }),
    });
  if (cause instanceof StoreUnavailableError)
    return as(`${cause.message} Try again shortly, with the same commandId.`, { code: 'UNAVAILABLE' });
  if (error instanceof GraphQLError && cause instanceof GraphQLError) {
    // Apollo uses `http` to set the status. It is not for the client.
    const { http, ...extensions } = error.extensions;
    const field = extensions.code === 'GRAPHQL_VALIDATION_FAILED' && fieldOfBadValue(error);
    if (field) return as(`${field}: ${error.message}`, { code: 'BAD_USER_INPUT', field });
    if (extensions.code) return as(error.message, extensions);
    // Valid GraphQL can pass null to a required argument, through a variable that has a default.
    if (/^Argument "\w+" /.test(cause.message)) return as(cause.message, { code: 'BAD_USER_INPUT' });
  }
  return as(text('Something went wrong on the server. Its log has the details.'), {
    code: 'INTERNAL_SERVER_ERROR',
    requestId: report(cause),
  });
}
