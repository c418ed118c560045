import { Refusal } from '../../schema/refusal.ts';
import type { TableView } from '../../schema/view.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { PAST_STEPS } from '../bots/memory.ts';
import { BotPlayer, SEARCH_WORK } from '../bots/player.ts';
import { botNames, isSearch } from '../referee/bot-names.ts';
import { checkGame } from '../referee/check-game.ts';
import type { Move } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import { type Answer, moveOf, OfferIds, offerCardId } from '../referee/offers.ts';
import type { Referee } from '../referee/referee.ts';
import { totalsOf } from '../referee/score-sheet.ts';
import { secretOf } from '../referee/secrets.ts';
import { step } from '../referee/step.ts';
import { TakeBacks } from '../referee/take-backs.ts';
import { nextTimer } from '../referee/timers.ts';
import type { Game } from '../rules/game.ts';
import type { Offer } from '../rules/offers.ts';
import type { Shape } from '../rules/shape.ts';
import { byLanguage } from '../rules/words.ts';
import type { Card } from '../table/card.ts';
import { fullViewOf, projectFor, seatViews } from '../table/projection.ts';
import { SeededRandom } from '../table/random.ts';
import { checkSearch } from './check-search.ts';
import { findOffer, listedOffer } from './find-offer.ts';
import { dropByHand, english, inEnglish } from './headless.ts';
import { openPosition, seatIdOf } from './open-position.ts';
import { areaNamed, type Position } from './position.ts';
import type { ListedOffer, Scenario, Which } from './scenario-api.ts';

const TIMERS_AT_ONCE = 1000;

/** Deals a game, changes it into `position`, and checks each move from there as a server would. */
export function scenario<S extends Shape>(game: Game<S>, position?: NoInfer<Position<S>>): Scenario<S> {
  return new HeadlessScenario<S>(checkGame(game), position ?? {});
}

class HeadlessScenario<S extends Shape> implements Scenario<S> {
  readonly #referee: Referee;
  readonly #away = new Set<string>();
  readonly #takeBacks = new TakeBacks();
  readonly #player: BotPlayer;
  #now = 0;

