import { remoteHosts } from '../../schema/decks.ts';
import { picturesOf } from '../../schema/kinds.ts';
import type { Records } from './records.ts';
import type { Table } from './table.ts';

type Faces = ReadonlyMap<string, Records['kinds'] | null>;
type Backs = ReadonlyMap<string, Records['decks'] | null>;

/**
 * The host agreed to the picture hosts that the table had then. If the draft brings another, by a new deck or by an
 * undo, they have to be asked again.
 */
export function withdrawStaleConsent(table: Table): void {
  const { ledger, about } = table;
  const [kinds, decks] = [ledger.changed('kinds'), ledger.changed('decks')];
  if (!about.settings.allowsRemotePictures || kinds.size + decks.size === 0) return;
  const hostsOf = (faces: Faces, backs: Backs): string[] =>
    remoteHosts([
      ...[...faces.values()].flatMap((kind) => (kind ? picturesOf(kind) : [])),
      ...[...backs.values()].map((deck) => deck?.back ?? undefined),
    ]);
  const agreed = hostsOf(new Map([...ledger.all('kinds'), ...kinds]), new Map([...ledger.all('decks'), ...decks]));
  if (hostsOf(ledger.all('kinds'), ledger.all('decks')).every((host) => agreed.includes(host))) return;
  table.updateAbout({ settings: { ...about.settings, allowsRemotePictures: false } });
}
