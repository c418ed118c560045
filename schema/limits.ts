/** Sizes. `docs/limits.md` lists each with its meaning. */
export const LIMITS = {
  seats: 8,
  spectators: 32,
  connectionsPerSeat: 4,
  cards: 1200,
  kindBytes: 1_000_000,
  areas: 24,
  areasPerSeat: 6,
  things: 100,
  offers: 2000,
  subsets: 10_000,
  sets: 500,
  agenda: 200,
  valueLength: 2000,
  summaryLines: 40,
  takeBacks: 10_000,
  selection: 200,
  logLines: 100,
  chatLines: 100,
  undoDepth: 50,
  nameLength: 32,
  marks: 6,
  markLength: 16,
  chatLength: 300,
  noteLength: 1000,
  scoreRounds: 100,
  amount: 1_000_000_000,
  stateLength: 100_000,
  messageBytes: 32_768,
  bodyBytes: 16_384,
  unsentBytes: 8_000_000,
  pluginMilliseconds: 200,
} as const;

/** A bucket that holds `burst` tokens and gains `perSecond`. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** Rates. The server multiplies each by `BAIZE_RATE_SCALE`. */
export const RATES = {
  commands: { burst: 200, perSecond: 50 },
  signals: { burst: 120, perSecond: 60 },
  frames: { burst: 2000, perSecond: 500 },
  newTables: { burst: 100, perSecond: 0.2 },
  newPlayers: { burst: 300, perSecond: 1 },
  wrongGuesses: { burst: 20, perSecond: 0.2 },
  wrongPreviews: { burst: 20, perSecond: 0.02 },
  wrongPasswords: { burst: 20, perSecond: 0.1 },
  requests: { burst: 2000, perSecond: 200 },
  files: { burst: 20_000, perSecond: 1000 },
} as const satisfies Record<string, Rate>;

/** What one address may hold open, also multiplied by `BAIZE_RATE_SCALE`. */
export const PER_ADDRESS = { sockets: 300, connections: 1000 } as const;

/** How long the server waits, in seconds. */
export const PATIENCE = { headers: 20, request: 600, keepAlive: 75, drain: 5 } as const;
