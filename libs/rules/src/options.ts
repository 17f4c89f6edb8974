export interface NumberSpec {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The values that a house rule may take. */
export type OptionSpec = {
  readonly label: string;
  /** An option added since the first release must give the value that games stored before it were played by. */
  readonly whenAbsent?: unknown;
} & (
  | NumberSpec
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'penalty'; readonly after: NumberSpec; readonly points: NumberSpec }
);

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

export function range(min: number, max: number, step = 1): NumberSpec {
  return { kind: 'number', min, max, step };
}

export function commonOptions(maxTarget: number, maxThreshold: number): OptionSpecs {
  return {
    target: { label: 'Target', ...range(1, maxTarget) },
    opening: { label: 'Points to enter', ...range(0, maxThreshold) },
    minimumBank: { label: 'Smallest bank', ...range(0, maxThreshold) },
    ending: { label: 'Ending', kind: 'choice', choices: ['IMMEDIATE', 'LAST_TURN'] },
  };
}
