import type { Catalogue } from '../../../locales/catalogue.ts';
import { lookUp } from '../../../locales/translate.ts';
import type { DeckChoices } from '../../../schema/deck-choices.ts';
import { Refusal } from '../../../schema/refusal.ts';

/** A refusal that travels in the asker's language, as the deck reader's own do. */
export function deckRefusal(
  reason: keyof Catalogue['deckFault'],
  { language = 'en' }: DeckChoices,
  ...words: number[]
): Refusal {
  return new Refusal(reason, ['{0}', lookUp(language, `deckFault.${reason}`, words) ?? reason]);
}
