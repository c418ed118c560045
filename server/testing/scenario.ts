import type { TableView } from '../../schema/view.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { BotPlayer, PLAYOUTS } from '../bots/player.ts';
import { botNames } from '../referee/bot-names.ts';
import { checkGame } from '../referee/check-game.ts';
import { tableCard } from '../referee/context.ts';
import { OfferIds, offerCardId, pickedCards } from '../referee/offers.ts';
import type { Referee } from '../referee/referee.ts';
import { addSeat } from '../referee/seating.ts';
import { stepAndCommit } from '../referee/step.ts';
import { nextTimer } from '../referee/timers.ts';
import type { AnyShape, Game, Offer, Shape } from '../rules/game.ts';
import { byLanguage } from '../rules/words.ts';
import type { CardArea } from '../table/area.ts';
import type { Card } from '../table/card.ts';
import { projectFor, seatViews, truthOf } from '../table/projection.ts';
import { SeededRandom } from '../table/random.ts';
import { describeOffer, dropByHand, headless, inEnglish } from './headless.ts';
import { areaNamed, layOut, type Position, type PositionBase, type PositionCard } from './position.ts';

/**
 * A game under test. Seats go by index and cards by their kind's id. A move that is not on offer throws, and says
 * what is. Where several offers fit, `which` chooses by a part of the label or by the target area's name.
 */
export interface Scenario<S extends Shape = AnyShape> {
  /** A copy of `t.state`. */
  readonly state: S['state'];
  /** The seats whose turn it is. */
  readonly turn: number[];
  /** Null until the game ends. */
  readonly winners: number[] | null;
  /** Takes the `drag` or `tap` offer of a card. */
  play(seat: number, card: string, which?: string): this;
  /** Takes the `tap` offer of an area: a shared one, or the seat's own. */
  tap(seat: number, area: S['areas'] | S['seatAreas'], which?: string): this;
  /** Takes a `press` offer. */
  press(seat: number, which?: string): this;
  /** Takes a `pick` offer, with these cards. */
  pick(seat: number, cards: readonly string[], which?: string): this;
  /** Moves a card by hand, to a shared area or to that of `owner`, by default the seat itself. */
  drop(seat: number, card: string, area: S['areas'] | S['seatAreas'], owner?: number): this;
  /** Has a bot, the game's default unless named, make the seat's move. It does nothing if the bot would wait. */
  bot(seat: number, name?: string): this;
  /** Moves the clock on, and fires each timer that comes due. */
  advance(milliseconds: number): this;
  /** Disconnects a seat's player, or brings them back. */
  setAway(seat: number, isAway: boolean): this;
  /** Starts the next game at the same table, freshly dealt. */
  playAgain(): this;
  /** The cards that a seat may drag or tap, each once, in the order of their offers. */
  playable(seat: number): string[];
  /** The English labels of a seat's offers. */
  offers(seat: number): string[];
  /** What truly lies in a shared area or in a seat's, a pile's top card last. */
  cards(area: S['areas'] | S['seatAreas'], seat?: number): string[];
  /** What the rules' `explain` tells a seat about a card. */
  explain(seat: number, card: string): string | undefined;
  /** All that a seat is sent, or with null a spectator, in English. */
  view(seat: number | null): TableView;
}

const DEALS_TRIED = 100;
const TIMERS_AT_ONCE = 1000;

/** Deals a game, changes it into `position`, and checks each move from there as a server would. */
export function scenario<S extends Shape>(game: Game<S>, position?: NoInfer<Position<S>>): Scenario<S> {
  return new HeadlessScenario<S>(checkGame(game), position ?? {});
}

class HeadlessScenario<S extends Shape> implements Scenario<S> {
  readonly #referee: Referee;
  readonly #away = new Set<string>();
  readonly #player: BotPlayer;
  #now = 0;

