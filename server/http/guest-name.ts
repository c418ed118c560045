import { randomInt } from 'node:crypto';
import type { Language } from '../../locales/index.ts';
import { translate } from '../../locales/translate.ts';

/** A name such as "Calm Otter", for someone who gave none. */
export function guestName(language: Language): string {
  const oneOf = (list: 'guest.moods' | 'guest.animals'): string => {
    const words = translate(language, list).split(', ');
    return words[randomInt(words.length)] ?? '';
  };
  return translate(language, 'guest.name', oneOf('guest.moods'), oneOf('guest.animals'));
}
