import type { JSX } from 'preact';
import type { GameInfo } from '../../../schema/api.ts';
import { STANDARD_KINDS } from '../../../schema/kinds.ts';
import { CardPicture } from '../kit/card-picture.tsx';
import './game.css';

/** A game's picture: a few of its cards. */
export function Cover({ game, pixels }: { game: Pick<GameInfo, 'cover'>; pixels?: number }): JSX.Element {
  return (
    <div class={`cover ${game.cover.some(({ id }) => STANDARD_KINDS.has(id)) ? '' : 'laid-out'}`} aria-hidden="true">
      {game.cover.map((kind, index) => (
        <span key={index} style={{ '--place': index - (game.cover.length - 1) / 2 }}>
          <CardPicture kind={STANDARD_KINDS.get(kind.id) ?? kind} pixels={pixels} />
        </span>
      ))}
    </div>
  );
}
