import { posix } from 'node:path';
import { stemOf } from './files.ts';
import { BACK_COMPANIONS, BACKS, FRONTS, fold } from './vocabulary.ts';

/** What a picture's name says of the card, as in `Imp_front`, `Imp[back]` or `Imp[face,4]`. */
interface Side {
  card: string;
  side?: 'front' | 'back';
  count?: number;
  /** In brackets it can mean nothing else, while `Cold Front` may be a name. */
  isSure?: boolean;
}

export function titleOf(url: string): string {
  return (
    stemOf(url)
      .slice(0, 200)
      .replace(/[\s_]+/g, ' ')
      .trim() || url
  );
}

export function sideOf(url: string): Side {
  const title = titleOf(url);
  const bracketed = /^(.+?) ?\[(\p{L}+)(?:, ?(\d+))?\]$/u.exec(title);
  const [, card = title, word = '', digits] = bracketed ?? /^(.+?)[ .-]+\(?(\p{L}+)\)?$/u.exec(title) ?? [];
  if (BACKS.has(fold(word))) return { card, side: 'back' };
  if (!FRONTS.has(fold(word))) return { card: title };
  return { card, side: 'front', isSure: bracketed !== null, ...(digits && { count: Number(digits) }) };
}

/** How surely a picture's name makes it a back: `card back 2`, `mygame_back`, or only perhaps, as `Fall Back`. */
export function backnessOf(url: string): 'sure' | 'likely' | 'perhaps' | undefined {
  const stem = stemOf(url).slice(0, 200);
  const words = stem.match(/\p{L}+/gu)?.map(fold) ?? [];
  if (!words.some((word) => BACKS.has(word))) return undefined;
  if (words.every((word) => BACKS.has(word) || BACK_COMPANIONS.has(word))) return 'sure';
  return BACKS.has(words.at(-1) ?? '') && !/\p{L} \p{L}+$/u.test(stem) ? 'likely' : 'perhaps';
}

/** For each picture that has a back named after it in its folder, that back. */
export function ownBacks(files: readonly string[]): Map<string, string> {
  const keyOf = (url: string): string => `${posix.dirname(url)}/${sideOf(url).card.toLowerCase()}`;
  const isBack = (url: string): boolean => sideOf(url).side === 'back';
  const backs = new Map(files.filter(isBack).map((url) => [keyOf(url), url]));
  const pairs = files.flatMap((url): [string, string][] => {
    const back = isBack(url) ? undefined : backs.get(keyOf(url));
    return back === undefined ? [] : [[url, back]];
  });
  // `Fall` and `Fall Back` are two cards, unless other cards are paired so too.
  return new Map(
    pairs.filter(([front, back]) => pairs.length > 1 || sideOf(front).side || backnessOf(back) !== 'perhaps'),
  );
}
