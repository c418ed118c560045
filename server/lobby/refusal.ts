import type { Catalogue, Value } from '../../locales/catalogue.ts';
import { Refusal } from '../../schema/refusal.ts';

export function refuseAccount(reason: keyof Catalogue['accountRefusal'], ...values: Value[]): never {
  throw new Refusal(reason, [`accountRefusal.${reason}`, ...values]);
}
