import { Layers } from '../../schema/layers.ts';
import type { Notices, OwnNotices } from '../../schema/notices.ts';
import type { Collection, CountdownRow, Facts, HudRow, OfferRow, RowSink, Rows } from '../../schema/rows.ts';
import type { Text } from '../../schema/text.ts';
import type { CardArea } from './area.ts';
import { audienceOf, bitOf, EVERYONE, NOBODY, type Viewer } from './audience.ts';
import { Card } from './card.ts';
import { CardPile } from './pile.ts';
import { projectNotices } from './project-notices.ts';
import { type SecretText, tallyKey } from './records.ts';
import { areaRow, cardRow, faceRow, hudRow, logRow, pileRow, rowRow, thingRow } from './rows.ts';
import { isSame } from './same.ts';
import { draftScope, wholeScope } from './scope.ts';
import { hasSecret, readableBy } from './secret-text.ts';
import type { Placed, Table } from './table.ts';

export interface HudLine {
  /** It orders the lines. */
  number: number;
  label: SecretText;
  value: SecretText | number | null;
  more: HudRow[2];
  /** The one seat that is shown it. */
  only: string | undefined;
}

/** What the rules make of a position. */
export interface Display {
  /** By seat, then by id: each as that seat may read it, and its place among all the offers. */
  offers: ReadonlyMap<string, ReadonlyMap<string, { row: OfferRow; index: number }>>;
  turn: string[];
  hud: readonly HudLine[];
  countdowns: readonly (Omit<CountdownRow, 'label'> & { label: SecretText })[];
  notices: Notices<Text>;
  /** By seat. */
  orders: ReadonlyMap<string, OwnNotices['order']>;
}

export const NO_DISPLAY: Display = {
  offers: new Map(),
  turn: [],
  hud: [],
  countdowns: [],
  notices: {},
  orders: new Map(),
};

/** What lasts only while a table is in memory. */
export interface Session extends Pick<Facts, 'seats' | 'host' | 'spectators' | 'screens' | 'undoRequest' | 'pause'> {
  /** The seat that holds each locked object. It is replaced, never changed. */
  locks: ReadonlyMap<string, { seat: string }>;
  /** The seat that may take back its last move in a refereed game. */
  undoer: string | null;
}

/** A table at one moment with nothing hidden, from which each viewer's rows are projected. */
export interface FullView extends Omit<Display, 'turn'>, Pick<Session, 'locks' | 'undoer'> {
  table: Table;
  facts: Omit<Facts, 'me' | 'countdowns'>;
}

/** Where rows go: once to `shared` if everyone may see them, and otherwise to the overlays of those who may. */
export interface Sinks {
  shared: RowSink | null;
  overlays: ReadonlyMap<Viewer, RowSink>;
}

/** Without a session, every player is present and nothing is held. */
export function fullViewOf(table: Table, display: Display, session: Partial<Session> = {}): FullView {
  const { code, game, settings, setup } = table.about;
  const { phase, result } = table.play;
  const { offers, turn, hud, countdowns, notices, orders } = display;
  const { host = null, spectators = [], screens = [], undoRequest = null, pause = null, locks = new Map() } = session;
  const seats = session.seats ?? seatViews(table, () => true);
  const facts = {
    code,
    game,
    settings,
    setup,
    phase,
    result,
    seats,
    turn,
    host,
    spectators,
    screens,
    chairs: phase === 'waiting' ? chairsOf(table) : NO_CHAIRS,
    undoRequest,
    pause,
  };
  return { table, facts, locks, offers, hud, countdowns, notices, orders, undoer: session.undoer ?? null };
}

const NO_CHAIRS: Facts['chairs'] = [];

function chairsOf({ about: { setup, teams }, seats }: Table): Facts['chairs'] {
  return Array.from({ length: setup.seats }, (_, chair) => ({
    seat: seats.find(({ index }) => index === chair)?.id ?? null,
    team: teams ? chair % teams : null,
  }));
}

export function seatViews({ seats, about }: Table, isHere: (seat: string) => boolean): Facts['seats'] {
  return seats.map((seat) => {
    const { id, name, bot, player, isOut, place, team = null } = seat;
    const wins = about.wins?.[tallyKey(seat)];
    const isConnected = player === null || isHere(id);
    return { id, name, isBot: bot !== null, isConnected, isOut, place, team, ...(wins && { wins }) };
  });
}

/**
 * The only way out of the server. It tells the sinks everything or, if they were last told `shown`, what the ledger's
 * draft has changed and what else differs.
 */
export function project(fullView: FullView, sinks: Sinks, shown?: FullView): void {
  const scope = shown ? draftScope(fullView.table, relocked(fullView.locks, shown.locks)) : wholeScope(fullView.table);
  for (const [collection, id] of scope.gone) remove(sinks, collection, id);
  for (const area of scope.areas) projectArea(sinks, area);
  for (const object of scope.objects) projectObject(sinks, object, fullView.locks.get(object.id)?.seat ?? null);
  for (const [id, kind] of scope.kinds) sinks.shared?.put('kinds', id, kind);
  for (const [id, { back }] of scope.decks) if (back) sinks.shared?.put('backs', id, back);
  for (const [id, line] of scope.log) putWords(sinks, 'log', id, hasSecret(line.text), (to) => logRow(line, to));
  projectOffers(sinks, fullView.offers, shown?.offers);
  projectHud(sinks, fullView.hud, shown?.hud ?? []);
  projectFacts(sinks, fullView, shown);
  projectNotices(sinks, fullView, shown);
}

/** One viewer's whole table, with their overlay laid on. */
export function projectFor(viewer: Viewer, fullView: FullView, sink: RowSink): void {
  const { shared, overlay } = new Layers(sink);
  project(fullView, { shared, overlays: new Map([[viewer, overlay]]) });
}

