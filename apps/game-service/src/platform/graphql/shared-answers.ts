import {
  createSourceEventStream,
  execute,
  getOperationAST,
  Kind,
  visit,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { questionKey } from './sharing.js';

type Answer = ReturnType<typeof execute>;

/** How many different documents one payload keeps an answer for. */
const MOST_ANSWERS = 8;

/** What a subscription yields, if it hands one object to many, and no field of it depends on who asks. */
export abstract class SharedPayload {
  private answers?: Map<string, Answer>;

  answerTo(question: string, make: () => Answer): Answer {
    const answers = (this.answers ??= new Map<string, Answer>());
    const answer = answers.get(question) ?? make();
    if (answers.size < MOST_ANSWERS) answers.set(question, answer);
    return answer;
  }
}

/** Leaves out the top-level field's arguments, which choose the payloads, and not what is said of each. */
function keyOf({ document, operationName, variableValues }: ExecutionArgs): string {
  const { name, selectionSet } = getOperationAST(document, operationName)!;
  const choosers = selectionSet.selections.flatMap((node) =>
    node.kind === Kind.FIELD ? (node.arguments ?? []) : [],
  );
  const used: object[] = [];
  visit(document, {
    VariableDefinition: () => false,
    Argument: (node) => (choosers.includes(node) ? false : undefined),
    Variable: ({ name: { value } }) => void used.push({ [value]: variableValues?.[value] }),
  });
  return questionKey(document, name?.value, used);
}

/** For graphql-ws's `subscribe` option. It is GraphQL's own, but answers a `SharedPayload` once for each document. */
export async function subscribeSharing(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const payloads = source[Symbol.asyncIterator]();
  let key: string | undefined;
  const answer = (rootValue: unknown): Answer => {
    const make = (): Answer => execute({ ...args, rootValue });
    return rootValue instanceof SharedPayload ? rootValue.answerTo((key ??= keyOf(args)), make) : make();
  };
  const end = { done: true, value: undefined } as const;
  // Not a generator, whose `return` would wait for the next payload.
  const answers: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      const step = await payloads.next();
      return step.done ? end : { done: false, value: await answer(step.value) };
    },
    async return() {
      await payloads.return?.();
      return end;
    },
    [Symbol.asyncIterator]: () => answers,
  };
  return answers;
}
