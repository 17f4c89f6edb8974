import { figure } from '../../ui/words.js';

/** The figure that the standings go by. Weighing by the size of the table can leave a fraction. */
export const meritText = (merit: number): string =>
  figure(merit, { maximumFractionDigits: Math.abs(merit) < 100 ? 2 : 0 });