function relocked(locks: FullView['locks'], before: FullView['locks']): string[] {
  return locks === before ? [] : [...locks.keys(), ...before.keys()].filter((id) => locks.get(id) !== before.get(id));
}

function remove({ shared, overlays }: Sinks, collection: Collection, id: string): void {
  shared?.delete(collection, id);
  for (const overlay of overlays.values()) {
    overlay.delete(collection, id);
    if (collection === 'cards' || collection === 'piles') overlay.delete('faces', id);
  }
}

function show<C extends Collection>(sink: RowSink | null, collection: C, id: string, row: Rows[C] | undefined): void {
  if (row === undefined) sink?.delete(collection, id);
  else sink?.put(collection, id, row);
}

/** Shows a row of something in an area to those who know of the area. */
function putSeen<C extends Collection>(sinks: Sinks, area: CardArea, collection: C, id: string, row: Rows[C]): void {
  const audience = audienceOf(area, 'backs');
  show(sinks.shared, collection, id, audience === EVERYONE ? row : undefined);
  for (const [viewer, overlay] of sinks.overlays)
    show(overlay, collection, id, audience !== EVERYONE && audience & bitOf(area.table, viewer) ? row : undefined);
}

/** Shows everyone a row as a spectator reads it, and gives their own to those who read more. */
function putWords<C extends Collection>(
  { shared, overlays }: Sinks,
  collection: C,
  id: string,
  isSecret: boolean,
  rowFor: (viewer: Viewer) => Rows[C],
): void {
  const common = rowFor(null);
  shared?.put(collection, id, common);
  for (const [viewer, overlay] of overlays) {
    const own = isSecret ? rowFor(viewer) : common;
    show(overlay, collection, id, isSame(own, common) ? undefined : own);
  }
}

function projectArea(sinks: Sinks, area: CardArea): void {
  putSeen(sinks, area, 'areas', area.id, areaRow(area));
}

export function projectObject(sinks: Sinks, object: Placed, lockedBy: string | null): void {
  const { id, area, table } = object;
  if (!(object instanceof Card || object instanceof CardPile))
    return putSeen(sinks, area, 'things', id, thingRow(object, lockedBy));
  if (object instanceof CardPile && object.isRow) return putSeen(sinks, area, 'rows', id, rowRow(object, lockedBy));
  const top = object instanceof Card ? object : object.stack.at(-1);
  const audience = top ? audienceOf(top) : NOBODY;
  const publicKind = top && audience === EVERYONE ? top.face : null;
  if (object instanceof Card) putSeen(sinks, area, 'cards', id, cardRow(object, lockedBy, publicKind));
  else putSeen(sinks, area, 'piles', id, pileRow(object, lockedBy, publicKind));
  for (const [viewer, overlay] of sinks.overlays) {
    const isOwn = top && publicKind === null && audience & bitOf(table, viewer);
    show(overlay, 'faces', id, isOwn ? faceRow(top, viewer) : undefined);
  }
}

/** An id lasts only while its offer stays the same, so rows need no comparing. */
function projectOffers({ overlays }: Sinks, offers: Display['offers'], shown: Display['offers'] | undefined): void {
  for (const [viewer, overlay] of overlays) {
    if (viewer === null) continue;
    const [now, before] = [offers.get(viewer), shown?.get(viewer)];
    for (const id of before?.keys() ?? []) if (!now?.has(id)) overlay.delete('offers', id);
    for (const [id, { row }] of now ?? []) if (!before?.has(id)) overlay.put('offers', id, row);
  }
}

function projectHud(sinks: Sinks, hud: Display['hud'], shown: Display['hud']): void {
  if (isSame(hud, shown)) return;
  const sinksOf = ({ only }: HudLine): RowSink | null => sinks.overlays.get(only ?? '') ?? null;
  for (const line of shown) {
    if (hud.some(({ number, only }) => number === line.number && only === line.only)) continue;
    if (line.only === undefined) remove(sinks, 'hud', String(line.number));
    else sinksOf(line)?.delete('hud', String(line.number));
  }
  for (const [place, line] of hud.entries()) {
    const { number, label, value, only } = line;
    if (isSame(line, shown[place])) continue;
    const isSecret = hasSecret(label) || (Array.isArray(value) && hasSecret(value));
    if (only === undefined) putWords(sinks, 'hud', String(number), isSecret, (viewer) => hudRow(line, viewer));
    else sinksOf(line)?.put('hud', String(number), hudRow(line, only));
  }
}

function projectFacts(sinks: Sinks, { facts, countdowns }: FullView, shown: FullView | undefined): void {
  const { pause, host } = facts;
  const before: Partial<Record<string, unknown>> = shown?.facts ?? {};
  for (const [name, fact] of Object.entries(facts))
    if (name !== 'pause' && !isSame(fact, before[name])) sinks.shared?.put('facts', name, fact);
  if (!shown) putWords(sinks, 'facts', 'me', true, (viewer) => viewer);
  if (pause !== before.pause || host !== before.host) {
    const detailFor = (viewer: Viewer): string | null => (viewer !== null && viewer === host && pause?.detail) || null;
    putWords(sinks, 'facts', 'pause', true, (viewer) => pause && { text: pause.text, detail: detailFor(viewer) });
  }
  if (isSame(countdowns, shown?.countdowns)) return;
  const isSecret = countdowns.some(({ label }) => hasSecret(label));
  putWords(sinks, 'facts', 'countdowns', isSecret, (viewer) =>
    countdowns.map((countdown) => ({ ...countdown, label: readableBy(viewer, countdown.label) })),
  );
}
