import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isMat } from '../../../schema/geometry.ts';
import type { AreaView, SeatView } from '../../../schema/view.ts';
import { seatOffers } from '../../input/offered.ts';
import { runMenu } from '../actions/action.ts';
import { areaActions } from '../actions/area-actions.ts';
import { actionsOn, openMenu } from '../actions/menus.ts';
import { isOfferOn, isPickable, offerAction, playableIn } from '../actions/offers.ts';
import { tagsOf } from '../actions/people.tsx';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { describe, nameArea, namePiece } from '../model/describe.ts';
import { HudLine } from '../model/hud.tsx';
import { areaOf, cardsIn, handOf, isHand, objectsOf, type Placed, rowOf } from '../model/places.ts';
import type { ModelProps } from '../model/table-model.ts';
import { isMyTurn } from '../model/table-model.ts';
import { listOf, say } from '../session/say.ts';
import { activate, objectAt, pressKey, useKeptFocus, whereIs } from './controls.ts';
import { Item } from './item.tsx';
import './simple-table.css';
import { contentsOf } from './order.ts';

function Plate({ model, seat, count }: ModelProps & { seat: SeatView; count: number | undefined }): JSX.Element {
  const { view } = model;
  const hasTurn = view.turn.includes(seat.id);
  const partners = view.seats.filter(({ id, team }) => team !== null && team === seat.team && id !== seat.id);
  const roles = [
    view.dealer === seat.id && say('play.dealer'),
    ...view.things.map(({ piece }) => piece.type === 'marker' && piece.seat === seat.id && namePiece(piece)),
    seat.wins !== undefined && say('evening.wins', seat.wins),
    partners.length > 0 &&
      partners.length < view.seats.length - 1 &&
      say('play.partnerOf', listOf(partners.map(({ name }) => name))),
  ];
  const tags = tagsOf(seat, view).join(' · ');
  const moves = seatOffers(view.offers, seat.id).filter(({ gesture }) => gesture === 'tap');
  return (
    <li class={`plate ${hasTurn ? 'turn' : ''}`}>
      <bdi class="clip">{seat.name}</bdi> {tags && <p class="clip">{tags}</p>}
      {roles.map((role) => role && <p key={role}>{role}</p>)}
      {count !== undefined && <p>{say('describe.cards', count)}</p>}
      {hasTurn && <span class="unseen">{`, ${say('describe.theirTurn')}`}</span>}
      {view.hud.map((line) => line.seat === seat.id && <HudLine key={line.label} line={line} />)}
      {moves.map((offer) => (
        <Button
          key={offer.id}
          class="gold"
          label={`${offer.label}: ${seat.name}`}
          onClick={() => offerAction(model, offer).run()}
        >
          {offer.label}
        </Button>
      ))}
    </li>
  );
}

interface ZoneProps extends ModelProps {
  area: AreaView;
  objects: Placed[];
  isVisible: boolean;
  /** The id of the item that last had the focus. */
  visited: string | undefined;
}

const GRID_CELL = 112;

function Zone({ model, area, objects, isVisible, visited }: ZoneProps): JSX.Element {
  const { view } = model;
  const name = nameArea(model, area);
  const isMyHand = area === handOf(view);
  const [picked, selected, hint] = [model.picked.value, model.selected.value, model.hinted.value];
  const hinted = view.offers.find(({ id }) => id === hint?.offer);
  const isPlayable = playableIn(model);
  const stop = objects.find(({ id }) => id === visited) ?? objects.find(isPlayable) ?? objects[0];
  const columns = area.layout === 'grid' ? Math.max(1, Math.floor(area.size.width / GRID_CELL)) : undefined;
  const actions = areaActions(model, area, null);
  // In a refereed game an area's only action is to fold it, which is not worth a stop on the way to the cards.
  const hasMenu = area.isAdded || (!isMyHand && actions.length > 1 && area.layout !== 'pile');
  const item = (object: Placed): JSX.Element => (
    <Item
      key={object.id}
      name={describe(view, object)}
      {...{ model, object, isVisible }}
      isPlayable={isPlayable(object)}
      isHinted={hint?.cards.includes(object.id) || (hinted !== undefined && isOfferOn(hinted, object))}
      isChosen={
        isPickable(view, object.id) || model.early === object.id
          ? picked.includes(object.id)
          : selected.includes(object.id) || undefined
      }
      isHighlighted={view.highlight?.includes(object.id) ?? false}
      isNew={model.received.value.includes(object.id)}
      isStop={object === stop}
    />
  );
  return (
    <div
      class={`zone ${isMat(area) ? 'mat' : area.layout} ${isMyHand ? 'mine' : ''} ${isMyHand && isMyTurn(view) ? 'turn' : ''}`}
    >
      <div class="zone-head">
        <h2 class="clip">{name}</h2>
        {isMyHand && isMyTurn(view) && <span class="turn-tag">{say('table.yourTurn')}</span>}
        {hasMenu && (
          <button
            type="button"
            class="button round quiet"
            data-ring={area.id}
            aria-label={say('table.actionsFor', name)}
            onClick={({ currentTarget }) =>
              void runMenu({ title: name, actions }, whereIs(model, area.id, currentTarget))
            }
          >
            <Icon name="more" />
          </button>
        )}
      </div>
      {objects.length === 0 && <p class="nothing">{say('describe.empty')}</p>}
      {objects.length > 0 && !(isVisible && model.isFolded(area.id)) && (
        <div
          class="items"
          role="toolbar"
          aria-label={name}
          data-area={area.id}
          data-columns={columns}
          style={{ '--columns': columns }}
        >
          {objects.map((object) =>
            'cards' in object ? (
              <div key={object.id} class={`card-row ${object.style}-style`}>
                {[object, ...cardsIn(view, object)].map(item)}
              </div>
            ) : (
              !rowOf(view, object) && item(object)
            ),
          )}
        </div>
      )}
    </div>
  );
}

