const PATIENCE = 500;

/**
 * Lets the process end by itself, and ends it soon if something keeps it alive, such as a game's own timer. On Node 24,
 * `process.exit` can hang for good while code is being compiled in the background (nodejs/node#54918).
 */
export function exitSoon(code: number): void {
  process.exitCode = code;
  setTimeout(() => process.exit(), PATIENCE).unref();
}
