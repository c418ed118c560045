import { z } from 'zod';
import { describeIssues } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';
import type { Ledger } from '../table/ledger.ts';
import { ONLY } from '../table/records.ts';
import { isRecord } from '../table/same.ts';
import { PluginFailure } from './failure.ts';
import { readOnly } from './json.ts';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** A game's own state: the object that its rules change in place, and the JSON of it that the ledger keeps. */
export class GameState {
  value: unknown;
  readonly #ledger: Ledger;
  readonly #schema: z.ZodType | undefined;

  constructor(ledger: Ledger, schema: z.ZodType | undefined) {
    const json = ledger.get('state', ONLY);
    this.#ledger = ledger;
    if (schema && !compiled.has(schema)) compiled.set(schema, z.compile(schema));
    this.#schema = schema && compiled.get(schema);
    this.value = json === undefined ? undefined : JSON.parse(json);
  }

  /** As the rules get it. Outside a move it is a copy that refuses to change, as the table does. */
  get forRules(): unknown {
    return this.#ledger.isSealed ? readOnly(this.copy(), () => this.#ledger.refuseWrite()) : this.value;
  }

  set forRules(value: unknown) {
    if (this.#ledger.isSealed) this.#ledger.refuseWrite();
    this.value = value;
  }

  copy(): unknown {
    return JSON.parse(JSON.stringify(this.value ?? null));
  }

  /** Checks the state and puts it in the draft. */
  keep(): void {
    const isExact = survivesJson(this.value, '', 0);
    const json: string | undefined = JSON.stringify(this.value);
    if (json === this.#ledger.get('state', ONLY) && (json !== undefined || !this.#schema)) return;
    if ((json?.length ?? 0) > LIMITS.stateLength)
      throw new RangeError(`The state is over ${LIMITS.stateLength} characters of JSON.`);
    const error = this.#schema?.safeParse(isExact || json === undefined ? this.value : JSON.parse(json)).error;
    if (error) throw new TypeError(`The state does not fit its schema: ${describeIssues(error)}`);
    this.#ledger.set('state', ONLY, json ?? null);
  }

  /** Code that kept the object from a move can change it later, and nothing can stop that as it happens. */
  requireUnchanged(): void {
    if (JSON.stringify(this.value) === this.#ledger.get('state', ONLY)) return;
    throw new PluginFailure('The state was changed outside a move. An effect must not wait: declare a timer.');
  }
}

const DEEPEST = 1000;

/** Whether it would be read back just as it is, so that it need not be parsed to be checked. A live object throws. */
function survivesJson(value: unknown, key: string | number, depth: number): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (!isRecord(value)) return Number.isFinite(value);
  if (typeof value.toJSON === 'function') return false;
  const isList = Array.isArray(value);
  if (depth > DEEPEST || !(isList || Object.getPrototypeOf(value) === Object.prototype)) {
    throw new TypeError(
      `The state must be plain JSON, and "${key}" is not. Keep a seat's index, not the seat; leave cards in areas.`,
    );
  }
  let isExact = true;
  if (isList) for (let at = 0; at < value.length; at++) isExact = survivesJson(value[at], at, depth + 1) && isExact;
  else for (const name in value) isExact = survivesJson(value[name], name, depth + 1) && isExact;
  return isExact;
}
