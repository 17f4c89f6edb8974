import { setTimeout } from 'node:timers/promises';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import service from '@eventstore/db-client/generated/streams_grpc_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { credentials } from '@grpc/grpc-js';
import { expect, test } from '@jest/globals';
import { Relay } from '../support/relay.js';
import { EventStoreDouble } from './double.js';

const { AppendReq } = streams;

test.each([
  ['ends its call', 1],
  ['dies before the end', 0],
])('of an append whose writer %s, %d events are stored', async (_, stored) => {
  const double = await EventStoreDouble.start();
  const relay = await Relay.to(double.leader.port);
  const client = new service.StreamsClient(`127.0.0.1:${relay.port}`, credentials.createInsecure());
  const stream = new shared.StreamIdentifier().setStreamName(Buffer.from('a'));
  const event = new AppendReq.ProposedMessage().setId(new shared.UUID().setString(crypto.randomUUID()));
  event.getMetadataMap().set('type', 'Note').set('content-type', 'application/json');
  await new Promise((answered) => {
    const call = client.append(answered);
    call.write(
      new AppendReq().setOptions(
        new AppendReq.Options().setStreamIdentifier(stream).setNoStream(new shared.Empty()),
      ),
    );
    call.write(
      new AppendReq().setProposedMessage(event),
      () => void setTimeout(200).then(() => (stored ? call.end() : relay.drop())),
    );
  });
  await setTimeout(200);
  client.close();
  await Promise.all([relay.stop(), double.stop()]);
  expect(double.log.stream('a') ?? []).toHaveLength(stored);
});
