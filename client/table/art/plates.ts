import type { Size } from '../../../schema/geometry.ts';
import { GOLD, NIGHT } from './palette.ts';
import { type Context2D, fillBox, fillDisc, initialOf, outline, textWidth, write } from './text.ts';

/** What a seat's plate says. */
export interface PlateFacts {
  name: string;
  color: string;
  lines: string[];
  /** Drawn in large digits. */
  score: string | null;
  alert: string | null;
  cards: number | null;
  isTurn: boolean;
  /** It is edged in its colour, which its partners share. */
  isInTeam?: boolean;
  /** The letter on the dealer's button. */
  dealer?: string | null;
  /** The games that it has won at this table. */
  wins?: number;
  isBot: boolean;
  isHost: boolean;
  isFaded: boolean;
}

/** A plate lower than this has everything on one line. */
const SLIM = 36;
/** The least that is left for a name. */
const NAME_WIDTH = 52;
/** A plate narrower than this has room only for the name. */
const AVATAR_WIDTH = 124;

// Each is twelve pixels square.
const STAR = 'M6 0 7.700 4 12 4.400 8.700 7.200 9.700 11.500 6 9.200 2.300 11.500 3.300 7.200 0 4.400 4.300 4Z';
const CROWN = 'M0 10.500V2.500L3.300 5.500 6 1 8.700 5.500 12 2.500V10.500Z';
const ROBOT =
  'M5.200 0H6.800V2.500H10Q12 2.500 12 4.500V9Q12 11 10 11H2Q0 11 0 9V4.500Q0 2.500 2 2.500H5.200ZM2.600 5.300V8H5V5.300ZM7 5.300V8H9.400V5.300Z';

function drawIcon(ctx: Context2D, path: string, x: number, y: number, color: string, scale = 1): void {
  ctx.save();
  ctx.translate(x - 6 * scale, y - 6 * scale);
  ctx.scale(scale, scale);
  ctx.fillStyle = color;
  ctx.fill(new Path2D(path), 'evenodd');
  ctx.restore();
}

