import type { Point } from './geometry.ts';
import type { Refused } from './refusal.ts';
import type { Reply } from './view.ts';

/** The version of the room's state as it travels. A client reads only its own. */
export const PROTOCOL = 2;

/** The types of socket message. They are numbers to keep a drag small. */
export const MESSAGE = { command: 0, reply: 1, signal: 2, keepAlive: 3, farewell: 4 } as const;

/** `oldest` is the lowest `serial` that still has no reply: the server may forget the receipts before it. */
export type CommandMessage = [serial: number, oldest: number, command: unknown];

export type Outcome = Extract<Reply, { ok: true }> | Refused;

/** A plain success is its serial alone. */
export type ReplyMessage = [serial: number, outcome?: Outcome];

export const EMOJI = ['👍', '😂', '😮', '😢', '😡', '🎉'] as const;

/** A point in a shared area. */
export interface Spot {
  area: string;
  position: Point;
}

/**
 * Something of the moment, which is passed on and never saved. A `drag` is of an object that the sender holds, or
 * with `isTop` of that pile's top card. `at` is null when the pointer is over no shared area.
 */
export type Signal =
  | { type: 'drag'; id: string; at: Spot | null; isTop: boolean }
  | { type: 'pointer'; at: Spot | null }
  | { type: 'ping'; at: Spot }
  | { type: 'emoji'; emoji: (typeof EMOJI)[number] };

export const SIGNAL = { drag: 0, dragTop: 1, pointer: 2, ping: 3, emoji: 4 } as const;

/**
 * `subject` is the dragged object's id or, from the server, the seat that points. `area` is an area's `order`, -1 for
 * none, or an emoji's index.
 */
export type SignalMessage = [type: number, subject: string, area: number, x: number, y: number];
