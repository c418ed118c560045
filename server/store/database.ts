import type { Kysely } from 'kysely';

/** The SQL tables. A feature adds its own by augmenting this interface, beside its migration. */
export interface Schema {
  players: { id: string; name: string; created_at: number };
  /** Only a token's SHA-256 is kept. */
  tokens: { hash: string; player: string; created_at: number };
  /** Each table's save: `body` is a diff as JSON in format `format`, and `checksum` is its CRC-32. */
  commits: {
    code: string;
    seq: number;
    type: 'diff' | 'snapshot' | 'start';
    format: number;
    saved_at: number;
    checksum: number;
    body: string;
    /** The players whose turn it then was, as a JSON array, or null if it was nobody's. */
    turn: string | null;
  };
  /** Who has a seat where. `names` is a JSON array. */
  seats: { player: string; code: string; game: string; names: string };
}

export type Database = Kysely<Schema>;
