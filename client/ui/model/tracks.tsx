import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { HudView } from '../../../schema/view.ts';
import { GOLD, seatColor } from '../../table/art/palette.ts';
import type { ModelProps } from './table-model.ts';
import './tracks.css';

function Lane({ model, line, outOf }: ModelProps & { line: HudView; outOf: number }): JSX.Element {
  const seat = model.view.seats.find(({ id }) => id === line.seat);
  const name = seat?.name ?? line.label;
  const value = Number(line.value) || 0;
  const pegs = useRef({ at: value, was: value });
  if (value !== pegs.current.at) pegs.current = { at: value, was: Math.min(value, pegs.current.at) };
  const share = (points: number): number => Math.max(0, Math.min(1, points / outOf));
  const colour = seat ? seatColor(seat) : GOLD;
  return (
    <>
      <bdi class="clip">{name}</bdi>
      <span
        class="lane"
        role="progressbar"
        aria-label={seat ? `${name}: ${line.label}` : name}
        aria-valuemax={outOf}
        aria-valuenow={value}
        aria-valuetext={`${value} / ${outOf}`}
        style={{ '--holes': outOf, '--at': share(value), '--was': share(pegs.current.was), '--colour': colour }}
      />
      <strong>{value}</strong>
    </>
  );
}

/** The way to a goal, with a lane for each who is on it. */
export function Tracks({ model }: ModelProps): JSX.Element | null {
  const lanes = model.view.hud.flatMap((line) =>
    line.outOf ? [<Lane key={`${line.seat} ${line.label}`} model={model} line={line} outOf={line.outOf} />] : [],
  );
  return lanes.length > 0 ? <div class="tracks">{lanes}</div> : null;
}
