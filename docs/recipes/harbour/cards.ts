import type { CardKind } from 'baize/rules';

export interface Ware extends CardKind {
  cost: number;
  coins: number;
  fame: number;
}

const COLORS = { coin: '#b7791f', house: '#2f855a', crew: '#2b6cb0' };

function ware(name: string, art: keyof typeof COLORS, cost: number, text: string, coins = 0, fame = 0): Ware {
  const design = { art: { url: `./art/${art}.svg` }, cost, color: COLORS[art] };
  return { id: name.toLowerCase(), name, text, design, cost, coins, fame };
}

export const WARES = [
  ware('Penny', 'coin', 0, '1 coin', 1),
  ware('Crown', 'coin', 3, '2 coins', 2),
  ware('Pearl', 'coin', 6, '3 coins', 3),
  ware('Hut', 'house', 2, '1 fame', 0, 1),
  ware('Inn', 'house', 5, '3 fame', 0, 3),
  ware('Palace', 'house', 8, '6 fame', 0, 6),
  ware('Rower', 'crew', 3, 'Draw 2 cards.'),
  ware('Lookout', 'crew', 3, 'Look at 3 cards, and keep 1.'),
  ware('Sweeper', 'crew', 2, 'Scrap up to 2 cards.'),
  ware('Pirate', 'crew', 5, 'The others discard 1. Then draw 1.'),
  ware('Trader', 'crew', 4, '2 coins, or draw 1 card.'),
  ware('Gambler', 'crew', 4, 'Stake coins on a toss.'),
];
