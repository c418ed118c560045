import type { CardKind } from '../../schema/kinds.ts';

/** The types that a game's definition fixes. */
export interface Shape {
  kind: CardKind;
  areas: string;
  seatAreas: string;
  state: unknown;
  options: unknown;
  /** The names of the numbered sets of areas, which are not among `areas` and `seatAreas`. */
  areaSets?: string;
  seatAreaSets?: string;
  secret?: unknown;
  data?: unknown;
  /** By name, the argument that each takes. */
  questions?: unknown;
  steps?: unknown;
}

/** The shape of a game that is not known until it is loaded. */
export type AnyShape = {
  kind: CardKind;
  areas: never;
  seatAreas: never;
  state: unknown;
  options: unknown;
  secret?: unknown;
  data?: unknown;
  questions?: Record<string, unknown>;
  steps?: Record<string, unknown>;
};

/** The name of one area of a numbered set, such as `columns.3`. */
export type Numbered<Sets> = `${Extract<Sets, string>}.${number}`;

/** The name of any one area. */
export type AreaName<S extends Shape> =
  S['areas'] | S['seatAreas'] | Numbered<S['areaSets']> | Numbered<S['seatAreaSets']>;

export type QuestionsOf<S extends Shape> = NonNullable<S['questions']>;
export type StepsOf<S extends Shape> = NonNullable<S['steps']>;

/** An argument, which may be left out if it may be undefined. */
export type Argument<Value> = undefined extends Value ? [argument?: Value] : [argument: Value];
