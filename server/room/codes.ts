import { randomInt } from 'node:crypto';

/** Crockford's base 32, which has no I, L, O or U to mishear. Ten of them are 50 bits. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 10;

export function newCode(): string {
  return Array.from({ length: LENGTH }, () => DIGITS.charAt(randomInt(DIGITS.length))).join('');
}

/** A code as it is stored, from one as it was typed or heard; null if it cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed.toUpperCase().replace(/[\s-]/g, '').replace(/[IL]/g, '1').replace(/O/g, '0');
  return code.length === LENGTH && [...code].every((digit) => DIGITS.includes(digit)) ? code : null;
}

const WHOLE_CODE = new RegExp(
  `(?<![A-Z\\d])(?=\\d*[A-Z])([${DIGITS}]{4})[${DIGITS}]{${LENGTH - 4}}(?![A-Za-z\\d])`,
  'g',
);

/** A whole code lets anyone join its table, so a log has only its start. */
export function maskCodes(text: string): string {
  return text.replace(WHOLE_CODE, '$1…');
}
