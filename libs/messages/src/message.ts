/** What happened, before anyone has put it into words. It is plain data, so it can go to a worker or over the wire. */
export interface Message {
  /** The English, in ICU MessageFormat. As in gettext, it is also the key to each translation. */
  readonly id: string;
  readonly values?: Values;
}

/** Items in a row: "1, 5, 5", "Ann and Ben", "2s or 4s", or whole sentences with a space between them. */
export interface List {
  readonly items: readonly Value[];
  readonly join: 'comma' | 'semicolon' | 'plus' | 'and' | 'or' | 'space';
}

/** A string is shown as it is, so a player's name is never translated. */
export type Value = string | number | boolean | Message | List;
export type Values = Readonly<Record<string, Value>>;

export const msg = (id: string, values?: Values): Message => (values ? { id, values } : { id });

/** Marks a fixed text, such as a label, for the catalogues. It stays a string, which an edge can look up. */
export const text = <English extends string>(english: English): English => english;

/** Leaves out any item that is false or null. */
export const list = (join: List['join'], items: readonly (Value | null | undefined)[]): List => ({
  join,
  items: items.filter((item): item is Value => item !== false && item != null),
});

/** Several messages as one. */
export const joined = (join: List['join'], items: readonly (Value | null | undefined)[]): Message => ({
  id: '{all}',
  values: { all: list(join, items) },
});
