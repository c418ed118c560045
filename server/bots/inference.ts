import { faultOf, type Move, movesOf } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import { step } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import type { Offer } from '../rules/offers.ts';
import type { Card } from '../table/card.ts';
import type { Random } from '../table/random.ts';
import { guessCards, imagine, QuickRandom } from './guess.ts';
import { signatureOf } from './knowledge.ts';
import { type Clue, factsOf, linesOf, type Observation } from './memory.ts';
import { Meter } from './meter.ts';

/** A kind for each of some slots. */
type Faces = ReadonlyMap<number, string>;

/** Unknown cards that lay together and went to the same area, and the kinds that they might be. */
interface Group {
  slots: number[];
  kinds: string[];
}

/** How many deals are tried in search of one that explains a step, and how often each move may fail to. */
const DEALS_TRIED = 40;
const FAILURES = 4;
/** No more work than this goes on one step. */
const MOST_WORK = 1200;

/** Plays one observed step again with other faces on the unknown cards, to find which faces it rules out. */
export class Inference {
  readonly #meter: Meter;
  readonly #workBefore: number;
  readonly #observation: Observation;
  readonly #referee: Referee;
  readonly #random: Random;
  readonly #chance = new QuickRandom();
  readonly #failures = new Map<string, number>();
  /** The name of the move or timer that was found to explain the step. */
  #cause: string | undefined;

  constructor(game: Game, observation: Observation, random: Random, meter = new Meter()) {
    const { before } = observation;
    this.#meter = meter;
    this.#workBefore = meter.work;
    meter.chargeGuess(before);
    this.#observation = observation;
    this.#random = random;
    this.#referee = imagine(game, before, guessCards(before, [], random), this.#chance, 'unchecked');
  }

