import type { JSX } from 'preact';
import type { ModelProps } from '../model/table-model.ts';
import { isolate, say } from '../session/say.ts';

/** How many games each seat has won at this table, the most first. */
export function Tally({ model }: ModelProps): JSX.Element | null {
  const seats = model.view.seats.filter(({ wins, isBot }) => wins || !isBot);
  if (!seats.some(({ wins }) => wins)) return null;
  const ranked = seats.toSorted((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
  return (
    <p>
      <strong>{say('evening.tally')}</strong>{' '}
      {ranked.map(({ name, wins = 0 }) => `${isolate(name)}\u00a0${wins}`).join(' · ')}
    </p>
  );
}
