import type { Reason } from './text.ts';
import { type Argument, render, type Text } from './text.ts';

/** Thrown to turn down a command or a request. Whatever it had changed is discarded. */
export class Refusal extends Error {
  readonly reason: string;
  readonly text: Text;

  constructor(reason: string, text: Text) {
    super(render(text, { language: 'en' }));
    this.name = 'Refusal';
    this.reason = reason;
    this.text = text;
  }
}

export function refusal(reason: Reason, ...args: Argument[]): Refusal {
  return new Refusal(reason, [`refusal.${reason}`, ...args]);
}

export function refuse(reason: Reason, ...args: Argument[]): never {
  throw refusal(reason, ...args);
}

/** A refusal as it travels. */
export type Refused = { ok: false; reason: string; text: Text };

export function refused({ reason, text }: Refusal): Refused {
  return { ok: false, reason, text };
}
