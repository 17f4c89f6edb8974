/** Digits, perhaps in threes, then perhaps decimals that are zero. Totals are whole, so "10.000" is ten thousand. */
const WHOLE = /^(?<digits>\d+|[1-9]\d{0,2}(?<mark>[,. '’])\d{3}(?:\k<mark>\d{3})*)(?:[.,]0{1,2})?$/;

/** How people mark someone who sat a game out. */
export const isAbsent = (cell: string): boolean => /^([-–—x/]*|n\/?a|dnp|absent)$/i.test(cell);

export function totalOf(cell: string): number | null {
  const text = cell.normalize('NFKC').replace(/^\((.*)\)$/, '-$1');
  const digits = WHOLE.exec(text.replace(/^[-+−–] ?/, ''))?.groups!.digits;
  if (digits === undefined) return null;
  const size = Number(digits.replace(/\D/g, ''));
  return /^[-−–]/.test(text) ? 0 - size : size;
}