  /** In the slots of the position before the step. There are none if no deal could be found that explains it. */
  clues(): Clue[] {
    const groups = this.#groups();
    for (let tried = 0; groups.length > 0 && tried < DEALS_TRIED && this.#work < MOST_WORK / 2; tried++) {
      // A hand with none of a suit is rare among fair deals, and common among hands of a single kind.
      const deal = groups.flatMap(({ slots, kinds }) => {
        const isPlain = tried % 2 === 1 && this.#random.int(4) > 0;
        return [...filled(slots, this.#random.shuffle(kinds).slice(0, isPlain ? 1 : undefined))];
      });
      if (this.#fits(new Map(deal))) return groups.flatMap((group) => this.#cluesAbout(group, new Map(deal)));
    }
    return [];
  }

  get #work(): number {
    return this.#meter.work - this.#workBefore;
  }

  /** Cards that stayed in their pile are left out: rules seldom go by them, and they are many. */
  #groups(): Group[] {
    const { before, outcome } = this.#observation;
    const groups = new Map<string, Group>();
    for (const [slot, { kind, holder, deck }] of before.slots.entries()) {
      const card = this.#card(slot);
      if (kind !== null || (card.isInPile && card.area.id === outcome.areas[slot])) continue;
      const name = [holder, deck, outcome.areas[slot]].join();
      const group = groups.get(name) ?? { slots: [], kinds: [...new Set(before.unseen.get(deck))] };
      groups.set(name, group);
      group.slots.push(slot);
    }
    return [...groups.values()];
  }

  /** `deal` explains the step. */
  #cluesAbout({ slots, kinds }: Group, deal: Faces): Clue[] {
    const fits = (faces: Iterable<[number, string]>): boolean =>
      this.#work > MOST_WORK || this.#fits(new Map([...deal, ...faces]));
    const misfitAmong = (among: string[]): Faces | undefined =>
      handsOf(slots, this.#random.shuffle(among)).find((hand) => !fits(hand));
    const misfits = handsOf(slots, this.#random.shuffle(kinds)).filter((hand) => !fits(hand));
    if (misfits.length === 0) return [];
    const suspects = new Set(misfits.flatMap((hand) => [...hand.values()]));
    // In two places, since one of them may hold a card that the step needed.
    const banned = kinds.filter(
      (kind) => suspects.has(kind) && slots.slice(0, 2).every((slot) => !fits([[slot, kind]])),
    );
    const clues: Clue[] = banned.length > 0 ? [{ holding: 'none', slots, kinds: banned }] : [];
    const allowed = kinds.filter((kind) => !banned.includes(kind));
    const misfit = [...((slots.length > 1 && misfitAmong(allowed)) || [])];
    // The hand turns into one that does not fit, a card at a time. The card at which it stops fitting was needed.
    const turning = misfit.findIndex((_, place) => !fits(misfit.slice(0, place + 1)));
    const [needed] = misfit[turning] ?? [];
    if (needed === undefined) return clues;
    const enough = allowed.filter((kind) => fits([...misfit.slice(0, turning), [needed, kind]]));
    return enough.length > 0 ? [...clues, { holding: 'some', slots, kinds: enough }] : clues;
  }

  /** Whether, with these faces, some move or timer has the outcome that the seat saw. */
  #fits(faces: Faces): boolean {
    const referee = this.#referee;
    const { ledger } = referee.table;
    ledger.write(() => {
      for (const [slot, kind] of faces) if (this.#card(slot).record.kind !== kind) this.#card(slot).update({ kind });
    });
    ledger.commit();
    referee.reread();
    try {
      this.#meter.chargeStep(referee);
      return this.#causes().some(({ name, run }) => {
        const failures = this.#failures.get(name) ?? 0;
        if (this.#cause ? name !== this.#cause : failures >= FAILURES) return false;
        this.#failures.set(name, failures + 1);
        const isCause = this.#comesTrue(run);
        if (isCause) this.#cause = name;
        return isCause;
      });
    } catch {
      // Rules owe nothing to a deal that they could never have reached.
      return false;
    }
  }

  /** All that could happen next. Each finds its offer by its place, since the offers are listed anew after a rollback. */
  #causes(): { name: string; run(): void }[] {
    const referee = this.#referee;
    const isMoved = (card: Card): boolean => card.area.id !== this.#observation.outcome.areas[Number(card.key)];
    const movesIn = (offer: Offer): Move[] =>
      offer.pick ? [{ offer, cards: offer.pick.cards.map(tableCard).filter(isMoved) }] : [...movesOf(offer)];
    const moves = referee.offers.flatMap((offer, place) => {
      const signature = signatureOf(offer, (card) => (isMoved(card) ? card.key : card.area.id));
      return movesIn(offer)
        .filter((move) => !faultOf(move))
        .map((move) => ({
          name: `${offer.seat.id} ${signature} ${move.amount}`,
          run: () => referee.play({ ...move, offer: referee.offers[place] ?? offer }),
        }));
    });
    return [...moves, ...referee.timers.map(({ key }) => ({ name: key, run: () => referee.fire(key) }))];
  }

  #comesTrue(run: () => void): boolean {
    const referee = this.#referee;
    const { table } = referee;
    const { before, outcome } = this.#observation;
    this.#chance.restart(0);
    step(referee, run, 0);
    this.#meter.chargeStep(referee);
    const isTrue =
      outcome.areas.every((area, slot) => area === '' || table.cards.get(String(slot))?.area.id === area) &&
      factsOf(table, JSON.stringify(referee.state.value)) === outcome.facts &&
      linesOf(table, before.seat, table.ledger.all('log').keys()).every((line) => outcome.lines.includes(line));
    referee.rollBack();
    return isTrue;
  }

  #card(slot: number): Card {
    return tableCard(this.#referee.table.cards.get(String(slot)));
  }
}

/** The kinds in turn, from the one at `from`, and round again if they are too few. */
function filled(slots: readonly number[], kinds: readonly string[], from = 0): Faces {
  return new Map(slots.map((slot, place) => [slot, kinds[(from + place) % kinds.length] ?? '']));
}

/** As few hands as hold every one of the kinds between them. */
function handsOf(slots: readonly number[], kinds: readonly string[]): Faces[] {
  const length = Math.ceil(kinds.length / slots.length);
  return Array.from({ length }, (_, hand) => filled(slots, kinds, hand * slots.length));
}
