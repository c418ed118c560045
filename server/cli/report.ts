import type { StoredTable } from '../store/inventory.ts';

/** Users' text, with whatever a terminal would obey, or would reorder a line by, spelt out. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function tablesAndSize(tables: readonly StoredTable[]): string {
  return `${counted(tables.length, 'table')} (${size(tables.reduce((sum, { bytes }) => sum + bytes, 0))})`;
}

/** A line for each table under a heading, then a blank one. Names come last, since their width cannot be known. */
export function tableLines(tables: readonly StoredTable[]): string[] {
  if (tables.length === 0) return [];
  const width = tables.reduce((widest, { game }) => Math.max(widest, game?.length ?? 0), 'GAME'.length);
  const line = (code: string, game: string, touched: string, save: string, players: string): string =>
    printable([code.padEnd(10), game.padEnd(width), touched.padEnd(16), save.padStart(8), players].join('  '));
  const lines = tables.map(({ code, game, touchedAt, bytes, names }) => {
    const touched = new Date(touchedAt).toISOString().slice(0, 16).replace('T', ' ');
    return line(code, game ?? '-', touched, size(bytes), names.join(', ') || '-');
  });
  return [line('CODE', 'GAME', 'TOUCHED (UTC)', 'SAVE', 'PLAYERS'), ...lines, ''];
}
