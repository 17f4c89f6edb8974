export interface ErrorAnswer {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown; readonly retryAfter?: unknown };
}

/** A failed request. `code` is the server's `extensions.code`, or UNREACHABLE if no GraphQL answer came. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The seconds to wait before asking again, if the server named them. */
  readonly retryAfter: number | null;

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions & { readonly retryAfter?: number },
  ) {
    super(message, options);
    this.retryAfter = options?.retryAfter ?? null;
  }

  /** Whether the same request may succeed later. It may also have succeeded already. */
  get passing(): boolean {
    return ['UNREACHABLE', 'UNAVAILABLE', 'RATE_LIMITED'].includes(this.code);
  }

  static answered({ message, extensions }: ErrorAnswer): ApiError {
    const { code, retryAfter } = extensions ?? {};
    return new ApiError(typeof code === 'string' ? code : 'UNKNOWN', message, {
      retryAfter: typeof retryAfter === 'number' && retryAfter > 0 ? retryAfter : undefined,
    });
  }

  static unreachable(url: string, cause: unknown): ApiError {
    return new ApiError('UNREACHABLE', `No Rollbook server answers at ${url}.`, { cause });
  }
}
