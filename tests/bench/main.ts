import { availableParallelism, cpus } from 'node:os';

/** Each returns Markdown for docs/performance.md. */
const SECTIONS: Record<string, () => Promise<string>> = {
  comparison: async () => (await import('./comparison.ts')).compare(),
  load: async () => (await import('./load.ts')).measureLoad(),
  freeform: async () => (await import('./freeform.ts')).measureFreeform(),
  page: async () => (await import('./others.ts')).pageTable(),
  decks: async () => (await import('./others.ts')).deckTables(),
  lobby: async () => (await import('./lobby.ts')).lobbyTable(),
  stalls: async () => (await import('./stalls/stalls.ts')).measureStalls(),
  churn: async () => (await import('./others.ts')).churnTable(),
  simulator: async () => (await import('./bots.ts')).simulatorTable(),
  search: async () => (await import('./contests.ts')).searchTable(),
  seats: async () => (await import('./bots.ts')).seatsTable(),
  failover: async () => (await import('./failover.ts')).measureFailover(),
};
/** These take minutes each, or need the cluster's programs. */
const ONLY_BY_NAME = ['churn', 'simulator', 'search', 'seats', 'failover'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". There are: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}

// boardgame.io's client does extra checks otherwise.
process.env.NODE_ENV = 'production';

console.log(`Measured on ${availableParallelism()} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}.`);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (asked.length > 0 ? !asked.includes(name) : ONLY_BY_NAME.includes(name)) continue;
  const start = performance.now();
  console.log(`\n${await measure()}`);
  console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
// Timers of boardgame.io's client outlive its tables.
process.exit(0);
