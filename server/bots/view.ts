import { render } from '../../schema/text.ts';
import type { ButtonStyle, Gesture } from '../../schema/view.ts';
import { tableCard } from '../referee/context.ts';
import type { Referee } from '../referee/referee.ts';
import { seatAreaId } from '../referee/seating.ts';
import type { BotView, SeenCard, SeenOffer } from '../rules/bot.ts';
import type { Offer } from '../rules/game.ts';
import type { Text } from '../rules/text.ts';
import { sees } from '../table/audience.ts';
import type { Card } from '../table/card.ts';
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

  /** The same object each time, so that a bot can compare cards. */
  of(card: Card): SeenCard {
    let known = this.#seen.get(card);
    if (!known) {
      const isShowing = sees(this.seat, card);
      known = { kind: isShowing || card.record.seenBy & this.#bit ? card.kind : null, isShowing, label: card.label };
      this.#seen.set(card, known);
    }
    return known;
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
  readonly pick: SeenOffer['pick'];
  readonly style: ButtonStyle | undefined;
  readonly #seat: string;
  readonly #label: Text;

  constructor(seen: SeenCards, { gesture, label, card, target, pick, style }: Offer) {
    this.gesture = gesture;
    this.card = card && seen.of(tableCard(card));
    this.target = target?.id;
    this.pick = pick && { ...pick, cards: pick.cards.map((each) => seen.of(tableCard(each))) };
    this.style = style;
    this.#seat = seen.seat;
    this.#label = label;
  }

  get label(): string {
    return render(readableBy(this.#seat, this.#label), { language: 'en' });
  }
}

export class ViewForBot implements BotView {
  readonly me: number;
  readonly options: unknown;
  readonly offers: readonly SeenOffer[];
  readonly seats: BotView['seats'];
  readonly random: Random;
  readonly whim: BotView['whim'];
  readonly #seen: SeenCards;
  #state: unknown;

  constructor(seen: SeenCards, offers: readonly Offer[], { random, whim }: Pick<BotView, 'random' | 'whim'>) {
    const { table, t } = seen.referee;
    this.me = table.seats.findIndex(({ id }) => id === seen.seat);
    this.options = t.options;
    this.offers = offers.map((offer) => new OfferForBot(seen, offer));
    this.seats = table.seats.map(({ isOut }) => ({ isOut }));
    this.random = random;
    this.whim = whim;
    this.#seen = seen;
  }

  get state(): unknown {
    this.#state ??= this.#seen.referee.state.copy();
    return this.#state;
  }

  readonly cards = (name: string, index = this.me): SeenCard[] => {
    const seen = this.#seen;
    const { table, t } = seen.referee;
    const area = table.areas.get(name) ?? table.area(seatAreaId(name, t.seat(index).id));
    return sees(seen.seat, area, 'backs') ? area.cards.map((card) => seen.of(card)) : [];
  };
}
