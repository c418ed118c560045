import type { DeckChoices } from '../../../schema/deck-choices.ts';
import { Refusal } from '../../../schema/refusal.ts';
import { inLanguage } from '../../../schema/text.ts';
import { FAULTS } from '../words.ts';

/** A refusal that is already in the requester's language, since clients do not have the importer's messages. */
export function deckRefusal(
  reason: keyof typeof FAULTS,
  { language = 'en' }: DeckChoices,
  ...words: number[]
): Refusal {
  return new Refusal(reason, [inLanguage(FAULTS[reason], language), ...words]);
}
