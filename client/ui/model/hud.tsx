import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CountdownView, HudStyle, HudView, TableView } from '../../../schema/view.ts';
import { isHand } from './places.ts';
import type { ModelProps } from './table-model.ts';

const URGENT_SECONDS = 3;

function isBanner({ seat, style }: HudView): boolean {
  return !seat && (style === 'banner' || style === 'good' || style === 'bad');
}

/** A game with no hands has room to spare for its headlines. Any other keeps them to the bar's own height. */
export function isShow({ areas }: TableView): boolean {
  return !areas.some((area) => isHand(area) || area.style === 'column');
}

export function HudLine({ line }: { line: HudView }): JSX.Element {
  return (
    <p class={`hud-line ${line.style ?? ''} ${isBanner(line) ? 'banner' : ''}`}>
      <span>{line.label}</span>{' '}
      {line.value !== undefined && (
        // A new element for each value, so that it pops in.
        <strong key={line.value} style={{ '--length': line.value.length }}>
          {line.value}
        </strong>
      )}
    </p>
  );
}

function Countdown({ countdown, whose }: { countdown: CountdownView; whose: string }): JSX.Element {
  const [, setTicks] = useState(0);
  const left = Math.max(0, countdown.endsAt - Date.now());
  const seconds = Math.ceil(left / 1000);
  useEffect(() => {
    if (left === 0) return;
    const tick = setTimeout(() => setTicks((ticks) => ticks + 1), left % 1000 || 1000);
    return () => clearTimeout(tick);
  });
  return (
    <p class={`countdown ${seconds <= URGENT_SECONDS ? 'urgent' : ''}`} role="timer">
      <span
        class={`dial ${seconds > 99 ? 'long' : ''}`}
        style={{ '--left': Math.min(1, (seconds * 1000) / countdown.duration) }}
      >
        {seconds}
      </span>{' '}
      <span class="clip">{whose ? `${countdown.label} · ${whose}` : countdown.label}</span>
    </p>
  );
}

/** The game's small values, such as the turn count, and its clocks. */
export function HudValues({ model }: ModelProps): JSX.Element {
  const { view } = model;
  const styles: (HudStyle | undefined)[] = isShow(view) ? [undefined, 'alert'] : [undefined, 'alert', 'big'];
  const lines = view.hud.filter(({ seat, style, outOf }) => !seat && !outOf && styles.includes(style));
  return (
    <div class="hud-values">
      {lines.map((line) => (
        <HudLine key={line.label} line={line} />
      ))}
      <Countdowns model={model} />
    </div>
  );
}

export function isHeadline(line: HudView): boolean {
  return isBanner(line) || (!line.seat && line.style === 'big');
}

/** What the game wants everyone to look at: its banner and its big numbers. */
export function Headlines({ model }: ModelProps): JSX.Element | null {
  const { hud } = model.view;
  const banner = hud.findLast(isBanner);
  if (!isShow(model.view)) {
    return banner ? (
      <div class="headlines brief">
        <HudLine key={banner.label} line={banner} />
      </div>
    ) : null;
  }
  const lines = hud.filter((line) => (isBanner(line) ? line === banner : isHeadline(line)));
  if (lines.length === 0) return null;
  return (
    <div class="headlines">
      {lines.map((line) => (
        <HudLine key={`${line.style} ${line.label}`} line={line} />
      ))}
    </div>
  );
}

function Countdowns({ model }: ModelProps): JSX.Element {
  const { countdowns, me } = model.view;
  return (
    <>
      {countdowns.map((countdown) => (
        <Countdown
          key={`${countdown.label} ${countdown.seat}`}
          countdown={countdown}
          whose={countdown.seat === me ? '' : model.nameOf(countdown.seat)}
        />
      ))}
    </>
  );
}
