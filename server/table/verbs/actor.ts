import type { CommandOf, Verb } from '../../../schema/commands.ts';
import { isInside, matId, type Point } from '../../../schema/geometry.ts';
import { refuse } from '../../../schema/refusal.ts';
import type { LogWord } from '../../../schema/text.ts';
import { CardArea } from '../area.ts';
import { isPublic, sees } from '../audience.ts';
import { Card } from '../card.ts';
import { matOf } from '../mats.ts';
import { CardPile } from '../pile.ts';
import type { SecretArgument } from '../records.ts';
import { listOf, mention } from '../secret-text.ts';
import type { Placed, Seat, Table } from '../table.ts';
import { Thing } from '../thing.ts';

/** What a verb may bring back besides success. */
export type Looked = { faces: string[] };

export type Verbs<Type extends Verb> = { [T in Type]: (actor: Actor, command: CommandOf<T>) => Looked | undefined };

export interface Circumstances {
  isHost: boolean;
  /** The seat of whoever else holds this object. */
  rival(id: string): string | undefined;
  /** Refuses a move that the area does not leave free, with the game's own reason if it has one. */
  forbid(object?: Placed): never;
}

/** A seated player doing something by hand: what they can reach, and what the log says of it. */
export class Actor {
  readonly table: Table;
  readonly seat: Seat;
  readonly circumstances: Circumstances;
  /** Set when a move concerns the player alone, so that it is nothing to undo and in nobody's way. */
  isPrivate = false;
  /** Set when a move shows something or reaches into another's cards, so that only all can take it back. */
  needsConsent = false;

  constructor(table: Table, seat: Seat, circumstances: Circumstances) {
    this.table = table;
    this.seat = seat;
    this.circumstances = circumstances;
  }

  /** What is hidden from the player is refused exactly as what does not exist. */
  see(id: string): Placed {
    const object = this.table.find(id);
    return object && sees(this.seat.id, object.area, 'backs') ? object : refuse('gone');
  }

  seeArea(id: string): CardArea {
    const area = this.table.areas.get(id);
    return area && sees(this.seat.id, area, 'backs') ? area : refuse('gone');
  }

  /** An object that the player may pick up. From a hand held out to them, that is only to take it. */
  hold(id: string, mayBeBlind = false): Placed {
    const object = this.see(id);
    const { area } = object;
    if (!isPublic(area) && !(mayBeBlind && area.record.heldOutTo === this.seat.id)) this.requireOwn(area);
    this.requireFree(object);
    return object;
  }

  /** An object that the player may do this to. */
  reach(id: string, verb: Verb): Placed {
    const object = this.hold(id, verb === 'drop');
    if (!object.area.allows(verb)) this.circumstances.forbid(object);
    return object;
  }

  reachCards(id: string, verb: Verb): Card | CardPile {
    const object = this.reach(id, verb);
    return object instanceof Thing ? refuse('not-a-card') : object;
  }

  reachPile(id: string, verb: Verb): CardPile {
    const object = this.reach(id, verb);
    return object instanceof CardPile ? object : refuse('not-a-pile');
  }

  /** Only where players may add areas does a seat get a mat that its game has not given it. */
  mat(seat: string): CardArea {
    if (!this.table.areas.has(matId(seat))) this.mainArea('addArea');
    return matOf(this.table, seat);
  }

  /** Where the player may put something down. */
  target(id: string, position: Point | undefined, moved?: Placed): CardArea | Placed {
    const matOwner = this.table.seats.find((seat) => matId(seat.id) === id);
    if (matOwner) this.mat(matOwner.id);
    const target = this.table.areas.has(id) ? this.seeArea(id) : this.see(id);
    const area = target instanceof CardArea ? target : target.area;
    if (!area.allows('drop')) this.circumstances.forbid(moved);
    const top = target instanceof CardArea ? target.pile : target;
    if (top) this.requireFree(top);
    if (position && target === area && !area.isHand && !isInside(position, area.size)) refuse('outside');
    return target;
  }

  /** The table itself, for verbs that are about no one object. */
  mainArea(verb: Verb): CardArea {
    const area = mainAreaOf(this.table);
    return area?.allows(verb) ? area : this.circumstances.forbid();
  }

  requireOwn(area: CardArea): void {
    if (area.owner !== this.seat.id) refuse('not-yours', this.nameOf(area.owner));
  }

  /** To hold a row is to hold its cards, and a row cannot move while one of them is held. */
  requireFree(object: Placed): void {
    const row = object instanceof Card ? object.row : null;
    const parts = object instanceof CardPile && object.isRow ? object.stack : [];
    for (const { id } of [object, ...parts, ...(row ? [row] : [])]) {
      const rival = this.circumstances.rival(id);
      if (rival !== undefined) refuse('locked', this.nameOf(rival));
    }
  }

  otherSeat(id: string): Seat {
    return this.table.seat(id) ?? refuse('no-such-seat');
  }

  nameOf(seat: string | null): string {
    return this.table.seat(seat)?.name ?? '';
  }

  log(word: LogWord, ...args: SecretArgument[]): void {
    this.table.log({ text: [word, this.seat.name, ...args] });
  }

  /** Logs what was done in an area, unless the others cannot see into it. */
  logIn(area: CardArea, word: LogWord, ...args: SecretArgument[]): void {
    if (isPublic(area)) this.log(word, ...args);
  }
}

export function mainAreaOf(table: Table): CardArea | undefined {
  return [...table.areas.values()].find(
    (area) => area.owner === null && area.layout === 'free' && !area.record.isAdded,
  );
}

export function handOf(table: Table, seat: string): CardArea | undefined {
  return [...table.areas.values()].find((area) => area.owner === seat && area.isHand);
}

export function cardsOf(object: Card | CardPile): Card[] {
  return object instanceof CardPile ? object.cards : [object];
}

const MOST_NAMED = 13;

/** One card by its face, for those who may see it. Several go by their count, unless they lie open in a row. */
export function describe(cards: readonly Card[]): SecretArgument {
  const [card] = cards;
  if (cards.length > 1 && cards.length <= MOST_NAMED && cards.every((each) => each.row && isPublic(each)))
    return listOf(cards.map((each) => mention(each)));
  return card && cards.length === 1 ? mention(card) : { text: ['card.several', cards.length] };
}