  constructor(game: Game, position: object) {
    const entries = Object.entries(position);
    const isArea = ([name]: [string, unknown]): boolean => Object.hasOwn(game.definition.areas, name);
    const given: PositionBase<Shape & { state: object; options: object }> = Object.fromEntries(
      entries.filter((entry) => !isArea(entry)),
    );
    const { seats, preset, options, seed, state, out = [], seatAreas, hands, ...unknown } = given;
    const bySeat = Object.entries({ ...seatAreas, ...(hands && { hand: hands }) });
    const named = Math.max(0, ...bySeat.map(([, lists]) => lists?.length ?? 0));
    const setup = {
      preset,
      options: { ...options },
      seats: seats ?? (named > 0 ? Math.max(named, game.definition.seats.min) : undefined),
    };
    const deal = (from: string | number): Referee => {
      const referee = headless(game, setup, String(from), { isAway: (seat) => this.#away.has(seat) });
      seatPlayers(referee);
      stepAndCommit(referee, () => referee.start(), 0);
      return referee;
    };
    const isLedByFirst = ({ t }: Referee): boolean => [game.rules.turn?.(t) ?? t.seats].flat().includes(t.seat(0));
    let referee = deal(seed ?? 0);
    for (let next = 1; seed === undefined && next < DEALS_TRIED && !isLedByFirst(referee); next++) referee = deal(next);
    this.#referee = referee;
    this.#player = new BotPlayer(new SeededRandom(`bots ${seed}`), PLAYOUTS);

    const wanted = new Map<CardArea, readonly PositionCard[]>();
    for (const name of Object.keys(unknown)) areaNamed(referee, name, undefined);
    for (const [name, cards] of entries.filter(isArea)) if (cards) wanted.set(referee.table.area(name), cards);
    for (const [name, lists = []] of bySeat) {
      for (const [seat, cards] of lists.entries()) wanted.set(areaNamed(referee, name, this.#id(seat)), cards);
    }
    this.#step(() => {
      for (const key of referee.table.ledger.all('timers').keys()) referee.table.ledger.set('timers', key, null);
      layOut(referee, wanted);
      for (const seat of out) referee.table.updateSeat(this.#id(seat), { isOut: true });
      if (state !== undefined) referee.t.state = merged(referee.t.state, structuredClone(state));
    });
  }

  get state(): S['state'] {
    return this.#referee.state.copy();
  }

  get turn(): number[] {
    return this.#indexes(this.#referee.display.turn);
  }

  get winners(): number[] | null {
    const { result } = this.#referee.table.play;
    return result && this.#indexes(result.winners);
  }

  play(seat: number, card: string, which?: string): this {
    return this.#take(this.#find(seat, `play ${card}`, which, (offer) => offer.card?.kind.id === card));
  }

  tap(seat: number, area: string, which?: string): this {
    const { id } = areaNamed(this.#referee, area, this.#id(seat));
    return this.#take(
      this.#find(seat, `tap ${area}`, which, (offer) => offer.gesture === 'tap' && offer.target?.id === id),
    );
  }

  press(seat: number, which?: string): this {
    return this.#take(this.#find(seat, 'press', which, (offer) => offer.gesture === 'press'));
  }

  pick(seat: number, cards: readonly string[], which?: string): this {
    const offer = this.#find(seat, 'pick', which, ({ gesture }) => gesture === 'pick');
    const left = new Set(offer.pick?.cards);
    const ids = cards.map((kind) => {
      const card = [...left].find((each) => each.kind.id === kind);
      if (!card) throw new Error(`Seat ${seat} cannot pick ${kind}.`);
      left.delete(card);
      return offerCardId(offer.seat.id, tableCard(card));
    });
    return this.#take(offer, pickedCards(offer, ids));
  }

  drop(seat: number, card: string, area: string, owner = seat): this {
    const onto = areaNamed(this.#referee, area, this.#id(owner));
    return this.#step(() => dropByHand(this.#referee, this.#id(seat), this.#cardOf(seat, card), onto));
  }

  bot(seat: number, name?: string): this {
    const names = botNames(this.#referee.game);
    const bot = names.find((each) => each === (name ?? each));
    if (!bot) throw new Error(`There is no bot "${name}" (choices: ${names.join(', ')}).`);
    const move = this.#player.choose(this.#referee, this.#id(seat), bot);
    return move ? this.#take(move.offer, move.cards) : this;
  }

  advance(milliseconds: number): this {
    if (!(milliseconds >= 0 && Number.isFinite(milliseconds)))
      throw new RangeError(`The clock cannot advance by ${milliseconds} ms.`);
    const referee = this.#referee;
    const end = this.#now + milliseconds;
    let atOnce = 0;
    for (let next = nextTimer(referee); next && this.#now + next.remaining <= end; next = nextTimer(referee)) {
      atOnce = next.remaining === 0 ? atOnce + 1 : 0;
      if (atOnce > TIMERS_AT_ONCE) throw new Error(`The timer "${next.key}" fires for ever, with no time passing.`);
      const { key, remaining } = next;
      this.#now += remaining;
      this.#step(() => referee.fire(key));
    }
    this.#now = end;
    return this.#step(() => {});
  }

  setAway(seat: number, isAway: boolean): this {
    if (isAway) this.#away.add(this.#id(seat));
    else this.#away.delete(this.#id(seat));
    return this.#step(() => {}).advance(0);
  }

  playAgain(): this {
    if (this.#referee.isPlaying) throw new Error('The game has not ended.');
    return this.#step(() => this.#referee.start());
  }

  playable(seat: number): string[] {
    return [...new Set(this.#offersOf(seat).flatMap(({ card }) => card?.kind.id ?? []))];
  }

  offers(seat: number): string[] {
    return this.#offersOf(seat).map((offer) => this.#labelOf(offer));
  }

  cards(area: string, seat?: number): string[] {
    const owner = seat === undefined ? undefined : this.#id(seat);
    return areaNamed(this.#referee, area, owner).cards.map(({ kind }) => kind.id);
  }

  explain(seat: number, card: string): string | undefined {
    const referee = this.#referee;
    const id = this.#id(seat);
    const text = referee.explain(id, this.#cardOf(seat, card));
    return text && inEnglish(referee, id, text);
  }

  view(seat: number | null): TableView {
    const { table, game, display, offers } = this.#referee;
    const truth = truthOf(
      table,
      { ...display, offers: new OfferIds(0).list(offers, new Map()) },
      { host: table.about.host, seats: seatViews(table, (id) => !this.#away.has(id)) },
    );
    const translations = byLanguage(game.definition.translations);
    const builder = new ViewBuilder({ language: 'en', translations }, () => this.#now);
    projectFor(seat === null ? null : this.#id(seat), truth, builder);
    return JSON.parse(JSON.stringify(builder.view));
  }

  #id(seat: number): string {
    const { seats } = this.#referee.table;
    const id = seats[seat]?.id;
    if (id === undefined) throw new RangeError(`There is no seat ${seat}: they run from 0 to ${seats.length - 1}.`);
    return id;
  }

  /** Of several cards of the kind, the seat's own. */
  #cardOf(seat: number, card: string): Card {
    const alike = [...this.#referee.table.cards.values()].filter(({ kind }) => kind.id === card);
    const meant = alike.find(({ area }) => area.owner === this.#id(seat)) ?? alike[0];
    if (!meant) throw new Error(`There is no "${card}" at the table.`);
    return meant;
  }

  #indexes(ids: readonly string[]): number[] {
    return this.#referee.table.seats.flatMap(({ id }, index) => (ids.includes(id) ? [index] : []));
  }

  #offersOf(seat: number): Offer[] {
    const id = this.#id(seat);
    return this.#referee.offers.filter((offer) => offer.seat.id === id);
  }

  #labelOf({ seat, label }: Offer): string {
    return inEnglish(this.#referee, seat.id, label);
  }

  #find(seat: number, move: string, which: string | undefined, fits: (offer: Offer) => boolean): Offer {
    const all = this.#offersOf(seat);
    let found = all.filter(fits);
    if (which !== undefined) {
      const exact = found.filter((offer) => this.#labelOf(offer) === which || offer.target?.id.split(':')[0] === which);
      found = exact.length > 0 ? exact : found.filter((offer) => this.#labelOf(offer).includes(which));
    }
    const [offer] = found;
    // Two cards of one kind make offers that nobody could tell apart.
    const choices = new Set(found.map((each) => describeOffer(this.#referee, each)));
    if (offer && choices.size === 1) return offer;
    const wish = which === undefined ? move : `${move} "${which}"`;
    if (offer) throw new Error(`Seat ${seat} can ${wish} in several ways. Say which: ${[...choices].join('; ')}.`);
    const listed = all.map((each) => describeOffer(this.#referee, each)).join('; ');
    throw new Error(`Seat ${seat} cannot ${wish}. ${listed ? `Its offers: ${listed}.` : 'It has no offers.'}`);
  }

  #take(offer: Offer, cards: Card[] = []): this {
    return this.#step(() => this.#referee.play({ offer, cards }));
  }

  #step(command: () => void): this {
    stepAndCommit(this.#referee, command, this.#now);
    return this;
  }
}

/** Seats people named A, B, C and so on. */
function seatPlayers({ table, game }: Referee): void {
  for (const name of 'ABCDEFGH'.slice(0, table.about.setup.seats)) {
    addSeat(table, game.definition, { name, player: name, bot: null });
  }
}

function merged(state: unknown, changes: unknown): unknown {
  const hasFields = (value: unknown): value is object =>
    typeof value === 'object' && value !== null && !Array.isArray(value);
  return hasFields(state) && hasFields(changes) ? { ...state, ...changes } : changes;
}
