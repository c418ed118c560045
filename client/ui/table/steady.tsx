import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** About the time that it takes to see a change and hold a finger back. */
const REACTION = 350;

interface SteadyProps {
  /** What a press of its buttons means. When that changes they are new. */
  meaning: string;
  class?: string;
  style?: CSSProperties;
  children: ComponentChildren;
}

/** Holds buttons that have just appeared out of reach of a tap that was already on its way. Keys reach them at once. */
export function Steady({ meaning, children, ...rest }: SteadyProps): JSX.Element {
  const [settled, setSettled] = useState<string | null>(null);
  const wasEarly = useRef(false);
  useEffect(() => {
    setSettled(null);
    const timer = setTimeout(() => setSettled(meaning), REACTION);
    return () => clearTimeout(timer);
  }, [meaning]);
  return (
    <div
      class={`steady ${settled === meaning ? '' : 'fresh'} ${rest.class ?? ''}`}
      style={rest.style}
      onPointerDownCapture={() => {
        wasEarly.current = settled !== meaning;
      }}
      onClickCapture={(event) => {
        // The finger may have come down early and lifted late.
        if (event.detail > 0 && (wasEarly.current || settled !== meaning)) event.stopPropagation();
      }}
    >
      {children}
    </div>
  );
}
