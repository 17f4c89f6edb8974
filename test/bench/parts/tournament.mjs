import { setTimeout } from 'node:timers/promises';
import { HttpLine, SocketLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { choose } from '../play.mjs';
import { POSITION, RollbookTable, startRollbook } from '../rollbook.mjs';

const SIGN_UP = 'mutation { signUp(name: "Program", program: true) { token player { id } } }';
const CREATE = 'mutation ($input: CreateTournamentInput!) { createTournament(input: $input) { id } }';
const JOIN = 'mutation ($id: ID!) { joinTournament(id: $id) { id } }';
const START = 'mutation ($id: ID!) { startTournament(id: $id) { id } }';
const STATUS = 'query ($id: ID!) { tournament(id: $id) { status round } }';
const RESULTS = 'query ($id: ID!) { tournament(id: $id) { pairings { gameId winner } } }';
const TURNS = `subscription { myTurns { id mySeats ${POSITION} } }`;

/** A program that plays every turn that comes to it. */
function seat(url, token, count) {
  const line = new SocketLine(url, token);
  const play = async ({ id, mySeats, position }) => {
    const table = Object.assign(new RollbookTable(line), { id, position });
    for (; mySeats.includes(table.position.turn?.seat); count.moves++)
      await table.move(choose(table.position.turn));
  };
  line.follow(TURNS, {}, (game) => void play(game)).catch(() => {});
  return line;
}

async function hold(node, programs, format, count) {
  const [organiser] = programs;
  const input = { name: 'Cup', preset: 'farkle-tavern', format, rated: true };
  const { id } = await organiser.ask(CREATE, { input });
  for (const program of programs) await program.ask(JOIN, { id });
  const [startedAt, before] = [performance.now(), count.moves];
  await organiser.ask(START, { id });
  let now;
  while ((now = await organiser.ask(STATUS, { id })).status !== 'FINISHED') await setTimeout(200);
  const seconds = (performance.now() - startedAt) / 1000;
  const { pairings } = await organiser.ask(RESULTS, { id });
  if (pairings.some(({ gameId, winner }) => gameId === null || winner === null))
    throw new Error('A pairing was not played to its end.');
  await node.settle();
  return { format, rounds: now.round, games: pairings.length, moves: count.moves - before, seconds };
}

export async function measure({ quick }) {
  const node = await startRollbook(scratchFolder());
  const door = new HttpLine(node.url);
  const count = { moves: 0 };
  const programs = [];
  while (programs.length < (quick ? 8 : 64))
    programs.push(seat(node.url, (await door.ask(SIGN_UP)).token, count));
  const rows = [];
  for (const format of ['KNOCKOUT', 'SWISS']) rows.push(await hold(node, programs, format, count));
  for (const line of [door, ...programs]) line.close();
  await node.stop();
  return {
    title: `Tournaments of ${programs.length} programs`,
    columns: { format: 'Format', rounds: 'Rounds', games: 'Games', moves: 'Moves', seconds: 'Seconds' },
    rows,
  };
}
