import { DECK_LIMITS } from '../../schema/decks.ts';
import { type CardKind, type Picture, picturesOf as picturesOfKind } from '../../schema/kinds.ts';
import { excerpt, type ImportContext } from './import-context.ts';

/** A kind of card as a file gives it. A picture's `url` is remote, or else the name of a file that came along. */
export interface Face extends Omit<CardKind, 'id'> {
  id?: string;
  /** The standard kind that it is, in a file that uses its own site's pictures of the standard deck. */
  standard?: string;
}

export interface DeckPile {
  name: string;
  isAside: boolean;
  back?: Picture;
  /** How many cards of each face, from the top. */
  counts: Map<Face, number>;
}

/** Collects the cards that an importer finds, within the limits. */
export class DeckBuilder {
  readonly piles: DeckPile[] = [];
  readonly #context: ImportContext;
  readonly #faces = new Map<string, Face>();
  #cards = 0;

  constructor(context: ImportContext) {
    this.#context = context;
  }

  /** A pile joins the deck with its first card. */
  pile(name: string, isAside = false): DeckPile {
    return { name: excerpt(name.trim(), 60), isAside, counts: new Map() };
  }

  /** Cards with the same `identity` are copies of one face; without one, the face is new. */
  add(pile: DeckPile, face: Face, count: number, { line, identity }: { line?: number; identity?: string } = {}): void {
    const context = this.#context;
    if (count === 0) {
      context.note('zero-count', face.name, line);
      return;
    }
    this.#cards += count;
    if (this.#cards > DECK_LIMITS.cards) context.failAt(line, 'too-many-cards', DECK_LIMITS.cards);
    if (pile.counts.size === 0) this.piles.push(pile);
    if (this.piles.length > DECK_LIMITS.piles) context.failAt(line, 'too-many-piles', DECK_LIMITS.piles);
    const kept = (identity !== undefined && this.#faces.get(identity)) || this.#tidy(face, line);
    if (identity !== undefined) this.#faces.set(identity, kept);
    const before = pile.counts.get(kept) ?? 0;
    if (before > 0 && line) context.note('merged', face.name, line);
    pile.counts.set(kept, before + count);
  }

  #tidy(face: Face, line?: number): Face {
    const shorten = (text: string, length: number): string => {
      if (text.length > length) this.#context.note('shortened', face.name, line);
      const cut = text.length > length ? `${text.slice(0, length - 1)}…` : text;
      return cut.replace(/[^\P{Cc}\n]|[\p{Cs}\u00a0]/gu, ' ').normalize();
    };
    const { name, text, otherFace, ...rest } = face;
    return {
      name: shorten(name, DECK_LIMITS.nameLength).trim() || '?',
      ...(text && { text: shorten(text, DECK_LIMITS.textLength) }),
      ...(otherFace && { otherFace: this.#tidy(otherFace, line) }),
      ...rest,
    };
  }
}

export function sizeOf(pile: Pick<DeckPile, 'counts'>): number {
  return [...pile.counts.values()].reduce((sum, count) => sum + count, 0);
}

/** The cards that count: those of every pile but the sideboards. */
export function tally(piles: readonly DeckPile[]): { counts: Map<Face, number>; distinct: number; total: number } {
  const counts = new Map<Face, number>();
  for (const [face, count] of piles.flatMap((pile) => (pile.isAside ? [] : [...pile.counts]))) {
    counts.set(face, (counts.get(face) ?? 0) + count);
  }
  return { counts, distinct: counts.size, total: sizeOf({ counts }) };
}

export function facesOf(piles: readonly DeckPile[]): Face[] {
  return [...new Set(piles.flatMap((pile) => [...pile.counts.keys()]))];
}

export function picturesOf(piles: readonly DeckPile[]): Picture[] {
  return [
    ...piles.map((pile) => pile.back),
    ...facesOf(piles).flatMap((face) => picturesOfKind({ id: '', ...face })),
  ].filter((picture) => picture !== undefined);
}

/** Puts another picture, or none, in the place of each that the piles have. */
export function replacePictures(piles: readonly DeckPile[], replace: (picture: Picture) => Picture | undefined): void {
  for (const pile of piles) pile.back &&= replace(pile.back);
  for (const face of facesOf(piles)) {
    face.picture &&= replace(face.picture);
    face.back &&= replace(face.back);
    if (face.otherFace?.picture) face.otherFace.picture = replace(face.otherFace.picture);
  }
}

/** Gives each pile the back that most of its cards have, and leaves a card its own only where that differs. */
export function shareBacks(piles: readonly DeckPile[], common: Picture | undefined): void {
  const keyOf = (back: Picture | undefined): string => `${back?.url} ${back?.cell?.index}`;
  const differing = new Set<Face>();
  for (const pile of piles) {
    const faces = [...pile.counts.keys()];
    const backs = faces.flatMap(({ back }) => back ?? common ?? []);
    const uses = new Map<string, number>();
    for (const back of backs) uses.set(keyOf(back), (uses.get(keyOf(back)) ?? 0) + 1);
    const most = Math.max(...uses.values());
    pile.back = uses.get(keyOf(common)) === most ? common : backs.find((back) => uses.get(keyOf(back)) === most);
    for (const face of faces) if (keyOf(face.back) !== keyOf(pile.back)) differing.add(face);
  }
  for (const face of facesOf(piles)) if (!differing.has(face)) delete face.back;
}
