import { expect, test } from '@jest/globals';
import { StoreUnavailableError } from '@rollbook/event-store';
import { GraphQLError } from 'graphql';
import { formatError } from './format-error.js';

test.each([[['game']], [undefined]])('an outage is UNAVAILABLE when its path is %p', (path) => {
  const error = new GraphQLError('Down.', { path, originalError: new StoreUnavailableError('Down.') });
  expect(formatError(error, () => 'id').extensions).toEqual({ code: 'UNAVAILABLE' });
});

test('a fault is masked, even one that brings a code of its own, and goes to the log', () => {
  const fault = Object.assign(new Error('select secret from events'), { extensions: { code: 'SQL' } });
  const logged: unknown[] = [];
  const shown = formatError(
    new GraphQLError(fault.message, { path: ['game'], originalError: fault }),
    (cause) => {
      logged.push(cause);
      return 'request-1';
    },
  );
  expect(shown.toJSON()).toEqual({
    message: 'Something went wrong on the server. Its log has the details.',
    path: ['game'],
    extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: 'request-1' },
  });
  expect(logged).toEqual([fault]);
});
