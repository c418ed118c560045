import { FELT_GRAIN } from './sheet.ts';

export const GOLD = '#ffd25e';
export const NIGHT = '#0b1f18';

/** Why an object or an area is ringed. */
export const MARKS = {
  offer: GOLD,
  target: GOLD,
  over: '#ffffff',
  chosen: '#62c8ff',
  hint: '#ff8ae0',
  focus: '#ff9f43',
} as const;

const SEAT_COLORS = ['#7cc4ff', '#c9a7ff', '#8fe3a8', '#ffa3c8', '#ff9d80', '#6fe0dc', '#f0d98a', '#c3cfdc'];

/** Among those, the ones that are most unlike. */
const TEAM_PLACES = [0, 4, 2, 1];

/** Partners have one colour. Each is light enough for text in `NIGHT` to be read on it. */
export function seatColor({ place, team = null }: { place: number; team?: number | null }): string {
  return SEAT_COLORS[team === null ? place : (TEAM_PLACES[team] ?? place)] ?? GOLD;
}

/** The cloth is the canvas's own background, so that no frame has to draw it. */
export function feltBackground(isDark: boolean, picture: string | null): string {
  const [lit, shaded] = isDark ? ['#17503b', '#0a271d'] : ['#217552', '#124a35'];
  const grain = new URL(FELT_GRAIN, document.baseURI).href;
  const cloth = `url("${grain}") 0 0 / 96px, radial-gradient(120% 85% at 50% 42%, ${lit} 15%, ${shaded})`;
  // A picture is shaded, so that the words and white cards on it stand out whatever it shows.
  const shade = isDark ? '#00000080' : '#00000058';
  return picture
    ? `linear-gradient(${shade}, ${shade}), url(${JSON.stringify(picture)}) center / cover, ${cloth}`
    : cloth;
}
