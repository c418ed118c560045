import type { JSX } from 'preact';
import { plainText } from '../../table/art/plain-text.ts';
import { CardPicture } from '../kit/card-picture.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { kindOf, nameKind } from '../model/describe.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import './actions.css';

export function Face({ model, kind, pixels }: ModelProps & { kind: string; pixels: number }): JSX.Element {
  const { view } = model;
  const { allowsRemotePictures } = view.settings;
  return (
    <>
      <CardPicture kind={kindOf(view, kind)} pixels={pixels} allowsRemotePictures={allowsRemotePictures} />
      <span class="unseen">{nameKind(view, kind)}</span>
    </>
  );
}

function LargeFace({ model, kind }: ModelProps & { kind: string }): JSX.Element {
  const { text, fields = {}, otherFace } = kindOf(model.view, kind);
  return (
    <div class="large-face">
      <Face model={model} kind={kind} pixels={600} />
      {text && <p dir="auto">{plainText(text)}</p>}
      {Object.entries(fields).map(([name, value]) => (
        <small key={name} dir="auto">{`${name}: ${plainText(String(value))}`}</small>
      ))}
      {otherFace && (
        <small dir="auto">{say('action.otherFace', plainText(`${otherFace.name}\n${otherFace.text ?? ''}`))}</small>
      )}
    </div>
  );
}

/** Shows cards in a dialog: one large, or several in a row. */
export function showFaces(model: TableModel, title: string, kinds: string[]): Promise<void> {
  const [only] = kinds;
  return openDialog((close) => (
    <Dialog title={title} isWide={kinds.length > 4} onClose={close}>
      {only !== undefined && kinds.length === 1 ? (
        <LargeFace model={model} kind={only} />
      ) : (
        <>
          <small>{say('action.topFirst')}</small>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus */}
          <ol class="faces" tabIndex={0}>
            {kinds.map((kind, depth) => (
              <li key={depth}>
                <Face model={model} kind={kind} pixels={160} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Dialog>
  ));
}

export function enlarge(model: TableModel, kind: string): Promise<void> {
  return showFaces(model, nameKind(model.view, kind), [kind]);
}

export async function peek(model: TableModel, id: string, count: number, from?: 'bottom'): Promise<void> {
  const faces = (await model.send({ type: 'peek', id, count, from }))?.faces;
  if (faces) await showFaces(model, say('action.peeked'), faces);
}
