import { defineGame, hand, pile, standardDeck, surface, z } from 'baize/rules';

/** A game of any length and size. Each move is made by chance, and between them they change every kind of record. */
export default defineGame({
  id: 'marathon',
  name: 'Marathon',
  version: 1,
  seats: { min: 1, max: 2, usual: 2 },
  options: z.object({ moves: z.int().min(1).max(20_000).default(300), decks: z.int().min(1).max(22).default(1) }),
  deck: ({ decks }) => Array.from({ length: decks }, () => standardDeck(54)).flat(),
  areas: { stock: pile({ facing: 'down' }), laid: pile({ facing: 'up' }), felt: surface(900, 600, { free: true }) },
  seatAreas: { hand: hand({ free: true }), screen: pile({ isHidden: true }) },
  state: z.object({ moves: z.int() }),
}).rules({
  setup: () => ({ moves: 0 }),
  *offers(t) {
    const seat = t.seat(0);
    yield seat.press('Move', () => {
      const areas = [t.stock, t.laid, t.felt, ...t.seats.flatMap(({ hand, screen }) => [hand, screen])];
      const any = (list) => list[t.random.int(list.length)];
      const from = any(areas.filter(({ count }) => count > 0));
      const card = any(from.cards);
      const chance = t.random.int(40);
      if (chance === 0) from.shuffle();
      else if (chance === 1) t.felt.things[0]?.remove();
      else if (chance === 2 && t.felt.things.length < 3) t.felt.add({ type: 'die', sides: 6, value: 1, rolls: 0 });
      else if (chance === 3) t.felt.things[0]?.roll();
      else if (chance === 4) t.seat(1).isOut = t.seats.length > 1 && !t.seat(1).isOut;
      else card.setArea(any(areas), { isOpened: chance % 2 === 0 });
      t.log`${seat} touched ${card}`;
      if (++t.state.moves === t.options.moves) t.end(seat);
    });
  },
  hud: (t) => [
    { label: 'Moves', value: t.state.moves },
    ...t.seats.map((seat) => ({ label: 'Held', value: seat.hand.count, seat })),
    { label: 'Last held', value: t.seat(0).hand.cards.at(-1)?.kind.id ?? '', only: t.seat(0) },
  ],
});
