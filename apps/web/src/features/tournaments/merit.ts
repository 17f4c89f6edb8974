/** The figure that the standings go by. Weighing by the size of the table can leave a fraction. */
export const meritText = (merit: number): string =>
  merit.toLocaleString('en', { maximumFractionDigits: Math.abs(merit) < 100 ? 2 : 0 });
