import { useState } from 'react';
import type { Sheet } from './reader/sheet.js';

/** What the organiser has chosen for one sheet. It is forgotten with that sheet, whose lines it names. */
export function useChoices<Choices extends object>(
  sheet: Sheet,
): [Partial<Choices>, (change: Partial<Choices>) => void] {
  const [made, setMade] = useState<{ sheet: Sheet; choices: Partial<Choices> }>({ sheet, choices: {} });
  const choices = made.sheet === sheet ? made.choices : {};
  return [choices, (change) => setMade({ sheet, choices: { ...choices, ...change } })];
}
