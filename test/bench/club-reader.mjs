// Reads a club's history or CSV as the web app does, and fails if it is refused or incomplete. It runs as a process of
// its own, at a low priority, since it stands for other machines.
import { setPriority } from 'node:os';
import { HttpLine } from './lines.mjs';

const { what, expected, url, id, memberId } = JSON.parse(process.argv[2]);
const HISTORY = `query ($id: ID!, $memberId: ID!) { club(id: $id) { history {
  bestTurn { member { name } value gameId } longestStreak { member { name } value gameId }
  headToHead(memberId: $memberId) { opponent { id name } games wins losses }
  times progress { member { id name } wins } } } }`;
const CSV = `query ($id: ID!, $table: ClubTable!, $after: String) {
  club(id: $id) { csvPage(table: $table, after: $after) { text next } } }`;

async function winsInHistory() {
  const { history } = await new HttpLine(url).ask(HISTORY, { id, memberId });
  return history.progress.reduce((sum, { wins }) => sum + wins.at(-1), 0);
}

async function rowsInCsv() {
  const line = new HttpLine(url);
  let [lines, after] = [0, null];
  do {
    const { csvPage } = await line.ask(CSV, { id, table: what, after });
    lines += csvPage.text.split('\r\n').length - 1;
    after = csvPage.next;
  } while (after !== null);
  return lines - 1;
}

setPriority(10);
const counts = await Promise.all(
  what === 'HISTORIES' ? Array.from({ length: 20 }, winsInHistory) : [rowsInCsv()],
);
if (counts.some((count) => count !== expected)) throw new Error(`${what}: ${counts}, and not ${expected}.`);
process.exit(0);
