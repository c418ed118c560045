import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Encoding } from '../../schema/decks.ts';
import type { ImportContext } from './import-context.ts';

// Node's own TextDecoder reads Windows-1252 as Latin-1, and lacks the Hangul that CP949 adds to EUC-KR.
function decode(bytes: Uint8Array, encoding: Encoding): string {
  return iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}

const SAMPLE_BYTES = 32_000;
const LATIN_LETTER = /[a-z]/i;
/** What text that was copied from a terminal has around its coloured parts. */
const COLOUR = /\p{Cc}\[[\d;]{1,20}m/gu;
const LOST = '\uFFFD';

/** Scores a run of characters outside ASCII by how many of its bytes look like writing in one encoding. */
type Scorer = (run: string, touchesLatin: boolean) => number;

function doubleByte(encoding: Encoding, common: [from: number, to: number][], lowestTrail: number): Scorer {
  return (run, touchesLatin) => {
    const bytes = iconv.encode(run, encoding);
    let score = 0;
    for (let at = 0; at + 1 < bytes.length; at += 2) {
      const [lead = 0, trail = 0] = bytes.subarray(at, at + 2);
      if (trail >= lowestTrail && common.some(([from, to]) => lead >= from && lead <= to)) score += 1;
    }
    // An accent or a curly quote and the letter after it also make one such character.
    return (score / run.length) * (touchesLatin && run.length === 1 ? 0.3 : 1);
  };
}

/** In the order in which ties are settled. */
const SCORERS: [Encoding, Scorer][] = [
  [
    'CP949',
    doubleByte(
      'CP949',
      [
        [0xa1, 0xa3],
        [0xb0, 0xc8],
      ],
      0xa1,
    ),
  ],
  [
    'Shift_JIS',
    doubleByte(
      'Shift_JIS',
      [
        [0x81, 0x83],
        [0x87, 0x98],
      ],
      0x40,
    ),
  ],
  [
    'Windows-1252',
    (run, touchesLatin) => {
      if (/^[‘’“”–—…•€£¥°±×÷«»©®™½¼¾\u00a0¿¡·§à]{1,2}$/.test(run)) return 1;
      return touchesLatin && /^[À-ÿœŒšŠžŽ‘’“”«»…¿¡\u00a0]{1,3}$/.test(run) ? 1 : 0;
    },
  ],
  ['Windows-1251', (run, touchesLatin) => (!touchesLatin && /^«?[А-ЯЁ]?[а-яёіїє]+»?$/.test(run) ? 1 : 0)],
  [
    'GBK',
    doubleByte(
      'GBK',
      [
        [0xa1, 0xa3],
        [0xb0, 0xd7],
      ],
      0xa1,
    ),
  ],
  [
    'EUC-JP',
    doubleByte(
      'EUC-JP',
      [
        [0xa1, 0xa5],
        [0xb0, 0xcf],
      ],
      0xa1,
    ),
  ],
  ['Big5', doubleByte('Big5', [[0xa1, 0xc6]], 0x40)],
];

function plausibility(text: string, scorer: Scorer): number {
  let [score, characters] = [0, 0];
  for (const { 0: run, index } of text.matchAll(/\P{ASCII}+/gu)) {
    const neighbours = text.charAt(index - 1) + text.charAt(index + run.length);
    score += run.includes(LOST) ? -run.length : scorer(run, LATIN_LETTER.test(neighbours)) * run.length;
    characters += run.length;
  }
  return score / Math.max(characters, 1);
}

/** The likeliest of the encodings that came before Unicode. Statistical detectors need more text than a deck has. */
function guessLegacy(bytes: Uint8Array): Encoding {
  const start =
    bytes.lastIndexOf(
      0x0a,
      bytes.findIndex((byte) => byte > 0x7f),
    ) + 1;
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const scores = SCORERS.map(([encoding, scorer]) => plausibility(decode(sample, encoding), scorer));
  const best = Math.max(...scores);
  return (best > 0 && SCORERS[scores.indexOf(best)]?.[0]) || 'Windows-1252';
}

function unicodeForm(bytes: Uint8Array): Encoding | null {
  const mark = Buffer.from(bytes.subarray(0, 3)).toString('hex');
  if (mark === 'efbbbf') return 'UTF-8';
  if (mark.startsWith('fffe')) return 'UTF-16LE';
  if (mark.startsWith('feff')) return 'UTF-16BE';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const [even = 0, odd = 0] = [0, 1].map((side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length);
  if (Math.abs(even - odd) > sample.length / 50) return odd > even ? 'UTF-16LE' : 'UTF-16BE';
  if (isUtf8(bytes)) return 'UTF-8';
  // A few broken bytes among much UTF-8 are damage, which another encoding would hide by garbling the rest.
  const characters = decode(sample, 'UTF-8').match(/\P{ASCII}/gu) ?? [];
  return characters.filter((character) => character === LOST).length < characters.length / 5 ? 'UTF-8' : null;
}

/** A file's text, with `\n` for every line end. */
export function decodeText(bytes: Uint8Array, name: string, context: ImportContext): string {
  const known = context.choices.encoding ?? unicodeForm(bytes);
  const encoding = known ?? guessLegacy(bytes);
  context.findings.encoding = encoding;
  const text = decode(bytes, encoding)
    .replace(COLOUR, '')
    .replace(/\r\r\n|\r\n?/g, '\n');
  const sample = text.slice(0, SAMPLE_BYTES);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2 + sample.length / 50) {
    if (context.choices.encoding) context.fail('bad-bytes', encoding);
    context.fail('unknown-format', name, 'binary');
  }
  if (text.includes('\0')) context.failAt(lineAt(text, text.indexOf('\0')), 'nul');
  const lost = encoding === 'UTF-8' && isUtf8(bytes) ? -1 : text.indexOf(LOST);
  if (lost >= 0) context.failAt(lineAt(text, lost), 'bad-bytes', encoding);
  if (!known) context.warn('encoding', encoding);
  // Files that were joined have a byte-order mark at each seam, and DOS ended them with Ctrl-Z.
  return text.replaceAll('\uFEFF', '').replaceAll('\x1a', '');
}

/** The names in a zip that does not say how they are encoded, as Windows writes them. */
export function decodeNames(latin1: readonly string[]): string[] {
  const bytes = Buffer.from(latin1.join('\0'), 'latin1');
  const names = decode(bytes, isUtf8(bytes) ? 'UTF-8' : guessLegacy(bytes)).split('\0');
  return names.length === latin1.length ? names : [...latin1];
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
