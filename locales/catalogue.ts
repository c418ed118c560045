import type en from './en.ts';

type English = typeof en;

/** A sentence for each of a language's plural categories. Argument number `by` chooses, or else the first. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string; by?: number };

/** `{0}`, `{1}` and so on stand for the arguments. */
export type Entry = string | Plural;

/** One language's entries, in groups. */
export type Catalogue = { [Group in keyof English]: Record<keyof English[Group], Entry> };

type Entries = {
  [Group in keyof English]: {
    [Key in keyof English[Group] & (string | number)]: { phrase: `${Group}.${Key}`; entry: English[Group][Key] };
  }[keyof English[Group] & (string | number)];
}[keyof English];

export type Value = string | number;

type ValuesIn<Template, Found extends Value[] = []> = Template extends { other: infer Other }
  ? ValuesIn<Other>
  : Template extends `${string}{${Found['length']}}${string}`
    ? ValuesIn<Template, [...Found, Value]>
    : Found;

/** Under each phrase, as many arguments as it has in English. */
export type Values = { [Each in Entries as Each['phrase']]: ValuesIn<Each['entry']> };

/** An entry's group and key, such as `table.yourTurn`. */
export type Phrase = keyof Values;
