import { setTimeout } from 'node:timers/promises';
import { Api, ApiError } from '../support/api.js';
import { NO_RATE_LIMITS, TestServer } from '../support/server.js';
import { rulesInput } from './actions/sheets.js';
import { checkClub, clubQuery } from './checks/club.js';
import { Pages } from './checks/pages.js';
import { checkChallenges, checkRights, checkScorers } from './checks/people.js';
import { Rebuilds } from './checks/rebuilds.js';
import { checkCup, cupQuery } from './checks/tournament.js';
import type { Pad, Person } from './pad/pad.js';
import type { Choices, Delivery, Request } from './step.js';

const PEOPLE = ['Ann', 'Ben', 'Cy', 'Di', 'Eve', 'Flo'];
const PHONES = ['Phone 1', 'Phone 2'];
const MEMBERS = ['Ann', 'Ben', 'Cy', 'Di', 'Jo', 'Kit'];

type Answer = { accepted: true; value: any } | { accepted: false; why: string }; // eslint-disable-line @typescript-eslint/no-explicit-any

async function eventually(patienceMs: number, check: () => Promise<void>) {
  const deadline = Date.now() + patienceMs;
  for (let wait = 5; ; wait = Math.min(2 * wait, 100)) {
    const last = Date.now() > deadline;
    try {
      return await check();
    } catch (error) {
      if (last) throw error;
      await setTimeout(wait);
    }
  }
}

/** A server of its own, with a club, and the people who use it. */
export class Evening {
  readonly visitor: Api;
  private readonly clients = new Map<Person, Api>();
  private readonly repeatable: (() => Promise<Answer>)[] = [];
  private readonly pages: Pages;
  private rebuilds!: Rebuilds;

  constructor(
    readonly server: TestServer,
    private readonly pad: Pad,
    private readonly patienceMs: number,
  ) {
    this.visitor = new Api(server);
    this.pages = new Pages(this.visitor);
  }

  static async begin(pad: Pad, patienceMs: number) {
    // A whole evening passes in seconds.
    const evening = new Evening(await TestServer.start({ env: NO_RATE_LIMITS }), pad, patienceMs);
    await evening.foundClub();
    evening.rebuilds = await Rebuilds.of(evening.server);
    return evening;
  }

  async end() {
    await this.pages.close();
    await this.rebuilds.close();
    await this.server.stop();
  }

  clientOf(person: Person) {
    return this.clients.get(person)!;
  }

  /** Steps are a minute apart, so that a time says in which step something happened. */
  async beginStep() {
    await this.server.passTime(60_000);
    this.pad.times.push((await this.visitor.request('{ serverTime }')).serverTime);
  }

  async send(request: Request, delivery: Delivery) {
    const commandId = `step-${this.pad.step}`;
    const ask = () => this.ask(request.by, request.mutation, commandId);
    const answers = await Promise.all(delivery === 'double tap' ? [ask(), ask()] : [ask()]);
    if (delivery === 'answer lost') answers.push(await ask());
    const [accepted] = answers.filter((answer) => answer.accepted);
    const [refused] = answers.filter((answer) => !answer.accepted);
    if (request.refusal) {
      if (accepted) throw new Error(`It was accepted, and should be refused: ${request.refusal}.`);
      return this.pad.note(request.refusal);
    }
    if (refused && !(accepted && request.once))
      throw new Error(`${accepted ? 'Its repeat' : 'It'} was refused: ${refused.why}`);
    if (new Set(answers.flatMap((answer) => (answer.accepted ? JSON.stringify(answer.value) : []))).size > 1)
      throw new Error(`Its repeat had another answer: ${JSON.stringify(answers)}`);
    if (request.andStart) await this.clientOf(request.by).call('startGame', { gameId: accepted!.value.id });
    if (request.mutation.includes('$commandId')) this.repeatable.push(ask);
    request.write(accepted!.value);
    this.pad.note(delivery);
  }

  /** Whatever its answer, it must change nothing. */
  async sendAgain(choose: Choices) {
    await choose.of(this.repeatable.slice(-10))?.();
  }

  async restart() {
    await this.pages.close();
    await this.server.restart();
  }

  /** Holds the server against the pad, once its reactions have caught up. */
  async hold() {
    const { pad, visitor, pages } = this;
    await eventually(this.patienceMs, async () => {
      for (const cup of pad.cups) checkCup(pad, cup, await pages.read(cup.id, cupQuery(cup)));
      checkClub(pad, await pages.read(pad.clubId, clubQuery(pad)));
      await checkChallenges(pad, visitor);
      await checkRights(pad, this);
      await checkScorers(pad, this);
      await pages.check(pad);
    });
    await eventually(this.patienceMs, () => this.rebuilds.check());
  }

  private async ask(by: Person, mutation: string, commandId: string): Promise<Answer> {
    try {
      const document = `mutation { answer: ${mutation.replace('$commandId', `"${commandId}"`)} }`;
      const { answer } = await this.clientOf(by).request(document);
      return answer.refusal
        ? { accepted: false, why: answer.refusal.message }
        : { accepted: true, value: answer };
    } catch (error) {
      // A fault of the server or of the document is no refusal.
      if (!(error instanceof ApiError) || /INTERNAL|GRAPHQL|UNAVAILABLE/.test(error.code)) throw error;
      return { accepted: false, why: error.message };
    }
  }

  /** Ann founds it. Ben is a second organiser, Cy has claimed a name, and the rest have not. */
  private async foundClub() {
    const { pad } = this;
    for (const name of [...PEOPLE, ...PHONES]) {
      const client = await Api.signUp(this.server, name);
      const person = { id: client.id, name };
      (PHONES.includes(name) ? pad.phones : pad.people).push(person);
      this.clients.set(person, client);
    }
    const ann = this.clientOf(pad.people[0]!);
    const { id: clubId } = await ann.call('createClub', { name: 'Fridays' });
    const { members } = await ann.call(
      'addMembers',
      { clubId, names: MEMBERS },
      'members { id name claimCode }',
    );
    Object.assign(pad, { clubId, members, organisers: pad.people.slice(0, 2) });
    for (const index of [1, 2]) {
      const [member, person] = [pad.members[index]!, pad.people[index]!];
      await this.clientOf(person).call('claimMember', { clubId, code: member.claimCode });
      Object.assign(member, { claimedBy: person, claimCode: '' });
    }
    await ann.call('addOrganiser', { clubId, playerId: pad.people[1]!.id });
    await ann.request(`mutation { setClubRules(clubId: "${clubId}", ${rulesInput(pad.rules)}) { id } }`);
  }
}
