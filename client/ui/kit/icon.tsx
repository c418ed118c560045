import type { JSX } from 'preact';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const box = (x: number, y: number, w: number, h: number): string =>
  `M${x + 2} ${y}h${w - 4}q2 0 2 2v${h - 4}q0 2-2 2h${4 - w}q-2 0-2-2v${4 - h}q0-2 2-2`;

/** Strokes on a 24-unit square. */
const PATHS = {
  add: 'M12 5v14M5 12h14',
  alert: 'M12 4 2.5 20h19zM12 10v4M12 17v.1',
  area: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4',
  back: 'm15 5-7 7 7 7',
  book: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14',
  bot: `${box(4, 8, 16, 12)}M12 8V4M9 13v2M15 13v2`,
  cards: `${box(9, 3, 12, 16)}M6 7 3 8l3.5 13.5L12 20`,
  chat: 'M5 4h14q2 0 2 2v9q0 2-2 2h-8l-5 4v-4H5q-2 0-2-2V6q0-2 2-2',
  check: 'm5 12.5 4.5 4.5L19 7',
  chips: `${ring(12, 12, 9)}${ring(12, 12, 4.5)}M12 3v4M12 17v4M3 12h4M17 12h4`,
  close: 'M6 6l12 12M18 6 6 18',
  copy: `${box(8, 8, 12, 12)}M16 4H6q-2 0-2 2v10`,
  crown: 'm3 7 4.5 4L12 4l4.5 7L21 7l-2 12H5z',
  cut: `${ring(6, 6, 2.5)}${ring(6, 18, 2.5)}M8 7.5 21 18M8 16.5 21 6`,
  deal: 'M12 20V4m-3 3 3-3 3 3M8 20l-5-9m0 4v-4h4M16 20l5-9m0 4v-4h-4',
  die: `${box(4, 4, 16, 16)}M8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1`,
  down: 'm5 9 7 7 7-7',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  exit: 'M10 4H6q-2 0-2 2v12q0 2 2 2h4M9 12h12m-4-4 4 4-4 4',
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  flip: 'M12 2v20M8.5 6H5q-2 0-2 2v8q0 2 2 2h3.5M15.5 6.5 21 4v16l-5.5-2.5z',
  forward: 'm9 5 7 7-7 7',
  gather: 'M4 4l5 5m0-4v4H5M20 4l-5 5m0-4v4h4M4 20l5-5m0 4v-4H5M20 20l-5-5m0 4v-4h4',
  hand: 'M12 3v9m-4-4 4 4 4-4M3 15c2 7 16 7 18 0',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  home: 'M4 20V10l8-6.5 8 6.5v10h-5.5v-6h-5v6z',
  invite: `${ring(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0M19 7v6M16 10h6`,
  keyboard: `${box(2, 6, 20, 12)}M6.5 10v.1M10 10v.1M14 10v.1M17.5 10v.1M8 14h8`,
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1',
  lock: `${box(5, 11, 14, 10)}M8 11V7a4 4 0 0 1 8 0v4`,
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  more: `${ring(5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(19, 12, 0.8)}`,
  note: 'M4 4h16v10l-6 6H4zM20 14h-6v6M8 9h8',
  people: `${ring(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0M16 4.5c4 1 4 6 0 7M18 15c2 .8 3.5 2.5 3.5 5`,
  person: `${ring(12, 8, 4)}M4.5 21c0-8 15-8 15 0`,
  ping: `${ring(12, 12, 8)}${ring(12, 12, 2)}`,
  play: 'M7 4.5v15L19.5 12z',
  rotate: 'M20 12a8 8 0 1 1-3-6.2L20 8m0-4.5V8h-4.5',
  rotateBack: 'M4 12a8 8 0 1 0 3-6.2L4 8m0-4.5V8h4.5',
  screen: `${box(3, 4, 18, 13)}M8 21h8`,
  search: `${ring(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  send: 'M12 20V5m-6 6 6-6 6 6',
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${ring(15, 7, 2.5)}${ring(9, 17, 2.5)}`,
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  shuffle: 'M3 7c9 0 7 10 17 10M3 17c9 0 7-10 17-10m-2-3 3 3-3 3m0 4 3 3-3 3',
  skip: 'M5 5v14l10-7zM19 5v14',
  smile: `${ring(12, 12, 9)}M9 9.5v.5M15 9.5v.5M8.5 14.5c2 2.5 5 2.5 7 0`,
  sort: 'M4 6h16M4 12h11M4 18h6',
  spread: `${box(12, 6, 9, 12)}M7.5 6v12M3 6v12`,
  stack: 'm12 4 9 5-9 5-9-5zM3 14.5l9 5 9-5',
  tag: 'M4 4h8l9 9-8 8-9-9zM8.5 8.5v.1',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8',
  undo: 'M8 4 3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-4',
  up: 'm5 15 7-7 7 7',
  upload: 'M12 15V4M8 8l4-4 4 4M5 20h14',
  zoom: `${ring(10.5, 10.5, 6.5)}M15.5 15.5l5 5M8 10.5h5M10.5 8v5`,
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
