import { render } from '../../schema/text.ts';
import type { ButtonStyle, Gesture } from '../../schema/view.ts';
import { seatAreaId } from '../referee/declared-areas.ts';
import { argumentOf } from '../referee/json.ts';
import { movesOf } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import { totalsOf } from '../referee/score-sheet.ts';
import { SeatContext } from '../referee/seat-context.ts';
import { secretOf } from '../referee/secrets.ts';
import type { BotChoice, BotView, SeenCard, SeenOffer } from '../rules/bot.ts';
import type { Offer } from '../rules/offers.ts';
import type { CardArea } from '../table/area.ts';
import { sees } from '../table/audience.ts';
import type { Card } from '../table/card.ts';
import { CardPile } from '../table/pile.ts';
import type { Random } from '../table/random.ts';
import { readableBy } from '../table/secret-text.ts';

/** What one seat knows of the cards in one position. */
export class SeenCards {
  readonly referee: Referee;
  readonly seat: string;
  readonly #bit: number;
  readonly #seen = new Map<Card, SeenCard>();

  constructor(referee: Referee, seat: string) {
    this.referee = referee;
    this.seat = seat;
    this.#bit = referee.table.seatBit(seat);
  }

  /** How many cards have been looked at. */
  get count(): number {
    return this.#seen.size;
  }

  /** The same object each time, so that a bot can compare cards. */
  of(card: Card): SeenCard {
    let known = this.#seen.get(card);
    if (!known) {
      const isShowing = sees(this.seat, card);
      const kind = isShowing || card.record.seenBy & this.#bit ? card.kind : null;
      known = { kind, isShowing, label: card.label, marks: card.isUncovered ? card.marks : [] };
      this.#seen.set(card, known);
    }
    return known;
  }

  all(cards: readonly unknown[]): SeenCard[] {
    return cards.map((card) => this.of(tableCard(card)));
  }

  cardOf(wanted: SeenCard): Card | undefined {
    return [...this.#seen].find(([, seen]) => seen === wanted)?.[0];
  }
}

// These two are classes because most bots never read `label` or `state`, and a getter in a literal is slow to make.

class OfferForBot implements SeenOffer {
  readonly gesture: Gesture;
  readonly card: SeenCard | undefined;
  readonly target: string | undefined;
  readonly data: unknown;
  readonly amount: SeenOffer['amount'];
  readonly pick: SeenOffer['pick'];
  readonly style: ButtonStyle | undefined;
  readonly #seen: SeenCards;
  readonly #offer: Offer;

  constructor(seen: SeenCards, offer: Offer) {
    const { gesture, card, target, pick, style, data, amount } = offer;
    this.gesture = gesture;
    this.card = card && seen.of(tableCard(card));
    this.target = target?.id;
    this.data = data;
    this.amount = amount;
    this.pick = pick && { min: pick.min, max: pick.max, cards: seen.all(pick.cards) };
    this.style = style;
    this.#seen = seen;
    this.#offer = offer;
  }

  get label(): string {
    return render(readableBy(this.#seen.seat, this.#offer.label), { language: 'en' });
  }

  get cards(): SeenCard[] {
    const { card, cards = card ? [card] : [] } = this.#offer;
    return this.#seen.all(cards);
  }

  get onto(): SeenCard[] | undefined {
    const { onto } = this.#offer;
    if (!onto || onto instanceof SeatContext) return undefined;
    return this.#seen.all(onto instanceof CardPile ? onto.cards : [onto]);
  }

  get seat(): number | undefined {
    const { onto, choice } = this.#offer;
    const seat = onto ?? choice;
    return seat instanceof SeatContext ? seat.index : undefined;
  }

  get choice(): string | number | undefined {
    const { choice } = this.#offer;
    return typeof choice === 'object' ? choice.index : choice;
  }

  moves(): BotChoice[] {
    return Array.from(movesOf(this.#offer), ({ cards, amount }) => ({
      offer: this,
      cards: this.#seen.all(cards),
      amount,
    }));
  }
}

export class ViewForBot implements BotView {
  readonly me: number;
  readonly options: unknown;
  readonly offers: readonly SeenOffer[];
  readonly random: Random;
  readonly whim: BotView['whim'];
  readonly #seen: SeenCards;
  #state: unknown;

  constructor(seen: SeenCards, offers: readonly Offer[], { random, whim }: Pick<BotView, 'random' | 'whim'>) {
    const { table, t } = seen.referee;
    this.me = table.seats.findIndex(({ id }) => id === seen.seat);
    this.options = t.options;
    this.offers = offers.map((offer) => new OfferForBot(seen, offer));
    this.random = random;
    this.whim = whim;
    this.#seen = seen;
  }

  get seats(): BotView['seats'] {
    const { table } = this.#seen.referee;
    const totals = totalsOf(table);
    return table.seats.map(({ isOut, index, team = index }) => ({ isOut, team, score: totals[team] ?? 0 }));
  }

  get secret(): unknown {
    const { referee, seat } = this.#seen;
    return secretOf(referee.table, seat, referee.game.definition.secret);
  }

  get question(): BotView['question'] {
    const { next } = this.#seen.referee.agenda;
    return next && { name: next.name, argument: argumentOf(next) };
  }

  get state(): unknown {
    const { state, purpose } = this.#seen.referee;
    // A playout's state is thrown away, so it needs no guarding from the bot.
    this.#state ??= purpose === 'playout' ? state.value : state.copy();
    return this.#state;
  }

  readonly cards = (name: string, index = this.me): SeenCard[] =>
    this.#area(name, index)?.cards.map((card) => this.#seen.of(card)) ?? [];

  readonly rows = (name: string, index = this.me): SeenCard[][] =>
    this.#area(name, index)?.rows.map((row) => this.#seen.all(row.stack)) ?? [];

  /** Undefined for an area that is hidden from the seat. */
  #area(name: string, index: number): CardArea | undefined {
    const { referee, seat } = this.#seen;
    const area = referee.table.areas.get(name) ?? referee.table.area(seatAreaId(name, referee.t.seat(index).id));
    return sees(seat, area, 'backs') ? area : undefined;
  }
}
