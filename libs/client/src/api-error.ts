import type { Message } from '@rollbook/messages';

export interface ErrorAnswer {
  readonly message: string;
  readonly extensions?: {
    readonly code?: unknown;
    readonly retryAfter?: unknown;
    readonly field?: unknown;
    readonly words?: unknown;
  };
}

const isMessage = (value: unknown): value is Message =>
  typeof (value as Partial<Message> | null)?.id === 'string';

/** A failed request. `code` is the server's `extensions.code`, or UNREACHABLE if no GraphQL answer came. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The seconds to wait before asking again, if the server named them. */
  readonly retryAfter: number | null;
  /** The path of the input that was refused, if the server named one. */
  readonly field: string | null;
  /** What to tell a player, if the server sent more than its English. */
  readonly words: Message | null;

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions & {
      readonly retryAfter?: number;
      readonly field?: string;
      readonly words?: Message;
    },
  ) {
    super(message, options);
    this.retryAfter = options?.retryAfter ?? null;
    this.field = options?.field ?? null;
    this.words = options?.words ?? null;
  }

  /** Whether the same request may succeed later. It may also have succeeded already. */
  get passing(): boolean {
    return ['UNREACHABLE', 'UNAVAILABLE', 'RATE_LIMITED'].includes(this.code);
  }

  static answered({ message, extensions }: ErrorAnswer): ApiError {
    const { code, retryAfter, field, words } = extensions ?? {};
    return new ApiError(typeof code === 'string' ? code : 'UNKNOWN', message, {
      retryAfter: typeof retryAfter === 'number' && retryAfter > 0 ? retryAfter : undefined,
      field: typeof field === 'string' ? field : undefined,
      words: isMessage(words) ? words : undefined,
    });
  }

  static unreachable(url: string, cause: unknown): ApiError {
    const server = url.replace(/\/graphql$/, '');
    return new ApiError('UNREACHABLE', `No Rollbook server answers at ${server}.`, { cause }); // not shown
  }
}
