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
  isBot: boolean;
  isHost: boolean;
  isFaded: boolean;
}

/** A plate lower than this has everything on one line. */
const SLIM = 36;
/** A plate narrower than this has room only for the name. */
const AVATAR_WIDTH = 124;

// Both are twelve pixels square.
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

function drawTags(ctx: Context2D, { cards, alert, dealer }: PlateFacts, { width, height }: Size): void {
  if (dealer) {
    fillDisc(ctx, '#fffefa', 4, height - 5, 9);
    outline(ctx, NIGHT, 1.5);
    write(ctx, dealer, 4, height - 5, { size: 11.5, weight: 800, color: NIGHT });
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
  const hasAvatar = width >= AVATAR_WIDTH;
  let left = 8;
  if (hasAvatar) {
    fillDisc(ctx, isFaded ? '#7d8a84' : color, radius + 6, height / 2, radius);
    if (isTurn) outline(ctx, NIGHT, 1.2);
    if (isBot) drawIcon(ctx, ROBOT, radius + 6, height / 2, NIGHT, radius / 11);
    else write(ctx, initialOf(name), radius + 6, height / 2, { size: radius * 1.1, weight: 700, color: NIGHT });
    left = radius * 2 + 13;
  } else fillBox(ctx, isFaded ? '#7d8a84' : color, width / 2 - 14, height - 2, 28, 3.5, 2);

  const isOneLine = height < SLIM;
  let right = width - (isOneLine && hasAvatar && facts.cards !== null ? 38 : 7);
  if (score !== null) {
    const wide = Math.min(width * 0.4, textWidth(score, 24, 700));
    write(ctx, score, right - 3, height / 2, {
      size: 24,
      weight: 700,
      color: isTurn ? ink : GOLD,
      align: 'right',
      width: wide + 1,
    });
    right -= wide + 8;
  }

  const [large, small] = height >= 50 && hasAvatar ? [15, 12.5] : [13, 11.5];
  const lines = joinLines(facts.lines, right - left, small, isOneLine ? 1 : height >= 54 ? 2 : 1);
  const top = isOneLine ? height / 2 : height / 2 - lines.length * (small / 2 + 1.5);
  const icons = [...(isBot && !hasAvatar ? [ROBOT] : []), ...(isHost ? [CROWN] : [])];
  const room = (right - left) * (isOneLine && lines.length > 0 ? 0.5 : 1) - icons.length * 15;
  const taken = Math.min(room, textWidth(name, large, 700) + 1);
  const start = hasAvatar ? left : (left + right - taken - icons.length * 15) / 2;
  write(ctx, name, start, top, { size: large, weight: 700, color: ink, align: 'left', width: taken });
  for (const [index, icon] of icons.entries()) {
    drawIcon(ctx, icon, start + taken + 9 + index * 15, top, icon === CROWN && !isTurn ? GOLD : soft, 0.9);
  }
  lines.forEach((line, index) => {
    const x = isOneLine ? start + taken + icons.length * 15 + 8 : left;
    const y = isOneLine ? top : top + (index + 1) * (small + 3) + 1;
    const align = hasAvatar ? 'left' : 'center';
    write(ctx, line, hasAvatar ? x : (left + right) / 2, y, {
      size: small,
      weight: 500,
      color: soft,
      align,
      width: right - x,
    });
  });
  drawTags(ctx, facts, { width, height });
}
