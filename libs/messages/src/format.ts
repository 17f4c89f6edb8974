import { IntlMessageFormat } from 'intl-messageformat';
import type { List, Message, Value } from './message.js';

/** Each translation, by its English. */
export type Catalogue = Readonly<Partial<Record<string, string>>>;

const SEPARATORS = { comma: ', ', semicolon: '; ', plus: ' + ', space: ' ' };

/** Puts messages into one language's words. What its catalogue lacks stays English. */
export class Speaker {
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly locale: string,
    private readonly catalogue: Catalogue = {},
  ) {}

  /** With no values, the text is only looked up. So any string is safe here, whatever brackets it holds. */
  say({ id, values }: Message): string {
    if (!values) return this.translationOf(id);
    const worded = Object.entries(values).map(([name, value]) => [name, this.valueOf(value)] as const);
    return this.formatOf(id).format(Object.fromEntries(worded)) as string;
  }

  valueOf(value: Value): string | number {
    if (typeof value === 'boolean') return String(value);
    if (typeof value !== 'object') return value;
    return 'items' in value ? this.listOf(value) : this.say(value);
  }

  formatOf(id: string): IntlMessageFormat {
    let format = this.formats.get(id);
    if (!format) this.formats.set(id, (format = new IntlMessageFormat(this.translationOf(id), this.locale)));
    return format;
  }

  private translationOf(id: string): string {
    return Object.hasOwn(this.catalogue, id) ? this.catalogue[id]! : id;
  }

  private listOf({ items, join }: List): string {
    const words = items.map((item) => String(this.valueOf(item)));
    if (join !== 'and' && join !== 'or') return words.join(SEPARATORS[join]);
    // Our English has no comma before "and".
    const locale = this.locale.startsWith('en') ? 'en-GB' : this.locale;
    return new Intl.ListFormat(locale, { type: join === 'and' ? 'conjunction' : 'disjunction' }).format(
      words,
    );
  }
}

const ENGLISH = /* @__PURE__ */ new Speaker('en');

/** For the API, the records and the terminal, which speak English. */
export const english = (message: Message | string): string =>
  typeof message === 'string' ? message : ENGLISH.say(message);

/** An error that a player may be shown, in their own language. */
export class WordedError extends Error {
  constructor(
    readonly words: Message,
    options?: ErrorOptions,
  ) {
    super(english(words), options);
  }
}
