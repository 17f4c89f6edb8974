import { list, msg, type Message, type Value } from '@rollbook/messages';
import type { Face, Keep } from '@rollbook/rules';
import type { Weighed } from './weigh.js';

function nameFace(face: Face, sunAs: Keep['sunAs']): Value {
  if (face !== 'SUN') return face;
  return sunAs === null ? msg('Sun') : msg('Sun as {face}', { face: sunAs });
}

/** "Keep 1, 5 for 150", "Roll", "Piggyback" or "Bank". */
export function nameMove({ choice, keep, faces }: Weighed): Message {
  if (!keep) {
    const move = choice.type === 'roll' && choice.piggyback ? 'piggyback' : choice.type;
    return msg('{move, select, piggyback {Piggyback} bank {Bank} other {Roll}}', { move });
  }
  const { points, flash, sunAs } = keep;
  const dice = list(
    'comma',
    faces.map((face) => nameFace(face, sunAs)),
  );
  return flash === null
    ? msg('Keep {dice} for {points}', { dice, points })
    : msg('Keep {dice} for {points}, with a flash of {flash}s', { dice, points, flash });
}

/** A move's name, with what tells it from a keep of the same faces. */
export function describeMove(weighed: Weighed): Message {
  const move = nameMove(weighed);
  if (weighed.sunDie === null) return move;
  return weighed.sunDie === 'KEPT'
    ? msg('{move}, using the Sun die', { move })
    : msg('{move}, leaving the Sun die', { move });
}
