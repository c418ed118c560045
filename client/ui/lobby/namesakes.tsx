import type { JSX } from 'preact';
import type { Member } from '../../../schema/lobby.ts';

/** Four characters of the player's random id, which tell two people of one name apart. */
export function tagOf({ player }: Pick<Member, 'player'>): string {
  return `#${player.replace(/[-_]/g, '').slice(0, 4).toUpperCase()}`;
}

/** A member's tag, if someone else in a list has their name. */
export function NamesakeTag({
  of,
  among,
}: {
  of: Pick<Member, 'player' | 'name'>;
  among: Member[];
}): JSX.Element | null {
  return among.some(({ player, name }) => name === of.name && player !== of.player) ? (
    <small> {tagOf(of)}</small>
  ) : null;
}