/** Says on the canvas's screen what has the keyboard's focus, since the button itself cannot be seen. */
function Caption({ model, id }: ModelProps & { id: string }): JSX.Element {
  const { view } = model;
  const [object, area] = [objectsOf(view).find((each) => each.id === id), areaOf(view, id)];
  return (
    <p class="caption strip" aria-hidden="true">
      <strong>{object ? describe(view, object) : area && nameArea(model, area)}</strong>
      <span>{say('describe.keys')}</span>
    </p>
  );
}

/**
 * The view as headings and buttons. Under the canvas it is unseen, and serves screen readers and the keyboard.
 * Without the canvas it is the table.
 */
export function SimpleTable({ model, isVisible }: ModelProps & { isVisible: boolean }): JSX.Element {
  const { view } = model;
  const root = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Record<string, string>>({});
  const [ringed, setRinged] = useState<string | null>(null);
  const keepFocus = useKeptFocus(root);
  const scene = model.scene.value;
  const contents = useMemo(
    () => contentsOf(view),
    [view.areas, view.cards, view.piles, view.rows, view.things, view.me],
  );
  useEffect(() => scene?.setFocus(ringed), [scene, ringed]);

  const hand = handOf(view);
  const isWorthShowing = (area: AreaView): boolean => {
    const objects = contents.get(area.id) ?? [];
    if (area === hand) return false;
    if (area.isAdded || (area.layout === 'free' && area.owner === null)) return true;
    if (area.heldOutTo !== null || objects.some(isWanted)) return true;
    // Another's hand is a count on their plate, until there is something to see or to do.
    if (isHand(area) && area.owner !== view.me)
      return objects.some((object) => 'kind' in object && object.kind !== null);
    return objects.some((object) => !('count' in object) || object.count > 0);
  };
  const isWanted = (object: Placed): boolean =>
    isPickable(view, object.id) || view.offers.some((offer) => isOfferOn(offer, object));
  const zone = (area: AreaView): JSX.Element => (
    <Zone
      key={area.id}
      {...{ model, area, isVisible }}
      objects={contents.get(area.id) ?? []}
      visited={visited[area.id]}
    />
  );
  const focus = (event: FocusEvent): void => {
    keepFocus(event);
    const object = objectAt(model, event.target);
    if (object) setVisited((before) => ({ ...before, [object.area]: object.id }));
    const button = event.target instanceof HTMLElement && event.target.matches(':focus-visible') ? event.target : null;
    setRinged(button?.dataset.id ?? button?.dataset.ring ?? null);
  };
  const click = ({ target }: MouseEvent): void => {
    const object = objectAt(model, target);
    if (object) void activate(model, object, whereIs(model, object.id, target));
  };
  const showMenu = (event: MouseEvent): void => {
    const object = objectAt(model, event.target);
    if (!object || actionsOn(model, object).length === 0) return;
    event.preventDefault();
    void openMenu(model, { type: 'card', id: object.id }, whereIs(model, object.id, event.target));
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the events of the buttons inside it */}
      <div
        ref={root}
        class={isVisible ? 'simple-table' : 'unseen'}
        onFocusIn={focus}
        onFocusOut={() => setRinged(null)}
        onKeyDown={(event) => pressKey(model, event)}
        onClick={click}
        onContextMenu={showMenu}
      >
        <div class="simple-table-content">
          <ul class="plates" aria-label={say('table.players')}>
            {view.seats
              .toSorted((a, b) => a.place - b.place)
              .map((seat) => (
                <Plate
                  key={seat.id}
                  {...{ model, seat }}
                  count={contents.get(handOf(view, seat.id)?.id ?? '')?.length}
                />
              ))}
          </ul>
          <div class="zones">{view.areas.filter(isWorthShowing).map(zone)}</div>
        </div>
        {hand && zone(hand)}
      </div>
      {!isVisible && ringed !== null && <Caption model={model} id={ringed} />}
    </>
  );
}
