import { Refusal } from '../../schema/refusal.ts';
import { ACCOUNT_REFUSALS } from '../../schema/words/accounts.ts';

/** Its text is the English template, which the lobby's page looks up by its reason. */
export function refuseAccount(reason: keyof typeof ACCOUNT_REFUSALS, ...args: (string | number)[]): never {
  throw new Refusal(reason, [ACCOUNT_REFUSALS[reason][0], ...args]);
}
