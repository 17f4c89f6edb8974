import type { ReadReq, ReadResp } from '@eventstore/db-client/generated/streams_pb.js';
import { status, type ServerWritableStream } from '@grpc/grpc-js';
import type { Entry, Log } from './log.js';
import {
  caughtUpReply,
  checkpointReply,
  confirmationReply,
  eventReply,
  failure,
  nameOf,
  notFoundReply,
} from './wire.js';

export type ReadCall = ServerWritableStream<ReadReq, ReadResp>;

export const INVALID_POSITION = failure(status.INVALID_ARGUMENT, 'Invalid position');
const BACKWARDS = 1;
const SEARCH_WINDOW = 32;

/** Where in `$all` a request starts, or -1. */
function startOf(log: Log, all: ReadReq.Options.AllOptions) {
  const position = all.getPosition();
  if (position) return log.indexOf(position.getCommitPosition(), position.getPreparePosition());
  return all.hasEnd() ? log.all.length : 0;
}

/** The replies to a read from a node that has the first `known` events, or null for an invalid position. */
export function readReplies(log: Log, options: ReadReq.Options, known: number) {
  const backwards = Number(options.getReadDirection()) === BACKWARDS;
  const send = (entries: Entry[]) => entries.slice(0, Number(options.getCount())).map(eventReply);
  const stream = options.getStream();
  if (stream) {
    const horizon = log.all[known]?.position ?? Infinity;
    const entries = log.stream(nameOf(stream))?.filter(({ position }) => position < horizon);
    if (!entries?.length) return [notFoundReply(nameOf(stream))];
    const from = stream.hasEnd() ? entries.length : Number(stream.getRevision());
    const read = backwards ? entries.slice(0, from + 1).reverse() : entries.slice(from);
    return send(read.filter(({ revision }) => revision >= log.truncatedBefore(nameOf(stream))));
  }
  const from = startOf(log, options.getAll()!);
  if (from < 0) return null;
  return send(backwards ? log.all.slice(0, Math.min(from, known)).reverse() : log.all.slice(from, known));
}

function matcher(filter?: ReadReq.Options.FilterOptions) {
  const expression = filter?.getEventType() ?? filter?.getStreamIdentifier();
  return ({ type, stream }: Entry) => {
    if (!expression) return true;
    const text = filter!.hasEventType() ? type : stream;
    const regex = expression.getRegex();
    return regex
      ? new RegExp(regex).test(text)
      : expression.getPrefixList().some((start) => text.startsWith(start));
  };
}

/** Serves a subscription to `$all`. Returns what sends it the events it has yet to see, or null. */
export function subscribe(log: Log, call: ReadCall) {
  const options = call.request.getOptions()!;
  const start = startOf(log, options.getAll()!);
  if (start < 0) return null;
  let next = options.getAll()!.hasPosition() ? start + 1 : start;
  const matches = matcher(options.getFilter());
  const feed = () => {
    while (next < log.all.length) {
      const entry = log.all[next++]!;
      if (matches(entry)) call.write(eventReply(entry));
      if (options.hasFilter() && next % SEARCH_WINDOW === 0) call.write(checkpointReply(entry));
    }
  };
  call.write(confirmationReply());
  feed();
  if (options.hasFilter()) call.write(checkpointReply(log.all.at(-1)!));
  call.write(caughtUpReply());
  return feed;
}
