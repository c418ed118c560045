import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { remoteHosts } from '../../../schema/decks.ts';
import { loadPicture } from '../../table/art/pictures.ts';
import { Button } from '../kit/button.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import './decks.css';

/** Loads the table's pictures. For remote ones it first asks the host, and names the sites. */
export function RemotePictures({ model }: ModelProps): JSX.Element | null {
  const { kinds, backs, settings } = model.view;
  const pictures = useMemo(
    () => [...Object.values(kinds).flatMap((kind) => kind.picture ?? []), ...Object.values(backs)],
    [kinds, backs],
  );
  const hosts = useMemo(() => remoteHosts(pictures), [pictures]);
  // All of them, and before any card is painted: the simple table has no scene to do it, and the order of the
  // requests must not tell which cards this player holds.
  useLayoutEffect(() => {
    for (const url of pictures.map((picture) => picture.url).sort())
      void loadPicture({ url }, settings.allowsRemotePictures);
  }, [pictures, settings.allowsRemotePictures]);
  const [refused, setRefused] = useState<string[]>([]);
  if (!model.isHost || settings.allowsRemotePictures || hosts.every((host) => refused.includes(host))) return null;

  return (
    <div class="interruptions" role="alert">
      <section class="panel stack remote-pictures" aria-label={say('decks.remoteTitle')}>
        <h2>{say('decks.remoteTitle')}</h2>
        <p>{say('decks.remoteText')}</p>
        <ul>
          {hosts.map((host) => (
            <li key={host}>{host}</li>
          ))}
        </ul>
        <div class="row">
          <Button class="grow" onClick={() => setRefused(hosts)}>
            {say('decks.remoteRefuse')}
          </Button>
          <Button
            look="primary"
            class="grow"
            onClick={() => model.send({ type: 'configure', allowsRemotePictures: true })}
          >
            {say('decks.remoteAgree')}
          </Button>
        </div>
      </section>
    </div>
  );
}
