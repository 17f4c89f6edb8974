import { graphql, type ResultOf } from '@rollbook/client';
import type { SWRResponse } from 'swr';
import { client } from '../../api/client.js';
import { useToken } from '../../api/token.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { t } from '../../ui/words.js';

export const ACCOUNT = graphql(`
  query Account {
    account {
      hasRecoveryCode
      banned
      recoveryCodes {
        id
        madeAt
        deviceId
        byOperator
      }
      devices {
        id
        name
        addedAt
        current
        endsDevices
        endsCodes
      }
    }
    me {
      id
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
  mutation CreateRecoveryCode($code: String!) {
    createRecoveryCode(code: $code)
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
  mutation DeleteAccount($clubs: [ClubHandoverInput!]) {
    deleteAccount(clubs: $clubs)
  }
`);

export type Account = NonNullable<ResultOf<typeof ACCOUNT>['account']>;

export type Device = Account['devices'][number];

export const nameOf = ({ name }: Device): string => name ?? t('The first device');

export const accountKey = (token: string | null): unknown[] => ['account', token];

/** With `refreshMs`, for while another device may be signing in. */
export function useAccount(refreshMs = 0): SWRResponse<ResultOf<typeof ACCOUNT>, unknown> {
  const [me, token] = [useMe(), useToken()];
  return useRead(me && accountKey(token), () => client.request(ACCOUNT, {}), {
    refreshInterval: refreshMs,
    dedupingInterval: 0,
  });
}
