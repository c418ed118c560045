import type { AreaView, CardView, PileView, SeatView, TableView } from '../../schema/view.ts';

// Parts of a view, for tests of the client's pure code.

export function areaView(id: string, more: Partial<AreaView> = {}): AreaView {
  return {
    id,
    name: id,
    owner: null,
    isShared: true,
    isHidden: false,
    seenBy: null,
    size: { width: 900, height: 900 },
    layout: 'free',
    free: true,
    sortBy: null,
    isAdded: false,
    heldOutTo: null,
    ...more,
  };
}

export function handView(seat: string, more: Partial<AreaView> = {}): AreaView {
  return areaView(`hand:${seat}`, { owner: seat, isShared: false, layout: 'fan', ...more });
}

export function seatView(id: string, place: number): SeatView {
  return { id, name: id, place, isBot: false, isConnected: true, isOut: false, team: null };
}

export function cardView(id: string, area: string, kind: string | null = null, x = 1): CardView {
  const blank = {
    z: 0,
    lockedBy: null,
    rotation: 0,
    label: null,
    back: null,
    marks: [],
    row: null,
    isLastOfPile: false,
  };
  return { ...blank, id, area, kind, isOpened: kind !== null, position: { x, y: 0 } };
}

export function pileView(id: string, area: string, count: number, kind: string | null = null): PileView {
  const top = count > 0 ? { isOpened: kind !== null, kind } : null;
  return { id, area, count, top, position: { x: 450, y: 450 }, z: 0, lockedBy: null, back: null, shuffles: 0 };
}

export function tableView(parts: Partial<TableView>): TableView {
  return {
    code: 'CODE',
    game: 'any',
    me: 'me',
    seats: [],
    areas: [],
    cards: [],
    piles: [],
    rows: [],
    things: [],
    offers: [],
    result: null,
    phase: 'playing',
    turn: [],
    hud: [],
    countdowns: [],
    log: [],
    host: null,
    spectators: [],
    screens: [],
    settings: {
      isLocked: false,
      allowsSpectators: true,
      allowsHints: false,
      allowsRemotePictures: false,
      turnSeconds: 0,
    },
    setup: { options: {}, seats: 8, bots: 0, bot: 'random' },
    pause: null,
    undoRequest: null,
    kinds: {},
    backs: {},
    ...parts,
  };
}
