import { type SchemaType, schema } from '@colyseus/schema';
import { z } from 'zod';
import { CARD_FIELDS, type CardFields } from './card-fields.ts';

const held = { area: 'string', lockedBy: 'string', isOpened: 'boolean', kind: 'string', back: 'string' } as const;

const cardFields = Object.fromEntries(
  Object.entries(CARD_FIELDS).map(([name, field]) => [name, field instanceof z.ZodNumber ? 'number' : 'string']),
) as Record<keyof CardFields, 'number' | 'string'>;

export const CardState = schema(
  { ...held, ...cardFields, row: 'string', marks: 'string', isLastOfPile: 'boolean' },
  'Card',
);

export const CardPileState = schema(
  { ...held, x: 'number', y: 'number', z: 'number', count: 'number', shuffles: 'number', name: 'string' },
  'CardPile',
);

export const CardAreaState = schema(
  {
    owner: 'string',
    isShared: 'boolean',
    isHidden: 'boolean',
    seenBy: 'string',
    width: 'number',
    height: 'number',
    name: 'string',
    layout: 'string',
    free: 'string',
    sortBy: 'string',
    isAdded: 'boolean',
    heldOutTo: 'string',
    style: 'string',
    hidesEmpty: 'boolean',
    spread: 'number',
    order: 'number',
  },
  'CardArea',
);

/**
 * What one seat knows beyond the public table, or what spectators do. It holds only strings: a Schema instance takes
 * the room's next reference number, so making one for a secret would show as a gap in everyone else's numbers. Its
 * rows hide public rows of the same id.
 */
export const OverlayState = schema({ rows: { map: 'string' } }, 'Overlay');

/**
 * The room's state: what every seat and spectator may see. Rows of varying shape are JSON text, by id. The log's and an
 * overlay's come and go with every move, so they lie in numbered slots, as a `Slot` or '' for none.
 */
export const TableState = schema(
  {
    areas: { map: CardAreaState },
    cards: { map: CardState },
    piles: { map: CardPileState },
    rows: { map: 'string' },
    things: { map: 'string' },
    kinds: { map: 'string' },
    backs: { map: 'string' },
    hud: { map: 'string' },
    log: { map: 'string' },
    facts: { map: 'string' },
    /** A connection's `StateView` shows it one of these. */
    overlays: { map: OverlayState, view: true },
  },
  'Table',
);

export type OverlayState = SchemaType<typeof OverlayState>;
export type TableState = SchemaType<typeof TableState>;
