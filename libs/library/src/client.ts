// `import ... from 'rollbook/client'`. Every name here is permanent once it is released.

export { ApiError, Client, graphql } from '@rollbook/client';
export type { ClientOptions, Listener, ResultOf, VariablesOf } from '@rollbook/client';
