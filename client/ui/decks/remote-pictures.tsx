import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isRemote, remoteHosts } from '../../../schema/decks.ts';
import { type Picture, picturesOf } from '../../../schema/kinds.ts';
import { loadedPicture, loadPicture } from '../../table/art/pictures.ts';
import { Button } from '../kit/button.tsx';
import { toast } from '../kit/toast.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import './decks.css';

const reported = new Set<string>();

function reportFailures(failed: readonly Picture[]): void {
  const fresh = failed.filter(({ url }) => !reported.has(url));
  for (const { url } of fresh) reported.add(url);
  if (fresh.length > 0)
    toast(say('decks.picturesFailed', fresh.length, remoteHosts(fresh).join(', ') || location.host), 'error');
}

/** Loads the table's pictures, and tells the host of those that fail. For remote ones it first asks, and names the sites. */
export function RemotePictures({ model }: ModelProps): JSX.Element | null {
  const { kinds, backs, settings } = model.view;
  const pictures = useMemo(
    () => [...Object.values(kinds).flatMap(picturesOf), ...Object.values(backs)],
    [kinds, backs],
  );
  const hosts = useMemo(() => remoteHosts(pictures), [pictures]);
  // All of them, and before any card is painted: the simple table has no scene to do it, and the order of the
  // requests must not tell which cards this player holds.
  useLayoutEffect(() => {
    const { allowsRemotePictures } = settings;
    const urls = [...new Set(pictures.map((picture) => picture.url))].sort();
    const wanted = urls.map((url) => ({ url })).filter((picture) => allowsRemotePictures || !isRemote(picture));
    void Promise.all(wanted.map((picture) => loadPicture(picture, allowsRemotePictures))).then(() => {
      if (model.isHost) reportFailures(wanted.filter((picture) => !loadedPicture(picture, allowsRemotePictures)));
    });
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
