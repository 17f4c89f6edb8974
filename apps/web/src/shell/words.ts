export const figure = (value: number): string => value.toLocaleString('en');

/** A name from the schema, such as CASUAL, as people write it. */
export const wordsOf = (name: string): string => name[0] + name.slice(1).toLowerCase().replaceAll('_', ' ');
