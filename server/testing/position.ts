import { seatAreaId } from '../referee/declared-areas.ts';
import type { Referee } from '../referee/referee.ts';
import type { AnyShape, Numbered, Shape } from '../rules/shape.ts';
import type { CardArea } from '../table/area.ts';
import type { Card } from '../table/card.ts';
import type { CardPile } from '../table/pile.ts';

/** A card to lay out: its kind's id, such as `10H`, alone or with its facing and marks. Cards of one `row` lie in a row. */
export type PositionCard = string | { kind: string; isOpened: boolean; marks?: Record<string, number>; row?: number };

/** What a position may give, besides the cards of the game's shared areas. */
export interface PositionBase<S extends Shape> {
  /** How many seats there are: by default as many as there are hands, or the game's usual number. */
  seats?: number;
  preset?: string;
  options?: Partial<S['options']>;
  /** Fixes the shuffles. Without it, the deal is one in which seat 0 has the first turn. */
  seed?: string | number;
  /** Replaces these fields of the state that `setup` returned. */
  state?: Partial<S['state']>;
  /** The seats that are out. */
  out?: readonly number[];
  /** Each seat's `secret`. */
  secrets?: readonly S['secret'][];
  /** Each team's total on the score sheet. */
  totals?: readonly number[];
  /** The questions and steps that are waiting, the next first. A question has the seats that it asks. */
  waiting?: readonly { name: string; argument?: unknown; seats?: readonly number[] }[];
  /** For each seat area, its cards seat by seat. */
  seatAreas?: { [Name in S['seatAreas'] | Numbered<S['seatAreaSets']>]?: readonly (readonly PositionCard[])[] };
  /** Short for `seatAreas: { hand }`. */
  hands?: readonly (readonly PositionCard[])[];
}

/**
 * How a scenario differs from a fresh deal. An area that it names holds just those cards, a pile's top card last. One
 * that it leaves out keeps as many as were dealt. The rest lie in the first area or, if that is named, leave the game.
 */
export type Position<S extends Shape = AnyShape> = Omit<PositionBase<S>, S['areas']> & {
  [Name in S['areas'] | Numbered<S['areaSets']>]?: readonly PositionCard[];
} & { [Name in Extract<S['areaSets'], string>]?: readonly (readonly PositionCard[])[] };

/** Rearranges a dealt table, so that these areas hold these cards. */
export function layOut({ table }: Referee, wanted: ReadonlyMap<CardArea, readonly PositionCard[]>): void {
  const [first, ...others] = table.areas.values();
  if (!first || wanted.size === 0) return;
  const spare = new Set([first, ...others].flatMap((area) => area.cards));
  const take = (card: Card): Card => {
    spare.delete(card);
    return card;
  };
  const plan = new Map<CardArea, Place[]>();

  for (const [area, cards] of wanted) {
    const dealt = area.cards;
    const { facing } = area.record;
    const usual = area.isHand || (facing ? facing === 'up' : (dealt.at(-1)?.isOpened ?? area !== first));
    const places = cards.map((given, place) => {
      const { kind, ...how } = typeof given === 'string' ? { kind: given, isOpened: usual } : given;
      const card = [...spare].find((each) => each.kind.id === kind);
      if (card) return { card: take(card), ...how, label: dealt[place]?.label ?? null };
      const isInDeck = [...table.cards.values()].some((each) => each.kind.id === kind);
      throw new Error(isInDeck ? `The position has more of ${kind} than the deck has.` : `The deck has no "${kind}".`);
    });
    plan.set(area, places);
  }

  const unnamed = others.filter((area) => !wanted.has(area));
  const kept = new Set(unnamed.flatMap((area) => area.cards.filter((card) => spare.delete(card))));
  for (const area of unnamed) {
    const places = area.cards.flatMap((old) => {
      const [card] = kept.has(old) ? [old] : spare;
      return card ? { card: take(card), isOpened: old.isOpened, label: old.label } : [];
    });
    if (area.cards.some((card) => !kept.has(card))) plan.set(area, places);
  }
  const rest = Array.from(spare, (card) => ({ card, isOpened: false, label: null }));
  if (!wanted.has(first)) plan.set(first, rest);

  // The cards are made anew, so that nobody is taken to have seen one in the deal that this replaces.
  for (const area of plan.keys()) for (const object of [...area.piles, ...area.loose]) clear(object);
  for (const [area, places] of plan) put(area, places);
  for (const [id, deck] of table.ledger.all('decks')) {
    const kinds = [...table.cards.values()].filter(({ record }) => record.deck === id).map(({ kind }) => kind.id);
    table.ledger.set('decks', id, { ...deck, kinds: kinds.sort() });
  }
}

interface Place {
  card: Card;
  isOpened: boolean;
  /** A label belongs to the place, as `setup` wrote it. */
  label: string | null;
  marks?: Record<string, number>;
  row?: number;
}

function clear(object: Card | CardArea['stacks'][number]): void {
  if ('stack' in object && object.isFixed) for (const card of object.cards) object.table.forget(card);
  else object.table.forget(object);
}

function put(area: CardArea, places: readonly Place[]): void {
  const rows = new Map<number, CardPile>();
  for (const { card: model, isOpened, label, marks = {}, row } of places) {
    for (const card of area.table.addCards([model.kind.id], model.record.deck, area)) {
      if (row !== undefined && rows.has(row)) rows.get(row)?.add([card]);
      else if (row !== undefined) rows.set(row, area.addRow([card]));
      card.update({ isOpened, label });
      for (const [name, value] of Object.entries(marks)) card.mark(name, value);
    }
  }
}

/** The area of this name: a shared one, or else that seat's. */
export function areaNamed({ table }: Referee, name: string, seat: string | undefined): CardArea {
  const area = table.areas.get(name) ?? table.areas.get(seatAreaId(name, seat ?? ''));
  if (!area) throw new Error(`The game has no area "${name}"${seat === undefined ? ' that is shared' : ''}.`);
  return area;
}
