import type { Verb } from './commands.ts';
import { backId, otherFaceOf } from './kinds.ts';
import { Listing } from './listing.ts';
import { NOTICE_NAMES, type Notices, OWN_NOTICE_NAMES, type OwnNotices, sayAsking, saySheet } from './notices.ts';
import type {
  AreaRow,
  CardRow,
  Collection,
  Facts,
  HudRow,
  LogRow,
  NoticeRows,
  OfferRow,
  PileRow,
  RowSink,
  Rows,
} from './rows.ts';
import { type Reader, render, type Text } from './text.ts';
import type { AreaView, CardView, CountdownView, HudView, LogView, OfferView, PileView, TableView } from './view.ts';

type Collections = {
  [C in Collection]: { set(id: string, row: Rows[C]): void; delete(id: string): boolean };
};

/** Keeps one viewer's rows, and makes from them a `TableView` that shares whatever did not change with the last. */
export class ViewBuilder implements RowSink {
  readonly #rows = {
    areas: new Listing<AreaRow, AreaView>(
      (id, row) => this.#area(id, row),
      (_, row) => row.order,
    ),
    cards: new Listing(card),
    piles: new Listing(pile),
    rows: new Listing((id, row: Rows['rows']) => ({ id, ...row })),
    things: new Listing((id, row: Rows['things']) => ({ id, ...row })),
    kinds: new Map<string, Rows['kinds']>(),
    backs: new Map<string, Rows['backs']>(),
    faces: new Map<string, Rows['faces']>(),
    offers: new Listing<OfferRow, OfferView>(
      (id, row) => this.#offer(id, row),
      (id) => Number.parseInt(id, 36),
    ),
    hud: new Listing<HudRow, HudView>((_, row) => this.#hud(row), Number),
    log: new Listing<LogRow, LogView>((id, row) => this.#line(id, row), Number),
    facts: new Map<string, Rows['facts']>(),
  };
  readonly #collections: Collections = this.#rows;
  readonly #changed = new Set<Collection>();
  /** By name, each notice as it was last put into words. */
  readonly #said = new Map<string, unknown>();
  readonly #now: () => number;
  #reader: Reader;
  #last: TableView | null = null;
  #countedAt = 0;
  #isRecounted = false;

  constructor(reader: Reader, now: () => number) {
    this.#reader = reader;
    this.#now = now;
  }

  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void {
    this.#collections[collection].set(id, row);
    this.#changed.add(collection);
    if (collection === 'facts') this.#said.delete(id);
    if (collection !== 'facts' || id !== 'countdowns') return;
    this.#countedAt = this.#now();
    this.#isRecounted = true;
  }

  delete(collection: Collection, id: string): void {
    if (this.#collections[collection].delete(id)) this.#changed.add(collection);
  }

  /** An area's `order` is what signals call it. */
  get areas(): ReadonlyMap<string, AreaRow> {
    return this.#rows.areas.rows;
  }

  setReader(reader: Reader): void {
    const { areas, offers, hud, log } = this.#rows;
    for (const worded of [areas, offers, hud, log]) worded.refresh();
    this.#said.clear();
    this.#reader = reader;
    this.#last = null;
  }

  say = (text: Text): string => render(text, this.#reader);

  get view(): TableView {
    const last = this.#last;
    const changed = this.#changed;
    if (last && changed.size === 0) return last;
    const rows = this.#rows;
    const kinds = last && !changed.has('kinds') ? last.kinds : this.#kinds();
    if (kinds !== this.#reader.kinds) this.#reader = { ...this.#reader, kinds };
    const pause = this.#fact('pause');
    const undo = this.#fact('undoRequest');
    this.#last = {
      code: this.#fact('code'),
      game: this.#fact('game'),
      me: this.#fact('me'),
      seats: this.#fact('seats'),
      areas: rows.areas.entries,
      cards: rows.cards.entries,
      piles: rows.piles.entries,
      rows: rows.rows.entries,
      things: rows.things.entries,
      offers: rows.offers.entries,
      result: this.#fact('result'),
      phase: this.#fact('phase'),
      turn: this.#fact('turn'),
      hud: rows.hud.entries,
      countdowns: last && !this.#isRecounted ? last.countdowns : this.#countdowns(),
      log: rows.log.entries,
      host: this.#fact('host'),
      spectators: this.#fact('spectators'),
      screens: this.#fact('screens'),
      chairs: this.#fact('chairs'),
      settings: this.#fact('settings'),
      setup: this.#fact('setup'),
      pause: pause && { message: this.say(pause.text), detail: pause.detail },
      undoRequest: undo && { ...undo, move: this.say(undo.move) },
      kinds,
      backs: last && !changed.has('backs') && !changed.has('kinds') ? last.backs : this.#backs(),
      ...this.#notices(),
    };
    changed.clear();
    this.#isRecounted = false;
    return this.#last;
  }

  /** The server sends every fact with the first state, each under its name. */
  #fact<Name extends keyof Facts>(name: Name): Facts[Name] {
    return this.#rows.facts.get(name) as Facts[Name];
  }

  #notices(): Notices & OwnNotices {
    const { facts } = this.#rows;
    const names = [...NOTICE_NAMES, ...OWN_NOTICE_NAMES].filter((name) => facts.get(name));
    const rows: NoticeRows = Object.fromEntries(names.map((name) => [name, facts.get(name)]));
    const { asking, sheet, headline } = rows;
    const said = this.#said;
    if (asking && !said.has('asking')) said.set('asking', sayAsking(asking, this.say));
    if (sheet && !said.has('sheet')) said.set('sheet', saySheet(sheet, this.say));
    if (headline) said.set('headline', this.say(headline));
    return Object.fromEntries(names.map((name) => [name, said.get(name) ?? rows[name]]));
  }

  #kinds(): TableView['kinds'] {
    const faces = [...this.#rows.kinds.values()].flatMap((kind) => otherFaceOf(kind) ?? []);
    return Object.fromEntries([...this.#rows.kinds, ...faces.map((face) => [face.id, face])]);
  }

  #backs(): TableView['backs'] {
    const own = [...this.#rows.kinds.values()].flatMap(({ back }) => back ?? []);
    return Object.fromEntries([...this.#rows.backs, ...own.map((back) => [backId(back), back])]);
  }

  #countdowns(): CountdownView[] {
    return this.#fact('countdowns').map(({ label, remaining, ...rest }) => ({
      ...rest,
      label: this.say(label),
      endsAt: this.#countedAt + remaining,
    }));
  }

  #area(id: string, { width, height, free, order: _, style, hidesEmpty, spread, ...row }: AreaRow): AreaView {
    return {
      ...row,
      ...(style && { style }),
      ...(hidesEmpty && { hidesEmpty }),
      ...(spread ? { spread } : {}),
      id,
      name: row.isAdded ? row.name : this.say(row.name),
      size: { width, height },
      free: free === '*' || (free.split(',').filter(Boolean) as Verb[]),
    };
  }

