import { Component, type JSX } from 'preact';
import type { TableView } from '../../../schema/view.ts';
import { CardPicture } from '../kit/card-picture.tsx';
import { Icon } from '../kit/icon.tsx';
import { kindOf, namePiece, readFace, readPiece } from '../model/describe.ts';
import type { Placed } from '../model/places.ts';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';

function Look({ view, object }: { view: TableView; object: Placed }): JSX.Element {
  if ('piece' in object) {
    return (
      <span class={`piece ${object.piece.type}`}>
        <small>{namePiece(object.piece)}</small> <b dir="auto">{readPiece(view, object.piece)}</b>
      </span>
    );
  }
  if ('cards' in object) return <Icon name="more" />;
  const isPile = 'count' in object;
  const kind = isPile ? object.top?.kind : object.kind;
  if (isPile && object.count === 0) return <span class="vacancy" />;
  return (
    <>
      <CardPicture
        kind={kind ? kindOf(view, kind) : null}
        back={object.back === null ? null : view.backs[object.back]}
        label={isPile ? null : object.label}
        allowsRemotePictures={view.settings.allowsRemotePictures}
        pixels={150}
      />
      {isPile && <span class="count">{object.count}</span>}
      {!isPile && object.marks.length > 0 && (
        <span class="marks">
          {object.marks.map((mark) => (
            <bdi key={mark.label}>{`${mark.label} ${mark.value} `}</bdi>
          ))}
        </span>
      )}
    </>
  );
}

interface ItemProps extends ModelProps {
  object: Placed;
  /** Its words, which for a row or a marker change while the object does not. */
  name: string;
  isVisible: boolean;
  isPlayable: boolean;
  isHinted: boolean;
  isHighlighted: boolean;
  /** It has just come into the hand. */
  isNew: boolean;
  /** Whether it is picked or selected; undefined if it is not up for picking. */
  isChosen: boolean | undefined;
  /** The one item of its area that Tab stops at. */
  isStop: boolean;
}

/** One card, pile or thing as a button. A table may have a thousand, so each is drawn again only when it changes. */
export class Item extends Component<ItemProps> {
  override shouldComponentUpdate(next: ItemProps): boolean {
    const before = Object.values(this.props);
    return Object.values(next).some((value, index) => value !== before[index]);
  }

  render(props: ItemProps): JSX.Element {
    const { model, object, name, isVisible, isPlayable, isHinted, isHighlighted, isNew, isChosen, isStop } = props;
    // Not `model.view`, which would draw every item again on every move.
    const { view } = model.table;
    const holder = view.seats.find(({ id }) => id === object.lockedBy && id !== view.me);
    const turns = 'rotation' in object ? ((Math.round(object.rotation / 90) % 4) + 4) % 4 : 0;
    const words = [
      name,
      turns > 0 && say(turns === 2 ? 'describe.upsideDown' : turns === 1 ? 'describe.rotated' : 'describe.rotatedBack'),
      isHighlighted && say('play.highlighted'),
      isNew && say('play.received'),
      isPlayable && say('describe.playable'),
      holder && say('describe.heldBy', holder.name),
    ];
    const isKnown = 'kind' in object && object.kind !== null && !object.isOpened;
    const kind = 'count' in object ? object.top?.kind : 'kind' in object && object.kind;
    const looks = [
      isPlayable && 'playable',
      isHinted && 'hinted',
      isHighlighted && 'highlighted',
      isNew && 'received',
      turns % 2 === 1 && 'rotated',
      isKnown && 'known',
      holder && 'held',
    ];
    return (
      <button
        type="button"
        class={['item', ...looks.filter(Boolean)].join(' ')}
        style={{ '--turns': turns }}
        data-id={object.id}
        aria-label={words.filter(Boolean).join(', ')}
        aria-description={(kind && readFace(view, kind)) || undefined}
        aria-pressed={isChosen}
        tabIndex={isStop ? 0 : -1}
      >
        {isVisible && <Look view={view} object={object} />}
      </button>
    );
  }
}
