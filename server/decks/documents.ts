import { XMLParser } from 'fast-xml-parser';
import { parse as parseYaml } from 'yaml';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { lineAt } from './encoding.ts';
import type { DeckFile } from './files.ts';
import type { ImportContext } from './import-context.ts';

export type Syntax = 'JSON' | 'XML' | 'YAML';

/** The syntax that a file is written in, unless it is a list or a sheet. */
export function syntaxOf({ name, bytes }: DeckFile): Syntax | undefined {
  const opening = Buffer.from(bytes.subarray(0, 400))
    .toString('latin1')
    .replace(/^```\w*|[^!-~]/g, '');
  if (/\.ya?ml$/i.test(name) || /^(?:cards:)?-name:/.test(opening)) return 'YAML';
  if (/^(\{["}]|\[[[{\]"])/.test(opening) || /\.json$/i.test(name)) return 'JSON';
  return /^<(\?xml|!doctype|html|(cockatrice_)?deck|cards)/i.test(opening) ? 'XML' : undefined;
}

function parseXml(text: string): unknown {
  const isCockatrice = text.includes('<cockatrice_deck');
  return new XMLParser({
    ignoreAttributes: false,
    ignoreDeclaration: true,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
    isArray: (tag, _path, _isLeaf, isAttribute) => !isAttribute && /^cards?$/i.test(tag),
    transformAttributeName: (name) => (isCockatrice && name === 'number' ? 'count' : name),
  }).parse(text.trimStart(), true);
}

const PARSERS: Record<Syntax, (text: string) => unknown> = {
  JSON: JSON.parse,
  XML: parseXml,
  // Every value stays text, so that a card may be named `007` or `Null`.
  YAML: (text) => parseYaml(text, { schema: 'failsafe', merge: true, logLevel: 'error' }),
};

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isDeeper(value: unknown, levels: number): boolean {
  return isObject(value) && (levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1)));
}

/** The value that a text holds, which is nested within the limit. */
export function parseDocument(text: string, syntax: Syntax, file: string, context: ImportContext): unknown {
  let value: unknown;
  try {
    value = PARSERS[syntax](text);
  } catch (error) {
    const offset = /position (\d+)/.exec(String(error))?.[1] ?? (/end of JSON/.test(String(error)) && text.length);
    context.damaged(file, error, offset ? lineAt(text, Number(offset)) : undefined);
  }
  return isDeeper(value, DECK_LIMITS.nesting) ? context.fail('too-deep', file, DECK_LIMITS.nesting) : value;
}