/** Puts the small print on as few lines as fit, and on no more than `most`. */
function joinLines(parts: readonly string[], width: number, size: number, most: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)} · ${part}`;
    if (lines.length > 0 && (lines.length >= most || textWidth(joined, size, 500) <= width))
      lines.splice(-1, 1, joined);
    else lines.push(part);
  }
  return lines;
}

function tallyWidth(wins: number): number {
  return textWidth(String(wins), 11, 800) + 22;
}

function drawTally(ctx: Context2D, wins: number, left: number, y: number): void {
  fillBox(ctx, NIGHT, left, y - 7.5, tallyWidth(wins), 15, 7.5);
  outline(ctx, GOLD, 1);
  drawIcon(ctx, STAR, left + 9, y, GOLD, 0.85);
  write(ctx, String(wins), left + 16, y, { size: 11, weight: 800, color: GOLD, align: 'left' });
}

function drawTags(ctx: Context2D, { cards, alert, dealer }: PlateFacts, { width, height }: Size): void {
  if (dealer) {
    fillDisc(ctx, '#fffefa', 5, height, 8.5);
    outline(ctx, NIGHT, 1.5);
    write(ctx, dealer, 5, height, { size: 11.5, weight: 800, color: NIGHT });
  }
  if (cards !== null) {
    const wide = Math.max(18, textWidth(String(cards), 12, 700) + 8);
    const [x, y] =
      height < SLIM && width >= AVATAR_WIDTH ? [width - wide - 9, height / 2 - 9] : [width - wide + 1, -12];
    fillBox(ctx, '#fffefa', x, y, wide, 18, 5);
    outline(ctx, NIGHT, 1);
    write(ctx, String(cards), x + wide / 2, y + 9, { size: 12, weight: 700, color: NIGHT });
  }
  if (alert !== null) {
    const wide = Math.min(width - 20, textWidth(alert, 12, 700) + 12);
    fillBox(ctx, '#c81e2e', 0, -12, wide, 17, 8.5);
    outline(ctx, '#fff', 1);
    write(ctx, alert, wide / 2, -3.5, { size: 12, weight: 700, color: '#fff', width: wide - 8 });
  }
}

export function drawPlate(ctx: Context2D, facts: PlateFacts, { width, height }: Size): void {
  const { name, color, score, isTurn, isBot, isHost, isFaded } = facts;
  const [ink, soft] = isTurn ? [NIGHT, '#3d3208'] : isFaded ? ['#aebbb4', '#aebbb4'] : ['#fff', '#c9dcd2'];
  ctx.save();
  Object.assign(ctx, {
    shadowColor: isTurn ? GOLD : '#00000070',
    shadowBlur: (isTurn ? 13 : 4) * ctx.getTransform().a,
  });
  fillBox(ctx, isTurn ? GOLD : '#0e2a20', 0, 0, width, height, Math.min(14, height / 2));
  ctx.restore();
  if (facts.isInTeam) outline(ctx, color, 2.5);
  else outline(ctx, isTurn ? '#fff6d8' : '#ffffff2e', isTurn ? 2 : 1);

  const radius = Math.min(17, height / 2 - 5);
  const isOneLine = height < SLIM;
  const mostLines = height >= 54 ? 2 : 1;
  const print = mostLines > 1 ? facts.lines : [facts.lines.join(' · ')];
  // At the least size to which small print shrinks.
  const printWidth = isOneLine ? 0 : Math.max(0, ...print.map((line) => textWidth(line, 10.5, 500)));
  const hasAvatar = width >= AVATAR_WIDTH && printWidth <= width - radius * 2 - 20;
  let left = width < 100 ? 5 : 8;
  if (hasAvatar) {
    fillDisc(ctx, isFaded ? '#7d8a84' : color, radius + 6, height / 2, radius);
    if (isTurn) outline(ctx, NIGHT, 1.2);
    if (isBot) drawIcon(ctx, ROBOT, radius + 6, height / 2, NIGHT, radius / 11);
    else write(ctx, initialOf(name), radius + 6, height / 2, { size: radius * 1.1, weight: 700, color: NIGHT });
    left = radius * 2 + 13;
  } else fillBox(ctx, isFaded ? '#7d8a84' : color, width / 2 - 14, height - 2, 28, 3.5, 2);

  let right = width - (isOneLine && hasAvatar && facts.cards !== null ? 38 : width < 100 ? 5 : 7);
  const figure = { weight: 700, color: isTurn ? ink : GOLD, align: 'right' } as const;
  // A score is never cut short. Where it would crowd out the words, it is smaller and shares the name's line.
  const scoreWidth = score === null ? 0 : textWidth(score, 24, 700) + 8;
  const isScoreLarge = isOneLine || right - left - scoreWidth >= Math.max(NAME_WIDTH, printWidth);
  if (score !== null && isScoreLarge) {
    write(ctx, score, right - 3, height / 2, { ...figure, size: 24, width: width * 0.5 });
    right -= scoreWidth;
  }

  const [large, small] = height >= 50 && hasAvatar ? [15, 12.5] : [width < 100 ? 12 : 13, 11.5];
  // It goes before the small print instead, if it would cut the name short and there is room there.
  const isNameCut = (textWidth(name, large, 700) + textWidth(score ?? '', large + 2, 700)) * 0.85 > right - left - 4;
  const lowWidth = textWidth(score ?? '', small, 700) + 3;
  const isScoreLow = score !== null && !isScoreLarge && isNameCut && lowWidth + printWidth * 0.9 <= right - left;
  const lines = joinLines(isScoreLow && printWidth === 0 ? [''] : facts.lines, right - left, small, mostLines);
  const top = isOneLine ? height / 2 : height / 2 - lines.length * (small / 2 + 1.5);
  let room = (right - left) * (isOneLine && lines.length > 0 ? 0.5 : 1);
  if (isScoreLow) {
    const x = printWidth === 0 && !hasAvatar ? (left + right - lowWidth) / 2 : left;
    write(ctx, score, x, top + small + 4, { ...figure, size: small, align: 'left' });
  } else if (score !== null && !isScoreLarge) {
    const size = large + 2;
    const wide = Math.min(room * 0.5, textWidth(score, size, 700) + 1);
    write(ctx, score, right, top, { ...figure, size, width: Math.max(wide, textWidth(score, size * 0.8, 700) + 1) });
    room -= wide + 3;
  }
  const nameWidth = textWidth(name, large, 700) + 1;
  const wanted = [...(isBot && !hasAvatar ? [ROBOT] : []), ...(isHost ? [CROWN] : [])];
  const icons = room - wanted.length * 15 >= Math.min(nameWidth, NAME_WIDTH) * 0.9 ? wanted : [];
  // Beside the name nothing can cover the star, so it hangs under the plate only where it would crowd that out.
  const spare = room - icons.length * 15 - nameWidth;
  const starWidth = facts.wins && !isOneLine && spare > tallyWidth(facts.wins) + 4 ? tallyWidth(facts.wins) + 4 : 0;
  const taken = Math.min(room - icons.length * 15, nameWidth);
  const isCentred = !hasAvatar && (score === null || isScoreLarge || isScoreLow);
  const start = isCentred ? (left + right - taken - icons.length * 15 - starWidth) / 2 : left;
  write(ctx, name, start, top, { size: large, weight: 700, color: ink, align: 'left', width: taken });
  for (const [index, icon] of icons.entries()) {
    drawIcon(ctx, icon, start + taken + 9 + index * 15, top, icon === CROWN && !isTurn ? GOLD : soft, 0.9);
  }
  lines.forEach((line, index) => {
    const x = isOneLine ? start + taken + icons.length * 15 + 8 : left + (isScoreLow ? lowWidth : 0);
    const y = isOneLine ? top : top + (index + 1) * (small + 3) + 1;
    const align = hasAvatar ? 'left' : 'center';
    write(ctx, line, hasAvatar ? x : (x + right) / 2, y, {
      size: small,
      weight: 500,
      color: soft,
      align,
      width: right - x,
    });
  });
  if (facts.wins && starWidth) drawTally(ctx, facts.wins, start + taken + icons.length * 15 + 4, top);
  else if (facts.wins) drawTally(ctx, facts.wins, width - tallyWidth(facts.wins) - 4, height);
  drawTags(ctx, facts, { width, height });
}
