import { isMat } from '../../../schema/geometry.ts';
import { type CardKind, STANDARD_KINDS } from '../../../schema/kinds.ts';
import { render } from '../../../schema/text.ts';
import type { Piece } from '../../../schema/things.ts';
import type { AreaView, Mark, RowView, TableView } from '../../../schema/view.ts';
import { plainText } from '../../table/art/plain-text.ts';
import { withHeadings } from '../../table/layout/headings.ts';
import { language } from '../session/preferences.ts';
import { isolate, say, sayArea } from '../session/say.ts';
import { cardsIn, handOf, isHand, mainAreaOf, type Placed } from './places.ts';
import type { TableModel } from './table-model.ts';

export function kindOf({ kinds }: TableView, id: string): CardKind {
  return STANDARD_KINDS.get(id) ?? kinds[id] ?? { id, name: id };
}

/** A card's name in words, since screen readers pass over signs such as ♠. */
export function nameKind({ kinds }: TableView, id: string): string {
  const { suit, rank = '' } = STANDARD_KINDS.get(id) ?? {};
  if (!suit) return render(['{0}', { card: id }], { language: language.value, kinds });
  const isCourt = rank === 'A' || rank === 'J' || rank === 'Q' || rank === 'K';
  return say('describe.suited', isCourt ? say(`describe.${rank}`) : rank, say(`suit.${suit}`));
}

/** What a face says besides its name: its cost and its text. */
export function readFace(view: TableView, id: string): string {
  const { design, text = '' } = kindOf(view, id);
  return [design?.cost !== undefined && say('describe.cost', design.cost), plainText(text)].filter(Boolean).join('. ');
}

export function namePiece(piece: Piece): string {
  if (piece.type === 'die') return `${say('describe.die')} d${piece.sides}`;
  if (piece.type === 'chips' && piece.seat) return say('describe.owned', isolate(piece.label), say('describe.chips'));
  if (piece.type === 'chips' && piece.isPot) return isolate(piece.label) || say('action.pot');
  return ('label' in piece && isolate(piece.label)) || say(`describe.${piece.type}`);
}

export type ScorePad = Extract<Piece, { type: 'scorepad' }>;

export function totalsOf({ columns, rounds }: ScorePad): number[] {
  return columns.map((_, column) => rounds.reduce((sum, round) => sum + (round[column] ?? 0), 0));
}

/** What a thing shows. */
export function readPiece({ seats }: TableView, stored: Piece): string {
  const piece = withHeadings(stored, { seats });
  if (piece.type === 'note') return piece.text;
  if (piece.type === 'marker') return isolate(seats.find(({ id }) => id === piece.seat)?.name ?? '');
  if (piece.type !== 'scorepad') return String(piece.value);
  const totals = totalsOf(piece);
  return piece.columns.map((name, column) => `${isolate(name)} ${totals[column]}`).join(', ');
}

export function readMark({ label, value }: Mark): string {
  return `${isolate(label) || say('describe.mark')} ${value}`;
}

const LONGEST_READING = 60;
/** A longer row is named by its length and its ends. */
const LONGEST_ROW = 5;

function describeRow(view: TableView, row: RowView): string {
  const names = cardsIn(view, row).map(({ kind }) => (kind ? nameKind(view, kind) : say('describe.faceDown')));
  if (row.style === 'attached') return say('describe.withAttached', names.at(-1) ?? '', names.length - 1);
  const listed = names.length > LONGEST_ROW ? `${names[0]} … ${names.at(-1)}` : names.join(', ');
  return say(`describe.${row.style}`, names.length, listed);
}

export function describe(view: TableView, object: Placed): string {
  if ('piece' in object) {
    const reading = [...readPiece(view, object.piece)];
    const shown = reading.length > LONGEST_READING ? [...reading.slice(0, LONGEST_READING), '…'] : reading;
    return [namePiece(object.piece), shown.join('')].filter(Boolean).join(': ');
  }
  if ('cards' in object) return describeRow(view, object);
  if ('count' in object) {
    if (object.count === 0) return say('describe.emptyPile');
    const kind = object.top?.kind;
    const pile = kind
      ? say('describe.pileShowing', object.count, nameKind(view, kind))
      : say('describe.pile', object.count);
    return object.name ? `${isolate(object.name)}: ${pile}` : pile;
  }
  const sides = [
    object.label !== null && say('describe.labelled', object.label),
    object.kind && nameKind(view, object.kind),
  ];
  const name = sides.filter(Boolean).join(': ') || say('describe.faceDown');
  const isKnown = object.kind !== null && !object.isOpened;
  return [name, ...(isKnown ? [say('describe.known')] : []), ...object.marks.map(readMark)].join(', ');
}

export function nameMat(model: TableModel, seat: string | null): string {
  return seat === model.view.me ? say('describe.yourMat') : say('describe.mat', model.nameOf(seat));
}

export function nameArea(model: TableModel, area: AreaView): string {
  const { view, game } = model;
  if (area === handOf(view)) return say('describe.yourHand');
  if (isMat(area)) return nameMat(model, area.owner);
  const usual = isHand(area) ? 'describe.hand' : area.isHidden ? 'describe.hiddenArea' : 'describe.area';
  // An area that its game gives no name has at least its id, such as `stock` or `tricks:SEAT`.
  const byId =
    area.isAdded || area === handOf(view, area.owner) ? '' : sayArea(game, area.id.replace(/(\.\d+)?(:.*)?$/, ''));
  const place = area.isAdded ? undefined : /\.(\d+)(:|$)/.exec(area.id)?.[1];
  const plain = area.name || (area === mainAreaOf(view) ? say('describe.table') : byId || say(usual));
  // The areas of a numbered set, such as `columns.0`, are counted from one.
  const name = place === undefined ? plain : `${plain} ${Number(place) + 1}`;
  return area.owner === null ? name : say('describe.owned', model.nameOf(area.owner), name);
}
