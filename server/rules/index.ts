/** zod, for the schemas of `state` and `options`. */
export { z } from 'zod';

export type { CardKind, Rank, StandardKind, Suit, SuitedKind } from '../../schema/kinds.ts';
export { RANKS, SUITS, standardDeck } from '../../schema/kinds.ts';
export { type DeckOptions, loadDeck } from '../decks/load-deck.ts';
export { fan, grid, hand, pile, row, surface } from './areas.ts';
export type { Bot, BotView } from './bot.ts';
export type { Card, CardArea, CardPile, Thing } from './cards.ts';
export type { Game, HandMove, HudItem, Offer, Seat, ShapeOf, Table } from './game.ts';
export { defineGame } from './game.ts';
export { type Text, text } from './text.ts';
