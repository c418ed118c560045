import type { Outcome } from '../../schema/protocol.ts';
import type { Ledger } from '../table/ledger.ts';
import type { Records } from '../table/records.ts';
import type { Connection } from './connections.ts';

/** Which of a client's commands this is. `oldest` is the first of them that it may still send again. */
export interface Ticket {
  serial: number;
  oldest: number;
}

type Receipt = Records['receipts'][number];

const SENDERS_KEPT = 64;
const SERIALS_KEPT = 500;
const LOOKS_KEPT = 8;

const keyOf = ({ person, sender }: Connection): string => `${person.id} ${sender}`;
const serialOf = (receipt: Receipt): number => (typeof receipt === 'number' ? receipt : receipt[0]);

/** The reply that this command has had already, if it has taken effect. */
export function earlierReply(ledger: Ledger, from: Connection, { serial }: Ticket): Outcome | undefined {
  // Format 1 kept receipts under the sender alone.
  const receipts = [...(ledger.get('receipts', keyOf(from)) ?? []), ...(ledger.get('receipts', from.sender) ?? [])];
  const receipt = receipts.find((each) => serialOf(each) === serial);
  if (receipt === undefined) return undefined;
  return typeof receipt === 'number' ? { ok: true } : { ok: true, faces: receipt[1] };
}

/** A receipt is saved with its command's diff, so a command sent again, even after a crash, takes effect once. */
export function writeReceipt(ledger: Ledger, from: Connection, { serial, oldest }: Ticket, faces?: string[]): void {
  const open = ledger.get('receipts', keyOf(from))?.filter((earlier) => serialOf(earlier) >= oldest) ?? [];
  const receipts: Receipt[] = [...open.slice(1 - SERIALS_KEPT), faces ? [serial, faces] : serial];
  const forgotten = receipts.filter((receipt) => typeof receipt !== 'number').slice(0, -LOOKS_KEPT);
  // Deleting first moves it to the back, so that the front is whoever was heard from longest ago.
  ledger.set('receipts', keyOf(from), null);
  ledger.set(
    'receipts',
    keyOf(from),
    receipts.map((each) => (forgotten.some((old) => old === each) ? serialOf(each) : each)),
  );
  const [stalest] = ledger.all('receipts').keys();
  if (ledger.all('receipts').size > SENDERS_KEPT && stalest !== undefined) ledger.set('receipts', stalest, null);
}
