import type { GameEvent } from '@rollbook/game';
import type { BadField } from '@rollbook/rules';
import { advise, analyse, type Advice, type Analysis, type Question } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';

export const analyseGame = (events: readonly GameEvent[]): Analysis => analyse(events, shippedTable);

export const adviseOn = (question: Question): Advice | BadField => advise(question, shippedTable);
