import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { say } from '../session/say.ts';
import { Button } from './button.tsx';
import { toast } from './toast.tsx';

async function copyFrom(field: HTMLInputElement): Promise<void> {
  field.select();
  // Plain HTTP has no `navigator.clipboard`, but the old command still works there.
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(field.value))
    .then(
      () => true,
      () => document.execCommand('copy'),
    );
  toast(say(isCopied ? 'common.copied' : 'common.copyByHand'));
}

/** A link to hand on, with buttons to copy and to share it. */
export function LinkField({ url, autofocus }: { url: string; autofocus?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="link-field">
      <input ref={field} type="text" readOnly value={url} aria-label={say('common.link')} />
      <Button
        look="primary"
        class="grow"
        icon="copy"
        autofocus={autofocus}
        onClick={() => field.current && copyFrom(field.current)}
      >
        {say('common.copy')}
      </Button>
      {'share' in navigator && (
        // Closing the share sheet rejects, and is no fault.
        <Button icon="share" onClick={() => navigator.share({ url }).catch(() => {})}>
          {say('common.share')}
        </Button>
      )}
    </div>
  );
}
