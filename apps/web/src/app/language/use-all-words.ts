import { useEffect, useReducer } from 'react';
import { LANGUAGE, learn } from './language.js';

/** Long enough for the menu to have come. */
const AFTER_MS = 500;

/** Fetches the rest of the words behind the menu, and shows again whatever was shown without them. */
export function useAllWords(): void {
  const [, showAgain] = useReducer(() => true, false);
  useEffect(() => {
    if (LANGUAGE === 'en') return;
    const timer = setTimeout(() => void learn('rest').then(showAgain), AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}
