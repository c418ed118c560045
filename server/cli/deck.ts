import { Command, Option } from 'commander';
import { type DeckChoices, deckChoices } from '../../schema/deck-choices.ts';
import { DECK_LIMITS, ENCODINGS, type Encoding, ROLES } from '../../schema/decks.ts';
import { type DeckPile, sizeOf, tally } from '../decks/deck.ts';
import { DeckError, excerpt, ImportContext } from '../decks/import-context.ts';

import { invalid } from './options.ts';

type Column = string | number;
interface Flags extends Omit<DeckChoices, 'columns' | 'separator'> {
  json?: boolean;
  separator?: string;
  nameColumn?: Column;
  countColumn?: Column;
  textColumn?: Column;
  pictureColumn?: Column;
}

function parseEncoding(text: string): Encoding {
  const fold = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  return ENCODINGS.find((encoding) => fold(encoding) === fold(text)) ?? invalid(`Give one of ${ENCODINGS.join(', ')}.`);
}

function parseGrid(text: string): DeckChoices['grid'] {
  const [columns, rows, cards] = text.split(/[x:]/).map(Number);
  const { data } = deckChoices.safeParse({ grid: { columns, rows, cards } });
  return data?.grid ?? invalid(`Give one like 10x7 or 10x7:69, with at most ${DECK_LIMITS.gridSide} a side.`);
}

function parseSeparator(text: string): string {
  if (text === 'tab') return '\t';
  return text === 'none' || text.length === 1 ? text : invalid('Give one character, "tab" or "none".');
}

function choicesOf({
  json,
  separator,
  nameColumn,
  countColumn,
  textColumn,
  pictureColumn,
  ...rest
}: Flags): DeckChoices {
  const orNone = <T>(value: T): T | null => (value === 'none' ? null : value);
  const columns = {
    name: orNone(nameColumn),
    count: orNone(countColumn),
    text: orNone(textColumn),
    picture: orNone(pictureColumn),
  };
  return { ...rest, separator: orNone(separator), columns };
}

const FORMATS = {
  spreadsheet: 'spreadsheet',
  list: 'list',
  tts: 'Tabletop Simulator save',
  records: 'records',
  room: 'PlayingCards.io or VirtualTabletop room',
  pictures: 'pictures',
};

function describe(piles: readonly DeckPile[], { findings, warnings }: ImportContext): string {
  const { distinct, total } = tally(piles);
  const { format, encoding, columns, listCount } = findings;
  const roles = ROLES.flatMap((role) => {
    const label = columns?.labels[(columns.roles[role] ?? 0) - 1];
    return label === undefined ? [] : `${role} from “${label}”`;
  });
  if (listCount) roles.push(`count ${listCount} the name`);
  return [
    ...piles.flatMap((pile) => [
      `${pile.name} (${sizeOf(pile)})`,
      ...[...pile.counts].map(([{ name }, count]) => `${String(count).padStart(5)}  ${excerpt(name, 100)}`),
      '',
    ]),
    `${total} ${total === 1 ? 'card' : 'cards'}, ${distinct} distinct. Read as: ${[format ? FORMATS[format] : [], encoding ?? [], roles].flat().join(', ')}.`,
    ...warnings.map((warning) => `warning: ${warning}`),
  ].join('\n');
}

async function report(file: string, flags: Flags): Promise<string> {
  const [{ readDeckAt }, { redrawAll }] = await Promise.all([
    import('../decks/disk.ts'),
    import('../decks/pictures.ts'),
  ]);
  const context = new ImportContext(choicesOf(flags));
  const deck = await readDeckAt(file, context);
  // Only to check them, so the size does not matter.
  await redrawAll(deck, { card: 32, sheet: 32 }, context);
  if (!flags.json) return describe(deck.piles, context);
  const { counts, distinct, total } = tally(deck.piles);
  const cards = [...counts].map(([{ name }, count]) => ({ name, count }));
  return JSON.stringify({ cards, distinct, total, warnings: context.warnings });
}

/** `baize deck FILE` */
export function deckCommand(): Command {
  const command = new Command('deck')
    .description('read a deck file and show its cards, and what was guessed')
    .argument(
      '<file>',
      'a spreadsheet, a list in text, JSON, YAML or XML, another table’s save, a picture, a zip or a folder',
    )
    .option('--json', 'print { cards: [{ name, count }], distinct, total, warnings }')
    .option('--encoding <name>', ENCODINGS.join(', '), parseEncoding)
    .option('--separator <character>', 'what separates columns; "tab", or "none" for a list', parseSeparator)
    .option('--header-line <number>', 'the line of the header; 0 for none', (text) =>
      /^\d+$/.test(text) ? Number(text) : invalid('Give a whole number.'),
    );
  for (const role of ROLES) {
    const inList = role === 'count' ? '; in a list, "before" or "after" the name' : '';
    const option = new Option(
      `--${role}-column <column>`,
      `the header or number of the ${role} column, or "none"${inList}`,
    );
    command.addOption(option.argParser((text): Column => (/^\d+$/.test(text) ? Number(text) : text)));
  }
  return command
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--back <picture>', 'the picture that is the back')
    .option('--grid <columns>x<rows>', 'cut each picture into cards; add :N for only the first N', parseGrid)
    .action(async (file: string, flags: Flags) => {
      const text = await report(file, flags).catch((error: unknown) => {
        throw error instanceof DeckError ? new Error(`${file}: ${error.message}`) : error;
      });
      console.log(text);
    });
}
