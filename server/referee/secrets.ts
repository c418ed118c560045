import type { z } from 'zod';
import type { Display } from '../table/projection.ts';
import { isSame } from '../table/same.ts';
import type { Table } from '../table/table.ts';
import { fixedValue } from './json.ts';

const IN_PLACE =
  'A secret cannot be changed in place. Assign a whole new one, as in `seat.secret = { ...seat.secret, bid }`.';

/** A seat's secret or, until it has one, the schema's default. With no seat, the default. */
export function secretOf({ ledger }: Table, seat: string | null, schema: z.ZodType | undefined): unknown {
  const json = seat === null ? undefined : ledger.get('secrets', seat);
  return fixedValue(json ?? JSON.stringify(schema?.parse(undefined)), IN_PLACE);
}

/**
 * Finds out whether a move may have told its seat of another's secret, so that it cannot be taken back. The answer
 * depends only on what that seat is shown and on whose secrets were read, or it would itself tell of them.
 */
export class SecretWatch {
  hasTold = false;
  #mover: string | null = null;
  /** The seats whose secrets were read since the offers were listed. An effect may have kept one from its offer. */
  readonly #read = new Set<string>();
  #reading: 'rules' | 'display' | 'display without others' = 'rules';

  startListing(): void {
    this.#read.clear();
  }

  startMove(seat: string): void {
    this.#mover = seat;
    this.hasTold = [...this.#read].some((owner) => owner !== seat);
  }

  /** Takes note of a reading, and says whether it is given the secret or only the default. */
  admits(owner: string): boolean {
    if (this.#reading !== 'rules') return this.#reading === 'display' || owner === this.#mover;
    this.#read.add(owner);
    this.hasTold ||= owner !== this.#mover;
    return true;
  }

  /** The display reads every secret to show each to its own seat, so it is judged by what the mover is shown. */
  display(lines: () => Display['hud']): Display['hud'] {
    try {
      this.#reading = 'display';
      const real = lines();
      if (this.#mover !== null) this.hasTold ||= !this.#isSameWithoutOthers(real, lines);
      return real;
    } finally {
      this.#reading = 'rules';
    }
  }

  #isSameWithoutOthers(real: Display['hud'], lines: () => Display['hud']): boolean {
    const shown = (hud: Display['hud']): unknown =>
      hud
        .filter(({ only = this.#mover }) => only === this.#mover)
        .map(({ label, value, more }) => [label, value, more]);
    this.#reading = 'display without others';
    try {
      return isSame(shown(real), shown(lines()));
    } catch {
      // It counts on a secret being there.
      return false;
    }
  }
}
