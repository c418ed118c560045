import type { z } from 'zod';
import { LIMITS } from '../../schema/limits.ts';
import type { Definition } from '../rules/game.ts';
import type { Ledger } from '../table/ledger.ts';
import { ONLY, type Records } from '../table/records.ts';
import { jsonOf } from './json.ts';

/** A question, with the seats that have yet to answer it, or a step. */
export type Entry = Records['agenda'][number];

/** The key of the timer of a question with a time limit. It starts with a control character, so it is no game's. */
export const QUESTION_TIMER = '\u0002';

/** What is left to do of a move, the next thing first. It holds names and JSON, so a save needs no old code. */
export class Agenda {
  readonly #ledger: Ledger;
  readonly #definition: Definition;
  /** How many entries the effect in hand has added. They go before all older ones, in the order given. */
  #added = 0;

  constructor(ledger: Ledger, definition: Definition) {
    this.#ledger = ledger;
    this.#definition = definition;
  }

  get next(): Entry | undefined {
    return this.#ledger.get('agenda', ONLY)?.[0];
  }

  /** Call it before each effect. */
  begin(): void {
    this.#added = 0;
  }

  /** Adds a question for these seats or, without them, a step. */
  add(name: string, argument: unknown, seats?: string[]): void {
    const entries = this.#ledger.get('agenda', ONLY) ?? [];
    if (entries.length >= LIMITS.agenda) throw new RangeError(`Over ${LIMITS.agenda} questions and steps are waiting.`);
    const json = jsonOf(`The argument of "${name}"`, argument, schemaOf(this.#definition, { name, seats }));
    this.#keep(entries.toSpliced(this.#added++, 0, { name, argument: json, seats }));
  }

  /** Leaves the next question to these seats alone. With none, it is over, as is a step. */
  leaveTo(seats: string[]): void {
    const [next, ...rest] = this.#ledger.get('agenda', ONLY) ?? [];
    if (next && seats.length > 0) this.#ledger.set('agenda', ONLY, [{ ...next, seats }, ...rest]);
    else this.#keep(rest);
  }

  clear(): void {
    this.#keep([]);
  }

  #keep(entries: Entry[]): void {
    if (entries[0] !== this.next) this.#ledger.set('timers', QUESTION_TIMER, null);
    this.#ledger.set('agenda', ONLY, entries.length > 0 ? entries : null);
  }
}

/** The schema of an entry's argument. It throws if the game has no such question or step. */
export function schemaOf({ questions = {}, steps = {} }: Definition, { name, seats }: Entry): z.ZodType {
  const schemas = seats ? questions : steps;
  const schema = Object.hasOwn(schemas, name) && schemas[name];
  if (!schema) throw new Error(`The game has no ${seats ? 'question' : 'step'} "${name}".`);
  return schema;
}
