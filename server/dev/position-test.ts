import { eachArea, seatAreaId } from '../referee/declared-areas.ts';
import { argumentOf } from '../referee/json.ts';
import { Referee } from '../referee/referee.ts';
import { secretOf } from '../referee/secrets.ts';
import type { Game } from '../rules/game.ts';
import { ONLY } from '../table/records.ts';
import type { Table } from '../table/table.ts';
import { inEnglish } from '../testing/headless.ts';

const WIDTH = 100;
/** What `scenario` calls its seats. A label may have a seat's name in it. */
const SEAT_NAMES = 'ABCDEFGH';

/** A value as it would be typed, on one line. */
function source(value: unknown): string {
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(source).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${keyOf(key)}: ${source(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function keyOf(key: string): string {
  return /^[a-z]\w*$/i.test(key) ? key : source(key);
}

/** The same, broken over lines where it is too long. A list of plain values fills each line. */
function wrapped(value: unknown, indent: string): string {
  const flat = source(value);
  if (typeof value !== 'object' || value === null || indent.length + flat.length <= WIDTH) return flat;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const isFilled = isList && value.every((item) => !Array.isArray(item));
  const lines: string[] = [];
  for (const [key, item] of Object.entries(value)) {
    const part = `${isList ? '' : `${keyOf(key)}: `}${wrapped(item, inner)},`;
    const joined = `${lines.at(-1)} ${part}`;
    if (isFilled && lines.length > 0 && joined.length <= WIDTH) lines.splice(-1, 1, joined);
    else lines.push(inner + part);
  }
  return [isList ? '[' : '{', ...lines, indent + (isList ? ']' : '}')].join('\n');
}

/** An area's cards, each with its facing only where `scenario` would not give it that from the deal. */
function cardsOf(table: Table, dealt: Table, id: string): unknown[] {
  const area = table.area(id);
  const { facing } = area.record;
  const [first] = table.areas.keys();
  const usual =
    area.isHand || (facing ? facing === 'up' : (dealt.areas.get(id)?.cards.at(-1)?.isOpened ?? id !== first));
  return area.cards.map(({ kind, isOpened, marks, row }) => {
    if (isOpened === usual && marks.length === 0 && !row) return kind.id;
    return {
      kind: kind.id,
      isOpened,
      ...(marks.length > 0 && { marks: Object.fromEntries(marks.map(({ label, value }) => [label, value])) }),
      ...(row && { row: area.rows.indexOf(row) }),
    };
  });
}

function positionOf(table: Table, dealt: Table, { definition }: Game): object {
  const { seats, about, ledger } = table;
  const { options } = about.setup;
  const state = ledger.get('state', ONLY);
  const out = seats.flatMap(({ isOut }, index) => (isOut ? [index] : []));
  const totals = ledger.get('sheet', ONLY)?.totals;
  const secrets = seats.map(({ id }) => secretOf(table, id, definition.secret));
  const waiting = (ledger.get('agenda', ONLY) ?? []).map(({ name, argument, seats: asked }) => ({
    name,
    ...(argument !== undefined && { argument: argumentOf({ argument }) }),
    ...(asked && { seats: asked.map((id) => table.seat(id)?.index) }),
  }));
  const { hand: hands, ...seatAreas } = Object.fromEntries(
    eachArea(definition.seatAreas).map(([name]) => [
      name,
      seats.map(({ id }) => cardsOf(table, dealt, seatAreaId(name, id))),
    ]),
  );
  return {
    seats: seats.length,
    ...(Object.keys(options).length > 0 && { options }),
    ...(state !== undefined && { state: JSON.parse(state) }),
    ...(out.length > 0 && { out }),
    ...(totals && { totals }),
    ...(definition.secret && { secrets }),
    ...(definition.questions && { waiting }),
    ...Object.fromEntries(eachArea(definition.areas).map(([name]) => [name, cardsOf(table, dealt, name)])),
    ...(hands && { hands }),
    ...(Object.keys(seatAreas).length > 0 && { seatAreas }),
  };
}

/**
 * A test file that sets up this position and checks each seat's offers, or null if the game is over. `dealt` is the
 * game's first position. It renames the seats of `table`.
 */
export function positionTest(table: Table, dealt: Table, game: Game, fileName: string): string | null {
  for (const [index, { id }] of table.seats.entries()) table.updateSeat(id, { name: SEAT_NAMES.charAt(index) });
  const referee = new Referee(game, table);
  if (!referee.isPlaying) return null;
  const checks = table.seats.flatMap(({ id }, index) => {
    const offers = referee.offers.filter(({ seat }) => seat.id === id);
    const labels = offers.map(({ label }) => inEnglish(referee, id, label));
    const playable = [...new Set(offers.flatMap(({ card }) => card?.kind.id ?? []))];
    const check = (method: string, values: string[]): string =>
      `  expect(game.${method}(${index})).toEqual(${wrapped(values, '  ')});`;
    return [...(playable.length > 0 ? [check('playable', playable)] : []), check('offers', labels)];
  });
  return [
    "import { scenario } from 'baize/testing';",
    "import { expect, test } from 'vitest';",
    `import rules from ${source(`./${fileName}`)};`,
    '',
    "test('each seat has these offers', () => {",
    `  const game = scenario(rules, ${wrapped(positionOf(table, dealt, game), '  ')});`,
    ...checks,
    '});',
    '',
  ].join('\n');
}
