import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TableView } from '../../../schema/view.ts';
import type { Scene } from '../../table/scene-api.ts';
import { isHeadline, isShow } from '../model/hud.tsx';
import { matches } from '../session/preferences.ts';

const isLow = matches('(max-height: 479px) and (min-width: 560px)');
const isWide = matches('(min-width: 900px) and (min-aspect-ratio: 5 / 4)');
/** There is room for the log beside the table. */
export const isRoomy = matches('(min-width: 1000px) and (min-height: 480px)');

/**
 * Where the bar and the dock stand. They go to the left and the right on a phone on its side, which has no height to
 * spare, and on a wide screen for a show: a game with headlines and no hands, whose cards get the whole height.
 */
export type Arrangement = 'upright' | 'sideways' | 'sideways show';

export function useArrangement(view: TableView): Arrangement {
  const { hud, phase } = view;
  // It stays a show while its headlines come and go.
  const hasHeadlines = useRef(false);
  hasHeadlines.current ||= hud.some(isHeadline);
  if (phase === 'waiting') return 'upright';
  if (isLow.value) return 'sideways';
  return isWide.value && hasHeadlines.current && isShow(view) ? 'sideways show' : 'upright';
}

/** Tells the scene which edges the page's controls cover. `layout` changes when they should be measured afresh. */
export function useInsets(root: RefObject<HTMLElement | null>, scene: Scene | null, layout: string): void {
  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen || !scene) return;
    const [bar, dock, tools, log] = ['.bar', '.dock', '.dock-tools', '.log-panel'].map((part) =>
      screen.querySelector<HTMLElement>(part),
    );
    const sideways = screen.matches('.sideways');
    const isCentred = screen.matches('.show');
    // Within one game they only grow, or the table would jump whenever a banner or a button came and went.
    let most = { bar: 0, dock: 0, tools: 0, width: 0 };
    const measure = (): void => {
      if (most.width !== screen.offsetWidth) most = { bar: 0, dock: 0, tools: 0, width: screen.offsetWidth };
      const extent = sideways ? 'offsetWidth' : 'offsetHeight';
      most.bar = Math.max(most.bar, bar?.[extent] ?? 0);
      // A shared screen has no dock, but its show is centred all the same.
      most.dock = isCentred ? most.bar : Math.max(most.dock, dock?.[extent] ?? 0);
      if (tools && getComputedStyle(tools).position === 'absolute')
        most.tools = Math.max(most.tools, tools.offsetWidth + 5);
      const style = getComputedStyle(screen);
      const safe = (side: string): number => Number.parseFloat(style.getPropertyValue(`padding-${side}`));
      scene.setInsets({
        top: safe('top') + (sideways ? 0 : most.bar),
        left: safe('left') + (sideways ? most.bar : 0),
        right: safe('right') + (sideways ? most.dock : 0) + (log?.offsetWidth ?? 0),
        bottom: safe('bottom'),
        aboveHand: sideways ? 0 : most.dock,
        spare: sideways ? 0 : most.dock - (dock?.offsetHeight ?? 0),
        besidePlate: most.tools,
      });
    };
    const observer = new ResizeObserver(measure);
    for (const part of [screen, bar, dock, tools]) if (part) observer.observe(part);
    measure();
    return () => observer.disconnect();
  }, [scene, layout]);
}
