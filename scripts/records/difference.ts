import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'baize/rules';

/** Each file in `games` is named for a game. Its default export takes a record, and throws at the first difference. */
const GAMES = readdirSync(new URL('games', import.meta.url)).map((file) => basename(file, '.ts'));

/** Plays one line of a file of records through its game, and gives the first difference, if there is one. */
export async function differenceIn(line: string): Promise<string | undefined> {
  try {
    const record: unknown = JSON.parse(line);
    const { game } = z.object({ game: z.string() }).parse(record);
    if (!GAMES.includes(game)) return `There is no game ${JSON.stringify(game)} (choices: ${GAMES.join(', ')}).`;
    const { default: check } = await import(`./games/${game}.ts`);
    check(record);
    return undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return `The line is not JSON: ${error.message}`;
    if (error instanceof z.ZodError) return error.issues.map(describe)[0];
    return error instanceof Error ? error.message : String(error);
  }
}

const describe = ({ path, message }: z.core.$ZodIssue): string => `At ${path.join('.') || 'the start'}: ${message}`;
