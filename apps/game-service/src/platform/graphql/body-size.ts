import { Transform, type Readable } from 'node:stream';
import { errorCodes, type FastifyRequest } from 'fastify';
import { overLimit, type DomainError } from '../errors.js';
import { LIMITS } from '../limits/limits.js';

/** Whether a request declares a body that only a `large` mutation may have. */
export const isUpload = ({ headers }: FastifyRequest): boolean =>
  Number(headers['content-length']) > LIMITS.requestBytes;

export const tooLong = (): DomainError => overLimit('requestBytes', 'bytes in a request');

/** A body that does not declare its length is no upload, and fails once it passes the usual limit. */
export function bounded({ headers }: FastifyRequest, body: Readable): Readable {
  if (headers['transfer-encoding'] === undefined) return body;
  let bytes = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _, done): void {
      bytes += chunk.length;
      done(bytes > LIMITS.requestBytes ? new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE() : null, chunk);
    },
  });
  // Not a pipeline, which would close the connection before the refusal was sent.
  return body.on('error', (error) => counter.destroy(error)).pipe(counter);
}
