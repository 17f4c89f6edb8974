import { filled, shareOf, type Row } from './reader/sheet.js';

/** What a column is called in English, German, Spanish, French, Italian, Dutch and Portuguese, without accents. */
const WORDS = {
  first: '(first|given|christian|fore) ?names?|first|vorname|prenom|voornaam|primeiro nome',
  last: '(last|family|sur) ?names?|last|nachname|familienname|(primer |segundo )?apellidos?|nom de famille|cognome|achternaam|sobrenome', // not shown
  name: '((full|player|member)( s)? )?names?|nombres?( completo| y apellidos?)?|nom( complet)?|nome( completo)?|naam',
  player:
    'players?|members?|participants?|attendees?|who|spieler(in|name)?|mitglied(er)?|teilnehmer|jugador(a|es)?|socio|joueurs?|membres?|giocatore|speler|jogador',
  date: '(game )?date( played| time)?|day|when|played( on| at)?|finished|timestamp|datum|zeitstempel|fecha|data',
  time: 'time|uhrzeit|zeit|hora|heure|ora|tijd',
  game: '(game|match|round|table|spiel|partie|runde|tisch|partida|juego|ronda|mesa|manche|partita|spel|jogo)( (id|no|nr|number))?',
  total:
    '(final |total )?(scores?|points|totals?)|pts|punkte|ergebnis|summe|gesamt|puntos|puntuacion|punti|punteggio|punten|pontos|sum',
  guest: 'guest',
  won: 'won|winners?|sieger|gewinner|ganador|gagnant|vincitore|winnaar|vencedor',
  other:
    'e ?mail( address)?|(tele)?phone( number)?|mobile|telefon[eo]?|correo|team|club|notes?|comments?|notas?|notizen|id|no|nr|number|seat|preset|turns|busts|best turn|games|wins|place|rank|position|platz|week|year|season|venue|location|city|average|avg|margin|rounds|goal|paid',
} as const;

export type Heading = keyof typeof WORDS;

const PATTERNS = Object.entries(WORDS).map(
  ([kind, words]) => [kind as Heading, new RegExp(`^(${words})$`)] as const,
);

/** Lower-case words, without accents, digits or anything in brackets. */
export const plain = (cell: string): string =>
  cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\(.*\)/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();

export function headingOf(cell: string): Heading | undefined {
  if (cell.trim() === '#') return 'other';
  const words = plain(cell);
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

export const headsNames = (cell: string): boolean =>
  ['name', 'first', 'last', 'player'].includes(headingOf(cell) ?? '');

/** A form's question, such as "What is your name?". */
export const ASKS_NAME = /\b(name|nombre|nom|nome|naam|heisst|heißt|llamas)\b/;

const TOTAL =
  /^((grand|sub|season) ?)?(totals?|totale?s?|totaal|sum|summe|suma|somme|gesamt(summe)?|insgesamt|average|avg|mean|count|wins|durchschnitt|promedio|moyenne)( (wins|points|score|games|members|players))?$/;

export const isTotalRow = (row: Row): boolean => TOTAL.test(plain(filled(row)[0]!));

/** A number, a phone number, a date, a time or an address on the internet. */
export const isData = (cell: string): boolean =>
  /^[\d\s.,:/+()#%$€£–-]+$|\S@\S+\.\S|^https?:|\d[/.-]\d+[/.-]\d|\d:\d\d/.test(cell);

/** The index of the row that heads the columns, or -1. Titles may stand above it. */
export function headingRowOf(rows: readonly Row[]): number {
  const sample = rows.slice(0, 200);
  const wide = sample.filter((row) => filled(row).length > 1).length > sample.length / 2;
  const evidence = sample.slice(0, 12).map((row, index) => {
    const below = sample.slice(index + 1);
    const labels = row.cells.filter((cell, column) => {
      // "Member" in every row is a role. "Player 1" over "Player 2" is a name.
      const repeats =
        shareOf(below, column, (other) => plain(other) === plain(cell)) > 0.25 ||
        (sample[index - 1]?.cells[column] === cell && headingOf(cell) === 'player');
      if (cell === '' || isData(cell) || repeats) return false;
      if (!wide) return headsNames(cell) || cell.endsWith('?');
      return (
        headingOf(cell) !== undefined ||
        cell.endsWith('?') ||
        ASKS_NAME.test(plain(cell)) ||
        shareOf(below, column, isData) > 0.8
      );
    });
    // Below the first row, a heading stands only under titles, which are narrower or have no data.
    const underData = sample
      .slice(0, index)
      .some((above) => filled(above).length >= filled(row).length && (!wide || above.cells.some(isData)));
    const titled = index === 1 && !wide && headsNames(filled(row)[0]!);
    const mostlyData = filled(row).filter(isData).length >= labels.length && !row.cells.some(headingOf);
    if (rows.length === 1) return Number(wide && row.cells.every(headingOf));
    if (below.length === 0 || mostlyData || (wide && filled(row).length < 2)) return 0;
    return underData && !titled ? 0 : labels.length;
  });
  const most = Math.max(...evidence);
  return most > 0 ? evidence.indexOf(most) : -1;
}

export const repeatsHeading = (row: Row, heading: Row | undefined): boolean =>
  heading !== undefined && row.cells.every((cell, column) => cell === heading.cells[column]);
