import { ApiError } from '@rollbook/client';
import useSWR, { SWRConfig, type Arguments, type SWRConfiguration, type SWRResponse } from 'swr';

/** A read that met a rate limit is tried again when the server said, and any other as SWR does it. */
export const onErrorRetry: SWRConfiguration['onErrorRetry'] = (error, key, config, revalidate, options) => {
  if (error instanceof ApiError && error.retryAfter !== null)
    setTimeout(() => void revalidate(options), error.retryAfter * 1000);
  else SWRConfig.defaultValue.onErrorRetry(error, key, config, revalidate, options);
};

/** Reads from the API, once there is a key. It is `useSWR` with an error that is not `any`. */
export function useRead<Data>(
  key: Arguments,
  read: () => Promise<Data>,
  options?: SWRConfiguration<Data>,
): SWRResponse<Data, unknown> {
  return useSWR<Data, unknown>(key, read, options);
}