  constructor(game: Game, position: object) {
    const refereeOptions = { isAway: (seat: string) => this.#away.has(seat), isPresent: () => true };
    const { referee, seed } = openPosition(game, position, refereeOptions);
    referee.table.ledger.pastKept = PAST_STEPS;
    this.#referee = referee;
    this.#player = new BotPlayer(new SeededRandom(`bots ${seed}`), SEARCH_WORK);
  }

  get state(): S['state'] {
    return this.#referee.state.copy();
  }

  get turn(): number[] {
    return this.#indexes(this.#referee.display.turn);
  }

  get scores(): number[] {
    return totalsOf(this.#referee.table);
  }

  get winners(): number[] | null {
    const { result } = this.#referee.table.play;
    return result && this.#indexes(result.winners);
  }

  play(seat: number, card: string, which?: Which): this {
    return this.#take(this.#find(seat, `play ${card}`, which, (offer) => offer.card?.kind.id === card));
  }

  tap(seat: number, area: string, which?: Which): this {
    const { id } = areaNamed(this.#referee, area, this.#id(seat));
    return this.#take(
      this.#find(seat, `tap ${area}`, which, (offer) => offer.gesture === 'tap' && offer.target?.id === id),
    );
  }

  press(seat: number, which?: Which): this {
    return this.#take(this.#find(seat, 'press', which, (offer) => offer.gesture === 'press' && !offer.amount));
  }

  pick(seat: number, cards: readonly string[], which?: Which): this {
    const offer = this.#find(seat, 'pick', which, ({ gesture }) => gesture === 'pick');
    const left = new Set(offer.pick?.cards);
    const ids = cards.map((kind) => {
      const card = [...left].find((each) => each.kind.id === kind);
      if (!card) throw new Error(`Seat ${seat} cannot pick ${kind}.`);
      left.delete(card);
      return offerCardId(offer.seat.id, tableCard(card));
    });
    return this.#take(offer, { cards: ids });
  }

  amount(seat: number, amount: number, which?: Which): this {
    const offer = this.#find(seat, 'name an amount', which, (each) => each.amount !== undefined);
    return this.#take(offer, { amount });
  }

  choose(seat: number, item: string | number, which?: Which): this {
    const fits = ({ choice }: Offer): boolean => (typeof choice === 'object' ? choice.index : choice) === item;
    return this.#take(this.#find(seat, `choose ${item}`, which, fits));
  }

  take(seat: number, which: Which): this {
    return this.#take(this.#find(seat, 'take', which, () => true));
  }

  undo(seat: number): this {
    if (this.#takeBacks.seat !== this.#id(seat)) throw new Error(`Seat ${seat} has no move that it may take back.`);
    this.#step(() => this.#takeBacks.restore(this.#referee));
    this.#takeBacks.drop();
    return this;
  }

  drop(seat: number, card: string, area: string, owner = seat): this {
    const onto = areaNamed(this.#referee, area, this.#id(owner));
    return this.#step(() => dropByHand(this.#referee, this.#id(seat), this.#cardOf(seat, card), onto)).#forgetMoves();
  }

  bot(seat: number, name?: string): this {
    const names = botNames(this.#referee.game);
    const bot = names.find((each) => each === (name ?? each));
    if (!bot) throw new Error(`There is no bot "${name}" (choices: ${names.join(', ')}).`);
    if (isSearch(this.#referee.game, bot)) checkSearch(this.#referee);
    const move = this.#player.choose(this.#referee, this.#id(seat), bot);
    return move ? this.#play(move) : this;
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
      this.#step(() => referee.fire(key), null);
    }
    this.#now = end;
    return this.#step(() => {});
  }

  setAway(seat: number, isAway: boolean): this {
    if (isAway) this.#away.add(this.#id(seat));
    else this.#away.delete(this.#id(seat));
    return this.#step(() => {}).advance(0);
  }

  join(name: string): this {
    const { table } = this.#referee;
    const latecomers = [...(table.about.latecomers ?? []), { player: name, name }];
    return this.#step(() => table.updateAbout({ latecomers }));
  }

  leave(seat: number): this {
    const { table } = this.#referee;
    return this.#step(() =>
      table.updateSeat(this.#id(seat), { player: null, bot: table.about.setup.bot, isLeft: true }),
    );
  }

  playAgain(): this {
    if (this.#referee.isPlaying) throw new Error('The game has not ended.');
    return this.#step(() => this.#referee.start()).#forgetMoves();
  }

  playable(seat: number): string[] {
    return [...new Set(this.#offersOf(seat).flatMap(({ card }) => card?.kind.id ?? []))];
  }

  offers(seat: number): string[] {
    return this.#offersOf(seat).map((offer) => inEnglish(this.#referee, offer.seat.id, offer.label));
  }

  listed(seat: number): ListedOffer[] {
    return this.#offersOf(seat).map((offer) => listedOffer(this.#referee, offer));
  }

  secret(seat: number): unknown {
    const { table, game } = this.#referee;
    return secretOf(table, this.#id(seat), game.definition.secret);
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
    const fullView = fullViewOf(
      table,
      { ...display, offers: new OfferIds(0).list(offers, new Map()) },
      { host: table.about.host, undoer: this.#takeBacks.seat, seats: seatViews(table, (id) => !this.#away.has(id)) },
    );
    const translations = byLanguage(game.definition.translations);
    const builder = new ViewBuilder({ language: 'en', translations }, () => this.#now);
    projectFor(seat === null ? null : this.#id(seat), fullView, builder);
    return JSON.parse(JSON.stringify(builder.view));
  }

  #id(seat: number): string {
    return seatIdOf(this.#referee, seat);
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

  #find(seat: number, move: string, which: Which | undefined, fits: (offer: Offer) => boolean): Offer {
    this.#id(seat);
    return findOffer(this.#referee, seat, move, which, fits);
  }

  #take(offer: Offer, answer: Answer = {}): this {
    try {
      return this.#play(moveOf(offer, answer));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Error(english(this.#referee, error.text), { cause: error });
    }
  }

  #forgetMoves(): this {
    this.#takeBacks.clear();
    return this;
  }

  #play(move: Move): this {
    return this.#step(() => this.#referee.play(move), move.offer.seat.id);
  }

  /** `mover` is the seat whose move it is, and null for a timer. */
  #step(command: () => void, mover?: string | null): this {
    const referee = this.#referee;
    referee.accept(step(referee, command, this.#now));
    if (mover !== undefined) this.#takeBacks.note(referee, mover);
    referee.table.ledger.commit();
    return this;
  }
}
