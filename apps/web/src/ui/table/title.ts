import { titleOfRules } from '@rollbook/rules';
import { t } from '../words.js';

/** A preset's name without its target: the one in force stands beside it, and may be another. */
export const titleOf = (preset: string): string => t(titleOfRules(preset));
