import { type Cipher, createCipheriv, createHash } from 'node:crypto';

/** A source of chance. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each as likely. */
  int(bound: number): number;
  /** One of the items, of which there must be some. */
  pick<Item>(items: readonly Item[]): Item;
  /** A copy of the items in random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

const ZEROS = Buffer.alloc(1024);
const WORDS = 2 ** 32;

const DIGITS = '0123456789abcdefghijklmnopqrstuv';
const FIRST_ID = 10 * 32 ** 5;

/** Six digits of base 32, the first a letter. `toString(32)` gives the same, slowly. */
export function randomId(random: Random): string {
  const number = FIRST_ID + random.int(32 ** 6 - FIRST_ID);
  const digit = (place: number): number => DIGITS.charCodeAt((number >> (5 * place)) & 31);
  return String.fromCharCode(digit(5), digit(4), digit(3), digit(2), digit(1), digit(0));
}

/** The AES-256-CTR key stream of a seed: repeatable with the seed, and unpredictable without it. */
export class SeededRandom implements Random {
  readonly #stream: Cipher;
  #block = Buffer.alloc(0);
  #offset = 0;

  constructor(seed: string) {
    this.#stream = createCipheriv('aes-256-ctr', createHash('sha256').update(seed).digest(), ZEROS.subarray(0, 16));
  }

  int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORDS) {
      throw new RangeError(`A random choice needs at least one thing to choose from, and got ${bound}.`);
    }
    // Words past the last whole multiple would favour the low results.
    const fair = WORDS - (WORDS % bound);
    let word = this.#word();
    while (word >= fair) word = this.#word();
    return word % bound;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(items.length)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = [];
    for (const item of items) {
      const place = this.int(shuffled.length + 1);
      shuffled.push(place === shuffled.length ? item : (shuffled[place] as Item));
      shuffled[place] = item;
    }
    return shuffled;
  }

  #word(): number {
    if (this.#offset === this.#block.length) {
      this.#block = this.#stream.update(ZEROS);
      this.#offset = 0;
    }
    this.#offset += 4;
    return this.#block.readUInt32LE(this.#offset - 4);
  }
}
