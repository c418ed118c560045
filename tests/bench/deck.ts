import { pathToFileURL } from 'node:url';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { DeckError, ImportContext } from '../../server/decks/import-context.ts';
import { readDeck } from '../../server/decks/read.ts';
import { type Files, pcioRoom, toFiles, ttsDeck, workbook, zip } from '../support/deck-files.ts';

const SIZES = [100, 1000, 10_000];
const RUNS = 7;
const TEXT = 'Draw two cards, then discard one.';

const FORMS: Record<string, (names: string[]) => Files> = {
  CSV: (names) => ({ 'a.csv': `name,count,text\n${names.map((name) => `${name},1,"${TEXT}"`).join('\n')}` }),
  xlsx: (names) => ({
    'a.xlsx': workbook({ Cards: [['name', 'count', 'text'], ...names.map((name) => [name, 1, TEXT])] }),
  }),
  List: (names) => ({ 'a.txt': names.map((name, at) => `1 ${name} (AB1) ${at} #tag`).join('\n') }),
  'Tabletop Simulator': (names) => ({
    'a.json': JSON.stringify(
      ttsDeck(
        'deck',
        names.map((name, at) => [100 * (1 + (at >> 2)) + (at % 4), name]),
      ),
    ),
  }),
  pcio: (names) => ({ 'a.pcio': zip({ 'widgets.json': pcioRoom(names.map((label) => [{ label }, 1])) }) }),
};

const OVERSIZED: Record<string, () => Files> = {
  'A count of a billion': () => ({ 'a.txt': '1000000000 Imp' }),
  'A million lines': () => ({ 'a.txt': 'Imp\n'.repeat(1_000_000) }),
  'A 50 MB sheet': () => ({ 'a.csv': 'Imp,1\n'.repeat(50e6 / 6) }),
  'A zip bomb': () => ({ 'a.zip': zip({ 'a.csv': new Uint8Array(DECK_LIMITS.unzippedBytes + 1) }) }),
};

/** The median milliseconds of processor time that reading takes, which a busy machine disturbs less than the clock. */
async function timeOf(given: Files, isRefused: boolean): Promise<number> {
  const files = toFiles(given);
  const times: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const before = process.cpuUsage();
    const outcome = await readDeck(files, new ImportContext()).catch((error: unknown) => error);
    const { user, system } = process.cpuUsage(before);
    if (outcome instanceof Error ? !(isRefused && outcome instanceof DeckError) : isRefused) {
      throw new Error(`${files[0]?.name} did not end as expected.`, { cause: outcome });
    }
    times.push(Math.round((user + system) / 100) / 10);
  }
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? Number.NaN;
}

export interface DeckTimes {
  /** Milliseconds by form, and then by the number of distinct cards. */
  read: Record<string, Record<number, number>>;
  /** Milliseconds until each oversized file is refused. */
  refused: Record<string, number>;
}

export async function measureDecks(): Promise<DeckTimes> {
  const times: DeckTimes = { read: {}, refused: {} };
  for (const [form, make] of Object.entries(FORMS)) {
    const bySize: Record<number, number> = {};
    // The largest first, so that the small ones do not pay for the compiler's warming up.
    for (const size of SIZES.toReversed()) {
      bySize[size] = await timeOf(make(Array.from({ length: size }, (_, at) => `Card ${at.toString(36)}`)), false);
    }
    times.read[form] = bySize;
  }
  for (const [name, make] of Object.entries(OVERSIZED)) times.refused[name] = await timeOf(make(), true);
  return times;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const { read, refused } = await measureDecks();
  console.table(read);
  console.table(refused);
}