  #offer(id: string, [gesture, label, card, target, more]: OfferRow): OfferView {
    const offer: OfferView = { id, gesture, label: this.say(label) };
    if (card) offer.card = card;
    if (target) offer.target = target;
    if (!card && !target && typeof label !== 'string' && label.length > 1) offer.key = label[0];
    if (!more) return offer;
    const { sets, stops, prompt, ...plain } = more;
    if (sets) offer.sets = sets.map((set) => set.flatMap((place) => more.pick?.cards[place] ?? []));
    if (stops) offer.stops = stops.map((stop) => ({ ...stop, label: this.say(stop.label) }));
    if (prompt) offer.prompt = this.say(prompt);
    return Object.assign(offer, plain);
  }

  #hud([label, value, more]: HudRow): HudView {
    const line: HudView = { label: this.say(label) };
    if (value !== null) line.value = typeof value === 'number' ? String(value) : this.say(value);
    return Object.assign(line, more);
  }

  #line(id: string, [text, more]: LogRow): LogView {
    return { id: Number(id), message: this.say(text), type: 'move', cards: cardsIn(text), ...more };
  }
}

function cardsIn(text: Text, cards: (string | null)[] = []): (string | null)[] {
  if (typeof text === 'string') return cards;
  for (const part of text) {
    if (typeof part !== 'object') continue;
    if ('card' in part) cards.push(part.card);
    else cardsIn(part.text, cards);
  }
  return cards;
}

function card(id: string, { x, y, marks, ...row }: CardRow): CardView {
  return { id, position: { x, y }, marks: marks === null ? [] : JSON.parse(marks), ...row };
}

function pile(id: string, { x, y, isOpened, kind, ...row }: PileRow): PileView {
  return { id, position: { x, y }, top: row.count > 0 ? { isOpened, kind } : null, ...row };
}
