import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Encoding } from '../../schema/decks.ts';
import type { ImportContext } from './import-context.ts';

const SAMPLE_LENGTH = 32_000;
/** What text that was copied from a terminal has around its coloured parts. */
const COLOUR = /\p{Cc}\[[\d;]{1,20}m/gu;

/** The detector's names for the encodings that it may choose among. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  cp1252: 'Windows-1252',
  cp1251: 'Windows-1251',
  cp949: 'CP949',
  cp932: 'Shift_JIS',
  euc_jis_2004: 'EUC-JP',
  gb18030: 'GBK',
  big5hkscs: 'Big5',
};

function detect(bytes: Uint8Array): Encoding {
  const options = { includeEncodings: Object.keys(DETECTED), maxBytes: bytes.length + 1, compatNames: false };
  return DETECTED[chardet.detect(bytes, options).encoding ?? ''] ?? 'UTF-8';
}

/** A file's text, with `\n` for every line end. */
export function decodeText(bytes: Uint8Array, name: string, context: ImportContext): string {
  const encoding = context.choices.encoding ?? detect(bytes);
  context.findings.encoding = encoding;
  // Node's own TextDecoder reads Windows-1252 as Latin-1, and lacks the Hangul that CP949 adds to EUC-KR.
  const text = iconv
    .decode(Buffer.from(bytes), encoding)
    .replace(COLOUR, '')
    .replace(/\r\r\n|\r\n?/g, '\n');
  const sample = text.slice(0, SAMPLE_LENGTH);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2 + sample.length / 50) {
    if (context.choices.encoding) context.fail('bad-bytes', encoding);
    context.fail('unknown-format', name, 'binary');
  }
  if (text.includes('\0')) context.failAt(lineAt(text, text.indexOf('\0')), 'nul');
  const lost = encoding === 'UTF-8' && isUtf8(bytes) ? -1 : text.indexOf('\uFFFD');
  if (lost >= 0) context.failAt(lineAt(text, lost), 'bad-bytes', encoding);
  if (!context.choices.encoding && encoding !== 'UTF-8' && encoding !== 'UTF-16') context.warn('encoding', encoding);
  // Files that were joined have a byte-order mark at each seam, and DOS ended them with Ctrl-Z.
  return text.replaceAll('\uFEFF', '').replaceAll('\x1a', '');
}

/** The names in a zip that does not say how they are encoded, as Windows writes them. */
export function decodeNames(latin1: readonly string[]): string[] {
  const bytes = Buffer.from(latin1.join('\n'), 'latin1');
  const names = iconv.decode(bytes, detect(bytes)).split('\n');
  return names.length === latin1.length ? names : [...latin1];
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
