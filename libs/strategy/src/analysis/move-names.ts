import { listFaces } from '@rollbook/rules';
import type { Weighed } from './weigh.js';

/** "Keep 1, 5 for 150", "Roll", "Piggyback" or "Bank". */
export function nameMove({ choice, keep, faces }: Weighed): string {
  if (choice.type === 'roll' && choice.piggyback) return 'Piggyback';
  if (!keep) return choice.type === 'bank' ? 'Bank' : 'Roll';
  const kept = listFaces(faces.map((face, id) => ({ id, face })));
  const named = keep.sunAs === null ? kept : kept.replace('Sun', `Sun as ${keep.sunAs}`);
  return `Keep ${named} for ${keep.points}${keep.flash === null ? '' : `, with a flash of ${keep.flash}s`}`;
}

const SUN_DIE_REMARKS = { KEPT: ', using the Sun die', LEFT: ', leaving the Sun die' };

/** A move's name, with what tells it from a keep of the same faces. */
export function describeMove(move: Weighed): string {
  return nameMove(move) + (move.sunDie === null ? '' : SUN_DIE_REMARKS[move.sunDie]);
}
