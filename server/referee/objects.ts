import { CardArea } from '../table/area.ts';
import { Card } from '../table/card.ts';

export function tableCard(card: unknown): Card {
  if (card instanceof Card) return card;
  throw new TypeError(`A card was expected, not ${Array.isArray(card) ? 'a list' : String(card)}.`);
}

export function tableArea(area: unknown): CardArea {
  if (area instanceof CardArea) return area;
  throw new TypeError(`An area was expected, not ${area instanceof Card ? 'a card' : String(area)}.`);
}
