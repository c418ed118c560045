import { refuse } from '../../schema/refusal.ts';
import type { Game, HandMove } from '../rules/game.ts';
import type { Offer } from '../rules/offers.ts';
import type { Timer } from '../rules/table.ts';
import type { Card } from '../table/card.ts';
import { addDeck } from '../table/decks.ts';
import { type Display, NO_DISPLAY } from '../table/projection.ts';
import type { SecretText } from '../table/records.ts';
import { isRecord, isSame } from '../table/same.ts';
import { Table } from '../table/table.ts';
import { Agenda } from './agenda.ts';
import { TableContext } from './context.ts';
import { eachArea } from './declared-areas.ts';
import { blamingPlugin, GENERATOR_EFFECT, PluginFailure } from './failure.ts';
import { explanationOf, noticesOf, offersOf, ordersOf, timersOf, turnOf } from './flow.ts';
import { GameState } from './game-state.ts';
import { hudLines } from './hud.ts';
import { argumentOf } from './json.ts';
import { changeSeats } from './latecomers.ts';
import type { Move } from './moves.ts';
import { OfferIds, offerRow } from './offers.ts';
import { fillWithBots } from './seating.ts';
import { SecretWatch } from './secrets.ts';
import { OfferCount, type RefereeServices } from './services.ts';
import { deckOf } from './setup.ts';
import { countDown, countdownsOf, turnKey, turnTimers } from './timers.ts';

export interface RefereeOptions {
  /**
   * `checked` does all that a server needs. `unchecked` only runs the timers and notes who saw what, which is enough for
   * bots to play on. A `playout` does nothing but its moves.
   */
  purpose?: 'checked' | 'unchecked' | 'playout';
  /** Whether a seat's player is not connected. */
  isAway?(seat: string): boolean;
  /** Whether a person who has no seat is still there to take one. */
  isPresent?(player: string): boolean;
  /** A move for a player whose time is up. */
  moveFor?(referee: Referee, seat: string): Move | null;
  /** Hears of what a game's code does wrong outside a step. */
  onFault?(failure: PluginFailure): void;
  /** It should differ between loads of a table, so that an offer's id from before a restart matches nothing. */
  firstOfferId?: number;
}

const never = (): boolean => false;

/** A position: a game's rules at a table. It knows no players, clocks or saves, and changes only inside a `step`. */
export class Referee {
  readonly game: Game;
  /** The free table has none, so no code but our own runs there. */
  readonly hasRules: boolean;
  readonly purpose: NonNullable<RefereeOptions['purpose']>;
  table: Table;
  state: GameState;
  t: TableContext;
  /** What the rules made of the last position that was accepted. */
  display = NO_DISPLAY;
  /** When the timers were last counted down, or null while they stand still. */
  countedAt: number | null = null;
  /** Set by an `async` effect, until its step is accepted or rolled back. It ends when the effect does, and never rejects. */
  unfinished: Promise<void> | null = null;
  /** How often the rules have gathered the cards, by which a playout knows the end of a deal. */
  gatherings = 0;
  readonly agenda: Agenda;
  readonly offerCount = new OfferCount();
  /** Only where a move may be taken back in a game with secrets. */
  readonly secretWatch: SecretWatch | undefined;
  readonly #services: RefereeServices;
  readonly #options: RefereeOptions;
  readonly #offerIds: OfferIds;
  #offers: Offer[] | null = null;
  #timers: Timer[] | null = null;

