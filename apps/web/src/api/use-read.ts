import { ApiError } from '@rollbook/client';
import useSWR, { SWRConfig, type Arguments, type SWRConfiguration, type SWRResponse } from 'swr';
import { isUnanswered } from './retry.js';

/** Behind a load balancer, the next try may reach a node that is up. SWR doubles this at each failure. */
const SOON = { errorRetryInterval: 250 };

/** A read that met a rate limit is tried again when the server said, and one with no answer soon. */
export const onErrorRetry: SWRConfiguration['onErrorRetry'] = (error, key, config, revalidate, options) => {
  if (error instanceof ApiError && error.retryAfter !== null)
    setTimeout(() => void revalidate(options), error.retryAfter * 1000);
  else
    SWRConfig.defaultValue.onErrorRetry(
      error,
      key,
      { ...config, ...(isUnanswered(error) && SOON) },
      revalidate,
      options,
    );
};

/** Reads from the API, once there is a key. It is `useSWR` with an error that is not `any`. */
export function useRead<Data>(
  key: Arguments,
  read: () => Promise<Data>,
  options?: SWRConfiguration<Data>,
): SWRResponse<Data, unknown> {
  return useSWR<Data, unknown>(key, read, options);
}
