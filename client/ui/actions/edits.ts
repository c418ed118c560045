import type { Piece } from '../../../schema/things.ts';

/** Both writers' new lines, each after the line that it followed, without the lines that either took out. */
function mergeLines(before: string, draft: string, now: string): string {
  const linesOf = (text: string): string[] => (text === '' ? [] : text.split('\n'));
  const [old, mine, theirs] = [linesOf(before), linesOf(draft), linesOf(now)];
  const merged = mine.filter((line) => !old.includes(line) || theirs.includes(line));
  let at = 0;
  for (const line of theirs) {
    const found = merged.indexOf(line, at);
    if (found !== -1) at = found + 1;
    else if (!old.includes(line)) merged.splice(at++, 0, line);
  }
  return merged.join('\n');
}

function isCounted(piece: Piece): piece is Extract<Piece, { type: 'chips' | 'counter' }> {
  return piece.type === 'chips' || piece.type === 'counter';
}

/**
 * What an edit from `before` to `draft` makes of a piece that others have since changed to `now`. Two players who write
 * scores or notes at once both keep them, and renaming a stack does not take back a bet.
 */
export function reapplied(before: Piece, draft: Piece, now: Piece): Piece {
  const pick = <T>(was: T, written: T, is: T): T => (written === was ? is : written);
  if (draft.type === 'marker' && now.type === 'marker') return { ...now, label: draft.label };
  if (isCounted(before) && isCounted(draft) && isCounted(now)) {
    return {
      ...draft,
      label: pick(before.label, draft.label, now.label),
      value: pick(before.value, draft.value, now.value),
    };
  }
  if (before.type === 'note' && draft.type === 'note' && now.type === 'note')
    return { ...draft, text: mergeLines(before.text, draft.text, now.text) };
  if (before.type !== 'scorepad' || draft.type !== 'scorepad' || now.type !== 'scorepad') return draft;
  const columns = Array.from(
    { length: Math.max(draft.columns.length, now.columns.length) },
    (_, at) => pick(before.columns[at], draft.columns[at], now.columns[at]) ?? '',
  );
  const rounds = Array.from({ length: Math.max(draft.rounds.length, now.rounds.length) }, (_, row) =>
    columns.map((_, at) =>
      pick(before.rounds[row]?.[at] ?? null, draft.rounds[row]?.[at] ?? null, now.rounds[row]?.[at] ?? null),
    ),
  );
  const length = rounds.findLastIndex((round) => round.some((cell) => cell !== null)) + 1;
  return { ...draft, columns, rounds: rounds.slice(0, length) };
}
