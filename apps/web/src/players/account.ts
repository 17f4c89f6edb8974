import { graphql, type ResultOf } from '@rollbook/client';
import type { SWRResponse } from 'swr';
import { client } from '../api/client.js';
import { useToken } from '../api/token.js';
import { useMe } from '../api/use-me.js';
import { useRead } from '../api/use-read.js';

const ACCOUNT = graphql(`
  query Account {
    account {
      hasRecoveryCode
      banned
      devices {
        id
        name
        addedAt
        current
      }
    }
    me {
      stats {
        games
      }
    }
    myClubs {
      id
    }
  }
`);

export const CREATE_RECOVERY_CODE = graphql(`
  mutation CreateRecoveryCode {
    createRecoveryCode
  }
`);

export const CREATE_DEVICE_CODE = graphql(`
  mutation CreateDeviceCode {
    createDeviceCode
  }
`);

export const SIGN_OUT_DEVICE = graphql(`
  mutation SignOutDevice($id: ID!) {
    signOutDevice(id: $id) {
      hasRecoveryCode
    }
  }
`);

export const DELETE_ACCOUNT = graphql(`
  mutation DeleteAccount {
    deleteAccount
  }
`);

export type Account = NonNullable<ResultOf<typeof ACCOUNT>['account']>;

/** With `refreshMs`, for while another device may be signing in. */
export function useAccount(refreshMs = 0): SWRResponse<ResultOf<typeof ACCOUNT>, unknown> {
  const [me, token] = [useMe(), useToken()];
  return useRead(me && ['account', token], () => client.request(ACCOUNT, {}), {
    refreshInterval: refreshMs,
    dedupingInterval: 0,
  });
}
