import type { BotLevel } from '@rollbook/game';
import type { ReactElement } from 'react';
import CASUAL from './pip.svg?no-inline';
import STEADY from './tally.svg?no-inline';
import MASTER from './vega.svg?no-inline';

const FACES: Readonly<Record<BotLevel, string>> = { CASUAL, STEADY, MASTER };

export function Face({ level }: { readonly level: BotLevel }): ReactElement {
  return <img className="face" src={FACES[level]} alt="" width="64" height="64" />;
}
