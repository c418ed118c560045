import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AreaView, PileView } from '../../../schema/view.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { Switch, TextField } from '../kit/field.tsx';
import { toast } from '../kit/toast.tsx';
import { describe, nameKind } from '../model/describe.ts';
import { areaOf, landingIn } from '../model/places.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { allows } from './action.ts';
import { Face, showFaces } from './faces.tsx';

/** A pile with more cards than this is quicker to search by name than by eye. */
const AT_A_GLANCE = 20;

/** A game that shuffles after one search does so after all of them. */
let usuallyShuffles = false;

interface SearchProps extends ModelProps {
  pile: PileView;
  hand: AreaView;
  faces: string[];
  onClose: () => void;
}

function SearchDialog({ model, pile, hand, faces, onClose }: SearchProps): JSX.Element {
  const { id } = pile;
  const [wanted, setWanted] = useState('');
  const [shuffles, setShuffles] = useState(usuallyShuffles);
  const canShuffle = allows(areaOf(model.view, pile.area), 'shuffle');
  const pileNow = (): PileView | undefined => model.table.view.piles.find((each) => each.id === id);
  const finish = async (depth?: number): Promise<void> => {
    onClose();
    usuallyShuffles = shuffles;
    if (depth !== undefined) {
      // A card is taken by its depth, which means nothing once someone else has changed the pile.
      const now = pileNow();
      if (now?.count !== faces.length || now.shuffles !== pile.shuffles)
        return toast(say('action.pileChanged'), 'error');
      if (!(await model.send({ type: 'take', id, depth, ...landingIn(model.view, hand) }))) return;
    }
    if (shuffles && canShuffle && pileNow()) await model.send({ type: 'shuffle', id });
  };
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase().trim();
  const found = [...faces.entries()].filter(([, kind]) => fold(nameKind(model.view, kind)).includes(fold(wanted)));
  return (
    <Dialog title={describe(model.view, pile)} isWide onClose={() => void finish()}>
      <small>{say('action.searchHint')}</small>
      {faces.length > AT_A_GLANCE && <TextField label={say('action.findByName')} value={wanted} onChange={setWanted} />}
      {canShuffle && <Switch label={say('action.shuffleAfter')} value={shuffles} onChange={setShuffles} />}
      {found.length === 0 && <p role="status">{say('action.noneFound')}</p>}
      <ol class="faces">
        {found.map(([depth, kind]) => (
          <li key={depth}>
            <button type="button" title={nameKind(model.view, kind)} onClick={() => finish(depth)}>
              <Face model={model} kind={kind} pixels={160} />
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** Shows a whole pile. Choosing a card takes it into `hand`, if the player may take from the pile. */
export async function search(model: TableModel, pile: PileView, hand: AreaView | undefined): Promise<void> {
  const faces = (await model.send({ type: 'search', id: pile.id }))?.faces;
  if (!faces) return;
  if (!hand) return showFaces(model, describe(model.view, pile), faces);
  await openDialog((close) => <SearchDialog {...{ model, pile, hand, faces }} onClose={close} />);
}
