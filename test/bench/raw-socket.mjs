import { once } from 'node:events';
import WebSocket from 'ws';

/** A graphql-ws connection with no client on it, for thousands of listeners in one process. */
export async function openSocket(url, headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  const [answer] = await Promise.race([once(socket, 'message'), once(socket, 'close')]);
  if (!String(answer).includes('connection_ack')) throw new Error(`A WebSocket was closed with ${answer}.`);
  return socket;
}

export function subscribe(socket, id, query, variables) {
  socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query, variables } }));
}
