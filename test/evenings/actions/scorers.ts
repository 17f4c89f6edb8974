import { expect } from '@jest/globals';
import { Card, cardOf, clubTablesInPlay, scoresAt } from '../pad/card.js';
import type { Cup } from '../pad/cup.js';
import type { Pad, Person } from '../pad/pad.js';
import type { Action, Choices } from '../step.js';
import { title } from './tournaments.js';
import { asOrganiser } from './who.js';

type Place = { cup: Cup; number: number };

const at = (pad: Pad, { cup, number }: Place) => `table ${number} of ${title(pad, cup)}`;

function newCard(pad: Pad, { cup, number }: Place, code: string) {
  expect(pad.cards.map((card) => card.code)).not.toContain(code);
  const old = cardOf(pad, cup, number);
  if (old) old.replaced = true;
  pad.cards.push(new Card(pad, cup, number, code));
  return pad.cards.at(-1)!;
}

/** Mostly a table's own scorer, and now and then any phone. */
function phoneAtTable(pad: Pad, choose: Choices) {
  const all = clubTablesInPlay(pad).flatMap((table) => pad.phones.map((by) => ({ by, table })));
  return choose.of(choose.oneIn(5) ? all : all.filter(({ by, table }) => scoresAt(pad, by, table)));
}

const unlessScorer = (pad: Pad, by: Person, table: Place) =>
  !scoresAt(pad, by, table) && "not this table's scorer";

export const SCORER_ACTIONS: Record<string, Action> = {
  'an organiser reads a card': {
    weight: 10,
    plan(pad, choose) {
      const table = choose.of(clubTablesInPlay(pad));
      const by = choose.of(pad.organisers.filter(({ gone }) => !gone))!;
      return (
        table && {
          says: `${by.name} reads the card of ${at(pad, table)}`,
          async happen(evening) {
            const { scorerCode } = await evening.clientOf(by).game(table.sheet!.id, 'scorerCode');
            const known = cardOf(pad, table.cup, table.number);
            const card = known?.works ? known : newCard(pad, table, scorerCode);
            expect(scorerCode).toBe(card.code);
            card.seenBy.add(by);
          },
        }
      );
    },
  },

  keepScore: {
    weight: 14,
    covers: ['a code that no longer works'],
    plan(pad, choose) {
      const card = choose.of(pad.cards.filter(({ tableInPlay }) => tableInPlay));
      const by = choose.of(pad.phones)!;
      return (
        card && {
          by,
          refusal: !card.works && 'a code that no longer works',
          says: `scans a card of ${at(pad, card)}`,
          mutation: `keepScore(code: "${card.code}") { id }`,
          write({ id }) {
            expect(id).toBe(card.tableInPlay!.sheet!.id);
            card.scorers.add(by);
          },
        }
      );
    },
  },

  replaceScorerCode: {
    weight: 3,
    plan(pad, choose) {
      const card = choose.of(pad.cards.filter(({ works, tableInPlay }) => works && tableInPlay));
      const sender = asOrganiser(pad, choose);
      return (
        card && {
          ...sender,
          says: `replaces the code of ${at(pad, card)}`,
          mutation: `replaceScorerCode(code: "${card.code}")`,
          write: (code) => newCard(pad, card, code).seenBy.add(sender.by),
        }
      );
    },
  },

  'scoreTurn by a scorer': {
    weight: 20,
    covers: ["not this table's scorer"],
    plan(pad, choose) {
      const found = phoneAtTable(pad, choose);
      if (!found) return;
      const [{ by, table }, sheet] = [found, found.table.sheet!];
      const points = choose.of([0, 500, sheet.rules.target])!;
      return {
        by,
        refusal: unlessScorer(pad, by, table),
        says: `scores ${points} at ${at(pad, table)}`,
        mutation: `scoreTurn(input: { gameId: "${sheet.id}", points: ${points}, commandId: $commandId }) { refusal { message } }`,
        write() {
          sheet.score(points);
          if (sheet.over) cardOf(pad, table.cup, table.number)!.ended = { id: sheet.id, day: pad.day };
        },
      };
    },
  },

  'reopenGame by a scorer': {
    weight: 8,
    plan(pad, choose) {
      const card = choose.of(pad.cards.filter(({ works, ended }) => works && ended?.day === pad.day));
      const table = card?.cup.tables.find(({ sheet }) => sheet?.id === card.ended!.id);
      if (!card || !table || card.cup.dependentsOf(table).some(({ sheet }) => sheet?.play.turns.length))
        return;
      return {
        by: choose.of([...card.scorers])!,
        says: `reopens round ${table.round} at ${at(pad, card)}`,
        mutation: `reopenGame(gameId: "${table.sheet!.id}", commandId: $commandId) { id }`,
        write: ({ id }) => card.cup.reopen(table, id),
      };
    },
  },

  "a scorer tries an organiser's move": {
    weight: 3,
    plan(pad, choose) {
      const found = phoneAtTable(pad, choose);
      const move = choose.of(['endGame', 'resign'])!;
      return (
        found && {
          by: found.by,
          refusal: "a scorer tries an organiser's move",
          says: `tries ${move} at ${at(pad, found.table)}`,
          mutation: `${move}(input: { gameId: "${found.table.sheet!.id}", seat: 0 }) { refusal { message } }`,
          write() {},
        }
      );
    },
  },
};