  constructor(game: Game, table: Table, options: RefereeOptions = {}) {
    this.game = game;
    this.hasRules = Object.keys(game.rules).length > 0;
    this.table = table;
    this.purpose = options.purpose ?? 'checked';
    table.isLogged = this.purpose !== 'playout';
    this.state = new GameState(table.ledger, game.definition.state);
    this.agenda = new Agenda(table.ledger, game.definition);
    const { isAway = never, isPresent = never } = options;
    const betweenDeals = (): void => {
      this.gatherings += 1;
      changeSeats(this, isPresent);
    };
    if (game.definition.allowsUndo && game.definition.secret) this.secretWatch = new SecretWatch();
    const { agenda, offerCount, secretWatch } = this;
    this.#services = { definition: game.definition, agenda, offerCount, secretWatch, isAway, betweenDeals };
    this.t = new TableContext(table, this.state, this.#services);
    this.#options = options;
    this.#offerIds = new OfferIds(options.firstOfferId ?? 0);
    table.ledger.onRefusedWrite = (error) => options.onFault?.(new PluginFailure(error));
  }

  get isPlaying(): boolean {
    return this.table.play.phase === 'playing';
  }

  /** Every seat's offers. They are listed once for each position. */
  get offers(): readonly Offer[] {
    this.#offers ??= this.#read(() => (this.isPlaying ? offersOf(this) : []));
    return this.#offers;
  }

  /** The timers that should be running: the game's own, and the host's limit on a turn. */
  get timers(): readonly Timer[] {
    this.#timers ??= this.#read(() => {
      if (!this.isPlaying) return [];
      const own = timersOf(this);
      return own.concat(turnTimers(this, own, this.#options.moveFor));
    });
    return this.#timers;
  }

  /** The seats whose turn it is. */
  get turn(): string[] {
    return this.isPlaying ? this.#read(() => turnOf(this)?.map((seat) => seat.id) ?? []) : [];
  }

  get hud(): Display['hud'] {
    const { definition, rules } = this.game;
    const lines = (): Display['hud'] => this.#read(() => hudLines(rules.hud?.(this.t) ?? [], this.display.hud));
    if (this.table.play.phase !== 'waiting') return this.secretWatch?.display(lines) ?? lines();
    return hudLines(definition.banner ? [{ label: definition.banner, style: 'banner' }] : []);
  }

  /** All of the display that a replay shows too. */
  get reading(): Omit<Display, 'offers' | 'countdowns'> {
    const { turn, hud } = this;
    return this.#read(() => ({ turn, hud, notices: noticesOf(this), orders: ordersOf(this) }));
  }

  /** The offer that a seat was shown under this id, or a refusal. */
  offerById(seat: string, id: string): Offer {
    const { index, row } = this.display.offers.get(seat)?.get(id) ?? refuse('stale');
    const offer = this.offers[index];
    // After a rollback the offers are listed again, and rules that go by chance may list others.
    return offer?.seat.id === seat && isSame(offerRow(offer), row) ? offer : refuse('stale');
  }

  explain(seat: string, card: Card): SecretText | undefined {
    const asker = this.t.seats.find(({ id }) => id === seat);
    return asker && this.isPlaying ? this.#read(() => explanationOf(this, asker, card)) : undefined;
  }

  allows(seat: string, move: HandMove): boolean | SecretText | undefined {
    const mover = this.t.seats.find(({ id }) => id === seat);
    return mover && this.#read(() => this.game.rules.allows?.(this.t, mover, move));
  }

  /** Clears the table and sets up a game. `layOut` puts the cards out, in place of the game's own deck. */
  start(layOut?: () => void): void {
    const { table, t } = this;
    const { definition, rules } = this.game;
    table.clear();
    if (!definition.isDropIn) {
      this.#services.betweenDeals();
      fillWithBots(table, definition);
      table.log({ text: 'log.started' });
    }
    table.updatePlay({ phase: 'playing', result: null, games: table.play.games + 1 });
    layOut?.();
    this.#perform(() => {
      const [first = ''] = eachArea(definition.areas)[0] ?? [];
      const kinds = layOut ? [] : deckOf(definition, table.about.setup);
      if (kinds.length > 0) addDeck(table, { name: '', back: definition.back ?? null, kinds }, table.area(first));
      t.state = rules.setup?.(t);
    });
  }

  play({ offer, cards, amount }: Move): void {
    const { ledger } = this.table;
    if (ledger.all('timers').size > 0) ledger.set('timers', turnKey(offer.seat.id), null);
    this.#offerIds.spent = this.offers.indexOf(offer);
    this.secretWatch?.startMove(offer.seat.id);
    const asked = this.agenda.next?.seats;
    if (asked) this.agenda.leaveTo(asked.filter((seat) => seat !== offer.seat.id));
    this.#perform(() => offer.effect(cards, amount));
  }

  fire(key: string): void {
    const timer = this.timers.findLast((each) => each.key === key);
    this.table.ledger.set('timers', key, null);
    this.#perform(() => timer?.effect());
  }

  /** Asks the rules about the draft, and brings its timers and its state up to date. */
  ask(now: number): Display {
    const { table, purpose } = this;
    this.#offers = this.#timers = null;
    this.#settle();
    if (purpose === 'playout') return NO_DISPLAY;
    countDown(table.ledger, this.timers, now - (this.countedAt ?? now));
    if (purpose === 'unchecked' && table.ledger.pastKept > 0) this.state.keep();
    if (purpose === 'unchecked') return NO_DISPLAY;
    return blamingPlugin(() => {
      const offers = this.#offerIds.list(this.offers, this.display.offers);
      const display = { offers, countdowns: countdownsOf(table.ledger, this.timers), ...this.reading };
      // Last, since some rules write to their state while they are asked.
      if (table.play.phase !== 'waiting') this.state.keep();
      return display;
    });
  }

  /** Takes a step's display as the current one. Its draft stands once the ledger commits. */
  accept({ display, countedAt }: { display: Display; countedAt: number | null }): void {
    this.display = display;
    this.countedAt = countedAt ?? this.countedAt;
    this.unfinished = null;
  }

  /** Takes the draft back. */
  rollBack(): void {
    this.table.ledger.discard();
    this.reread();
  }

  /** Reads the state from the ledger again. The rules get a new `t`, since their offers hold on to the old state. */
  reread(): void {
    const { table, game } = this;
    this.state = new GameState(table.ledger, game.definition.state);
    this.t = new TableContext(table, this.state, this.#services);
    this.#offers = this.#timers = this.unfinished = null;
    this.#offerIds.spent = -1;
  }

  /** The same after the watchdog has stopped a step, which may have been halfway through updating an index. */
  recover(): void {
    const { ledger, random } = this.table;
    ledger.observe({});
    ledger.discard();
    this.table = new Table(ledger, random);
    this.rollBack();
  }

  /** Runs the steps that are due, until a question is reached that some seat can answer. */
  #settle(): void {
    const { agenda, game } = this;
    for (let next = agenda.next; next; next = agenda.next) {
      const { name, seats } = next;
      if (!this.isPlaying) return agenda.clear();
      const able = seats?.filter((seat) => this.offers.some((offer) => offer.seat.id === seat)) ?? [];
      if (able.length === 0 || able.length !== seats?.length) agenda.leaveTo(able);
      if (able.length > 0) return;
      this.#perform(() => !seats && game.rules.steps?.[name]?.(this.t, argumentOf(next)));
    }
  }

  #perform(effect: () => unknown): void {
    const { onFault } = this.#options;
    this.agenda.begin();
    const result = blamingPlugin(effect);
    this.#offers = this.#timers = null;
    if (!isRecord(result)) return;
    if (String(Reflect.get(result, Symbol.toStringTag)).endsWith('Generator'))
      throw new PluginFailure(GENERATOR_EFFECT);
    if (!(result instanceof Promise) || !onFault) return;
    this.unfinished = result
      .then(() => this.state.requireUnchanged())
      .catch((error: unknown) => onFault(error instanceof PluginFailure ? error : new PluginFailure(error)));
  }

  #read<Value>(run: () => Value): Value {
    const { ledger } = this.table;
    const { revision } = ledger;
    return blamingPlugin(() => {
      const value = ledger.write(run);
      if (ledger.revision !== revision)
        throw new Error('Only `setup` and effects may change the table or write to the log.');
      return value;
    });
  }
}
