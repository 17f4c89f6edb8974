import {
  diceSourceOf,
  foresee,
  isLastThrow,
  limitsOf,
  objectTo,
  turnOf,
  type GameInPlay,
  type Move,
} from '@rollbook/game';
import { english } from '@rollbook/messages';
import { diceWithIds, listFaces, SUN, type Face, type Keep } from '@rollbook/rules';
import { isSunDie } from '../terminal/dice-art.js';
import type { Parsed } from '../terminal/questions.js';
import { tidy } from '../terminal/text.js';

type Then = 'roll' | 'bank';

/** What a line asks for. More than one keep means that the player must say which. */
export interface Wish {
  readonly keeps: readonly Keep[];
  readonly then: Move | null;
}

/** 2 before 10, and the Sun last. */
const BY_FACE = new Intl.Collator('en', { numeric: true });
const FACE = /10|\d|sun|[s*☀☼]/g;
const SEPARATORS = /[\s,;.+&/、。\-[\]]|\ufe0f|\b(?:keep|k|and|then|the)\b/gu;

/** `1 5 5`, `1,5,5` and `155` alike. No die has both a 1 and a 10, so `10105` has one reading. */
function readFaces(text: string): Face[] | null {
  const spaced = text.replace(SEPARATORS, ' ');
  if (spaced.replace(FACE, '').trim() !== '') return null;
  return (spaced.match(FACE) ?? []).map((face) => (/\d/.test(face) ? face : SUN));
}

const facesOf = (game: GameInPlay, keep: Keep): Face[] =>
  diceWithIds(game.turn.lastThrow, keep.dice).map(({ face }) => face);
const sorted = (faces: readonly Face[]): string => faces.toSorted().join();
const takesSunDie = (game: GameInPlay, keep: Keep): boolean =>
  keep.dice.some((id) => isSunDie(game.setup.rules, id));

/** The legal keeps that differ in more than which of two like dice is taken, the dearest first. */
export function distinctKeeps(game: GameInPlay): Keep[] {
  const keyOf = (keep: Keep): string =>
    [sorted(facesOf(game, keep)), keep.sunAs, keep.flash, takesSunDie(game, keep)].join('/');
  const { keeps } = turnOf(game);
  const keys = keeps.map(keyOf);
  return keeps.filter((_, index) => keys.indexOf(keys[index]!) === index);
}

/** A keep as it could be typed. */
export function spell(game: GameInPlay, keep: Keep): string {
  const faces = facesOf(game, keep).sort(BY_FACE.compare).join(' ').toLowerCase();
  return keep.sunAs === null ? faces : `${faces}=${keep.sunAs}`;
}

/** What tells a keep from others of the same faces. */
export function distinction(game: GameInPlay, keep: Keep): string {
  if (keep.sunAs !== null) return `The Sun as ${keep.sunAs}`;
  if (facesOf(game, keep).includes(SUN)) return `A flash of ${keep.flash}s`;
  return takesSunDie(game, keep) ? 'Set the Sun die aside' : 'Leave the Sun die in hand';
}

function matchKeeps(game: GameInPlay, faces: readonly Face[], sunAs: number | null): Parsed<Keep[]> {
  const keeps = distinctKeeps(game).filter(
    (keep) => sorted(facesOf(game, keep)) === sorted(faces) && (sunAs ?? keep.sunAs) === keep.sunAs,
  );
  if (keeps.length > 0) return { value: keeps };
  const { lastThrow, seat } = game.turn;
  const dice: number[] = [];
  for (const face of faces) {
    const alike = lastThrow.filter((die) => die.face === face);
    const die = alike.find(({ id }) => !dice.includes(id));
    const count = alike.length === 0 ? 'no' : `only ${alike.length} ×`;
    if (!die)
      return {
        problem: `The throw has ${count} ${listFaces([{ id: 0, face }])}. It is ${listFaces(lastThrow)}.`,
      };
    dice.push(die.id);
  }
  return { problem: english(objectTo(game, { type: 'setAside', seat, dice, sunAs })[0]!.message) };
}

