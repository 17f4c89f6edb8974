import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { tempFolder } from '../support/server.js';
import { describeWithTerminal, Terminal } from '../support/terminal.js';

const suite = useServer();
const scratch = tempFolder();
afterEach(() => Terminal.closeAll());
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function atTheGoal(name: string) {
  const terminal = new Terminal(['play', '--server', suite.server.url], {
    XDG_CONFIG_HOME: join(scratch, name),
  });
  await terminal.answer(/Your choice\?/, 'sta');
  await terminal.answer(/→ Start Game[^]*your name\?/, 'Ada');
  await terminal.answer(/Which game\?/, '');
  await terminal.answer(/→ Farkle[^]*rules\?/, 'tav');
  await terminal.sees(/→ Tavern/);
  return terminal;
}

async function gameLeftBy(terminal: Terminal) {
  terminal.press('quit\r');
  const [, id] = await terminal.sees(/rollbook play ([0-9a-f]{32})/);
  return suite.visitor.game(id!);
}

describeWithTerminal('house rules on a terminal', () => {
  test('house rules, real dice, a piggyback and a hint', async () => {
    const terminal = await atTheGoal('table');
    await terminal.answer(/goal\?/, 'House Rules');
    await terminal.answer(/Piggyback +off[^]*which rule\?/, 'piggy');
    await terminal.answer(/Example: Ada\sbanks\s400[^]*Piggyback\?/, '');
    await terminal.answer(/Piggyback +on[^]*which rule\?/, 'exact');
    await terminal.answer(/Exact target\?/, 'yes');
    await terminal.answer(/which rule\?/, 'target');
    await terminal.answer(/Target\? \[4000\]/, '1,225');
    await terminal.answer(/which rule\?/, '');
    await terminal.answer(/Goal must be a multiple of 50 with “Exact target”[^]*which rule\?/, 'target');
    await terminal.answer(/Target\?/, '1200');
    await terminal.answer(/which rule\?/, 'done');
    await terminal.answer(/whom\?/, 'real');
    await terminal.answer(/How many play/, '');
    await terminal.answer(/Who plays next\?/, 'Ben');
    await terminal.answer(/Faces of the 6 dice/, '111234');
    await terminal.answer(/Keep which/, '111 b');
    await terminal.answer(/or p and the faces to piggyback on 1000 with 3 dice/, 'hint');
    await terminal.answer(
      /Hint \(an estimate\): Piggyback\.\n +Piggyback +\d+\.\d% to win[^]*Faces of/,
      'p 1 1 5',
    );
    await terminal.answer(/Ben piggybacks on 1000 points[^]*Keep which/, '115');
    await terminal.answer(/only 200 from the target[^]*Keep which/, '11');
    await terminal.sees(/exactly on the target[^]*Faces of/);
    expect(await gameLeftBy(terminal)).toMatchObject({
      dice: 'TABLE',
      houseRules: { piggyback: true, exactTarget: true, target: 1200 },
      position: { turn: { seat: 1, points: 1200, canBank: true } },
    });
  });

  test('with real dice, a turn can be one number', async () => {
    const terminal = await atTheGoal('stated');
    for (const [question, line] of [
      [/goal\?/, ''],
      [/whom\?/, 'real dice'],
      [/How many/, ''],
      [/next\?/, 'Ben'],
    ] as const)
      await terminal.answer(question, line);
    await terminal.answer(/Faces of/, '=475');
    await terminal.answer(/multiple of 50[^]*Faces of/, '= 1,050');
    await terminal.answer(/Ada banks 1050[^]*Faces of/, 'Bust');
    await terminal.sees(/Ben scores nothing[^]*Faces of/);
    expect((await gameLeftBy(terminal)).position.seats).toMatchObject([{ score: 1050 }, { score: 0 }]);
  });

  test("a rule set's link answers the question of the goal", async () => {
    const terminal = await atTheGoal('link');
    await terminal.answer(/goal\?/, 'http://rollbook.test/setup?preset=wimpout-official&rules=%7B%22bump');
    await terminal.answer(
      /link is whole[^]*goal\?/,
      ' http://rollbook.test/setup?preset=wimpout-official&rules={"bump":true} ',
    );
    await terminal.answer(/whom\?/, 'solo');
    await terminal.sees(/Roll 5 dice/);
    expect(await gameLeftBy(terminal)).toMatchObject({
      preset: 'wimpout-official',
      houseRules: { bump: true },
    });
  });
});
