import type { Catalogue, Phrase } from '../../locales/catalogue.ts';
import { lookUp } from '../../locales/translate.ts';
import type { DeckChoices } from '../../schema/deck-choices.ts';
import type { Findings, LineKind } from '../../schema/decks.ts';

type Words = (string | number)[];
type Warning = keyof Catalogue['deckWarning'];

/** Files that cannot be read as a deck. The message names the cause and, where there is one, the line. */
export class DeckError extends Error {
  override name = 'DeckError';
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

const EXAMPLES = 3;

/** A piece of a file, made fit to quote in one line of a message or a terminal. */
export function excerpt(text: string, length = 40): string {
  const characters = [...text.slice(0, length * 4).replace(/[\s\p{Cc}]+/gu, ' ')];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : characters.join('');
}

/** The state of one import: the user's choices, and the findings and warnings so far. */
export class ImportContext {
  readonly choices: DeckChoices;
  readonly findings: Findings = { pictures: [] };
  readonly #warnings = new Set<string>();
  readonly #cases = new Map<Warning, { examples: string[]; count: number }>();

  constructor(choices: DeckChoices = {}) {
    this.choices = choices;
  }

  get warnings(): string[] {
    const listed = [...this.#cases].map(([warning, { examples, count }]) =>
      this.say(`deckWarning.${warning}`, this.some(examples, count)),
    );
    return [...this.#warnings, ...listed];
  }

  say(phrase: Phrase, ...words: Words): string {
    return lookUp(this.choices.language ?? 'en', phrase, words) ?? phrase;
  }

  /** The first few of `count` items, and how many more there are. */
  some(items: readonly string[], count = items.length): string {
    const first = items.slice(0, EXAMPLES).join(', ');
    return count > EXAMPLES ? this.say('deckPart.more', first, count - EXAMPLES) : first;
  }

  warn(warning: Warning, ...words: Words): void {
    this.#warnings.add(this.say(`deckWarning.${warning}`, ...words));
  }

  /** Adds a case to a warning that may apply to many lines, and is given once. */
  note(warning: Warning, text: string, line?: number): void {
    const cases = this.#cases.get(warning) ?? { examples: [], count: 0 };
    this.#cases.set(warning, cases);
    cases.count += 1;
    if (cases.count > EXAMPLES) return;
    cases.examples.push(this.say(`deckPart.${line ? 'example-at' : 'example'}`, excerpt(text), line ?? 0));
  }

  /** Records how a line was read, so that the preview can offer the other reading. */
  readAs(kind: LineKind, number: number, text: string): void {
    this.findings.lines ??= [];
    this.findings.lines.push({ number, text: excerpt(text, 80), kind });
  }

  fail(fault: keyof Catalogue['deckFault'], ...words: Words): never {
    return this.failAt(undefined, fault, ...words);
  }

  failAt(line: number | undefined, fault: keyof Catalogue['deckFault'], ...words: Words): never {
    const cause = this.say(`deckFault.${fault}`, ...words);
    throw new DeckError(fault, line ? this.say('deckFault.at-line', line, cause) : cause);
  }

  /** Refuses a file with what its parser threw. */
  damaged(file: string, error: unknown, line?: number): never {
    return this.failAt(line, 'damaged', file, excerpt(error instanceof Error ? error.message : String(error), 120));
  }

  limitBytes(what: string, bytes: number, limit: number): void {
    if (bytes > limit) this.fail('too-large', what, limit / 1e6);
  }
}