function readKeeps(game: GameInPlay, text: string): Parsed<Keep[]> {
  const best = distinctKeeps(game)[0]!;
  if (/^(keep )?(a|all|best)?$/.test(text)) return { value: [best] };
  const sunValue = /(?<=sun|[s*☀☼]) ?(?:=|:|as) ?(10|\d)/u;
  const sunAs = sunValue.exec(text)?.[1];
  const faces = readFaces(text.replace(sunValue, ' '));
  if (!faces) return { problem: `Type the faces to keep, such as ${spell(game, best)}, or help.` };
  const reading = matchKeeps(game, faces, sunAs === undefined ? null : Number(sunAs));
  // "sun 10" gives the Sun its value, where there is no such 10 to keep.
  const next = faces.indexOf(SUN) + 1;
  if ('value' in reading || sunAs !== undefined || next === 0 || next === faces.length) return reading;
  const valued = matchKeeps(game, faces.toSpliced(next, 1), Number(faces[next]));
  return 'value' in valued ? valued : reading;
}

/** Why `then` could not follow the keep. It is asked first, so that half a wish is never carried out. */
export function objectAfter(game: GameInPlay, keep: Keep, then: Move): string | null {
  const kept = foresee(game, [{ type: 'setAside', ...keep }])!;
  const [objection] = objectTo(kept, { ...then, seat: game.turn.seat });
  return objection ? english(objection.message) : null;
}

/** Exactly on an exact target, where only a bank makes sense. */
export const onTarget = (game: GameInPlay): boolean => limitsOf(game)?.most === 0;

function readPlainMove(game: GameInPlay, text: string, verb: Then | null): Parsed<Wish> {
  const rest = text.replace(/(?<![a-z])(p|piggy ?back)(?![a-z])/, ' ');
  const then = verb ?? (text === '' && onTarget(game) ? 'bank' : null);
  const faces = readFaces(rest);
  const table = diceSourceOf(game.setup) === 'TABLE';
  if (!faces || (faces.length > 0 && !table)) {
    const bank = turnOf(game).canBank ? ', b to bank' : '';
    const roll = table ? 'the faces that you threw' : 'r to roll';
    return { problem: `${faces ? 'No throw is waiting for a keep. ' : ''}Type ${roll}${bank}, or help.` };
  }
  if (table && rest !== text && faces.length === 0 && game.turn.piggyback)
    return { problem: 'Type p and the faces that you threw on one line, such as p 1 5 3.' };
  const sunLast = faces.toSorted((a, b) => Number(a === SUN) - Number(b === SUN));
  const move: Move =
    then === 'bank'
      ? { type: then }
      : { type: 'roll', ...(table && { faces: sunLast }), ...(rest !== text && { piggyback: true }) };
  const [objection] = objectTo(game, { ...move, seat: game.turn.seat });
  return objection ? { problem: english(objection.message) } : { value: { keeps: [], then: move } };
}

/** What the seat on turn means by a line. An empty one takes the dearest keep, or rolls. */
export function readMove(game: GameInPlay, line: string): Parsed<Wish> {
  const stated = /^(?:(?:=|score) ?(\d{1,3}[,. ]\d{3}|\d{1,9})|bust)$/.exec(tidy(line));
  if (stated) {
    const move: Move = { type: 'scoreTurn', points: Number(stated[1]?.replace(/\D/, '') ?? 0) };
    const [objection] = objectTo(game, { ...move, seat: game.turn.seat });
    return objection ? { problem: english(objection.message) } : { value: { keeps: [], then: move } };
  }
  const [, rest = '', verb] = /^(.*?)(?:[ ,]*(?<![a-z])(r|roll|b|bank)[.!]?)?$/.exec(tidy(line))!;
  const then = verb === undefined ? null : verb.startsWith('r') ? 'roll' : 'bank';
  if (game.turn.step !== 'KEEP') return readPlainMove(game, rest, then);
  if (then !== null && rest === '' && distinctKeeps(game).length > 1)
    return { problem: `Say which dice to keep first, or type all ${verb} to keep the most and ${then}.` };
  if (then === 'roll' && isLastThrow(game))
    return { problem: 'This is your only throw, and its keep is banked. Nothing has been kept yet.' };
  const keeps = readKeeps(game, rest);
  if ('problem' in keeps) return keeps;
  // A last throw banks itself. Real dice are thrown after the keep, so their faces are asked for next.
  const waits =
    then === null || isLastThrow(game) || (then === 'roll' && diceSourceOf(game.setup) === 'TABLE');
  return { value: { keeps: keeps.value, then: waits ? null : { type: then } } };
}
