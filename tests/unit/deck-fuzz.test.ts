import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { DeckError } from '../../server/decks/import-context.ts';
import { pcioRoom, read, toFiles, ttsDeck, workbook, zip } from '../support/deck-files.ts';

const RUNS = { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

/** Whatever the bytes, there is a sound deck or a `DeckError`. */
async function readsOrRefuses(name: string, content: string | Uint8Array): Promise<void> {
  const deck = await read({ [name]: content }).catch((error: unknown) => {
    if (!(error instanceof DeckError)) throw error;
    expect(error.message).not.toMatch(/\p{Cc}/u);
  });
  for (const [face, count] of deck?.piles.flatMap((pile) => [...pile.counts]) ?? []) {
    expect(face.name).toMatch(/\S/);
    expect(face.name.length).toBeLessThanOrEqual(DECK_LIMITS.nameLength);
    expect(Number.isInteger(count) && count >= 1 && count <= DECK_LIMITS.cards).toBe(true);
  }
}

const TTS = JSON.stringify({
  ObjectStates: [
    ttsDeck('day', [
      [100, 'Sun'],
      [201, 'Rain'],
    ]),
  ],
});
const PCIO = pcioRoom([[{ label: 'Wolf', image: 'https://pictures.test/1.png' }, 2]]);
const SAMPLES = toFiles({
  'a.csv': 'Deck\nname,count,text,image\n늑대,2,"a,\nb",https://pictures.test/1.png\nImp,1,c,',
  'a.txt': 'Deck\n4 Imp (AB1) 12 #tag\nOgre x2\n\nSideboard\n1 Elf',
  'a.json': TTS,
  'a.yml': 'cards:\n- {name: Imp, count: 2}\n- name: Elf',
  'a.cod': '<cockatrice_deck><zone name="main"><card number="2" name="Imp"/></zone></cockatrice_deck>',
  'widgets.json': PCIO,
  'a.xlsx': workbook({
    Cards: [
      ['name', 'count'],
      ['Imp', 2],
    ],
  }),
  'a.pcio': zip({ 'widgets.json': PCIO }),
});

test.each(SAMPLES)('$name with bytes changed is read or refused', async ({ name, bytes }) => {
  const edit = fc.tuple(fc.nat(bytes.length), fc.nat(3), fc.array(fc.nat(255), { maxLength: 3 }));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), fc.boolean(), (edits, keepsLength) => {
      const changed = [...bytes];
      for (const [at, removed, added] of edits) changed.splice(at, keepsLength ? added.length : removed, ...added);
      return readsOrRefuses(name, Uint8Array.from(changed));
    }),
    RUNS,
  );
});

test('any jumble of a deck’s words is read or refused', async () => {
  const word = fc.constantFrom(
    ...'name|count|image|Sideboard|Total|Imp|늑대|__proto__|4|0|x|x2|(AB)|#|//|"|,|;|\t|\n|\n\n| |:|\x07|http://|sep='.split(
      '|',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('a.csv', 'a.txt'), fc.array(word, { maxLength: 40, size: 'max' }), (name, words) =>
      readsOrRefuses(name, words.join('')),
    ),
    { ...RUNS, numRuns: RUNS.numRuns * 3 },
  );
});

test.each([TTS, PCIO])('a save with any value in any place is read or refused (%#)', async (save) => {
  await fc.assert(
    fc.asyncProperty(fc.nat(40), fc.jsonValue({ maxDepth: 2 }), (place, stranger) => {
      let at = 0;
      return readsOrRefuses(
        'a.json',
        JSON.stringify(JSON.parse(save, (_, value: unknown) => (at++ === place ? stranger : value))),
      );
    }),
    RUNS,
  );
});

test('any cards written as a sheet come back as they were', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé늑龍7,;|"\n '), maxLength: 12 }).map((middle) => `Q${middle}z`);
  const cards = fc.array(fc.tuple(fc.integer({ min: 1, max: 99 }), name), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(cards, fc.constantFrom(',', ';', '\t', '|'), async (rows, separator) => {
      const lines = rows.map(([count, text]) => `"${text.replaceAll('"', '""')}"${separator}${count}`);
      const deck = await read({ 'a.csv': [`name${separator}count`, ...lines].join('\r\n') });
      expect(deck.cards).toEqual(rows.map((row) => row.join(' ')));
    }),
    RUNS,
  );
});
