import { defineGame, hand, pile, SUITS, type Suit, standardDeck, text, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export default defineGame({
  id: 'crazy-eights',
  name: 'Crazy Eights',
  summary: 'Match the suit or the rank. Eights are wild.',
  genre: 'shedding',
  version: 1,
  seats: { min: 2, max: 5 },
  deck: standardDeck(),
  cover: ['8C', '8H', '8S'],
  areas: { stock: pile(), discard: pile({ facing: 'up' }) },
  seatAreas: { hand: hand() },
  state: z.object({ turn: z.int(), named: z.enum(SUITS).nullable(), passes: z.int() }),
  rulesPage,
  translations,
}).rules({
  setup(t) {
    const hands = t.seats.map((seat) => seat.hand);
    t.stock.deal(hands.length === 2 ? 7 : 5, hands);
    t.stock.deal(1, t.discard);
    return { turn: t.random.pick(t.seats).index, named: null, passes: 0 };
  },

  turn: (t) => t.seat(t.state.turn),

  *offers(t) {
    const seat = t.seat(t.state.turn);
    const turn = t.next(seat).index;
    const { top } = t.discard;

    for (const card of seat.hand.cards) {
      const play = (named: Suit | null) => () => {
        card.setArea(t.discard);
        if (named) t.log`${seat} played ${card} and named ${named}`;
        else t.log`${seat} played ${card}`;
        t.state = { turn, named, passes: 0 };
        if (seat.hand.count === 0) t.end(seat);
      };
      if (card.rank === '8') {
        for (const suit of SUITS) yield seat.drag(card, t.discard, text`Name ${suit}`, play(suit));
      } else if (card.rank === top.rank || card.suit === (t.state.named ?? top.suit)) {
        yield seat.drag(card, t.discard, 'Play', play(null));
      }
    }

    yield seat.tap(t.stock, 'Draw', () => {
      const [drawn] = t.stock.draw(1, seat.hand, t.discard);
      if (drawn) t.log`${seat} drew ${drawn}`;
      else t.log`${seat} passed`;
      t.state = { ...t.state, turn, passes: drawn ? 0 : t.state.passes + 1 };
      const fewest = Math.min(...t.seats.map((each) => each.hand.count));
      if (t.state.passes === t.seats.length) t.end(t.seats.filter((each) => each.hand.count === fewest));
    });
  },

  hud: (t) => (t.state.named ? [{ label: 'Suit', value: t.state.named, style: 'alert' }] : []),

  explain: () => 'Match the suit or the rank, play an 8, or draw.',

  bots: {
    // Plays whenever it can, keeps its eights for last, and stays in the suit of which it holds the most.
    normal({ offers, cards }) {
      const suits = cards('hand').flatMap(({ kind }) => (kind && kind.rank !== '8' ? kind.suit : []));
      const worth = (offer: (typeof offers)[number]): number => {
        const card = offer.card?.kind;
        if (!card) return -2;
        if (card.rank !== '8') return suits.filter((suit) => suit === card.suit).length;
        return suits.filter((suit) => offer.label.includes(suit)).length / (suits.length + 1) - 1;
      };
      return offers.reduce((best, offer) => (worth(offer) > worth(best) ? offer : best));
    },
  },
});
