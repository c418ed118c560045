import { EMOJI } from '../../../schema/protocol.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { toast } from '../kit/toast.tsx';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';

export function openEmoji(model: TableModel, at?: { x: number; y: number }): Promise<void> {
  const send = (emoji: (typeof EMOJI)[number]): void => {
    const scene = model.scene.peek();
    if (scene) return scene.announce({ type: 'emoji', emoji });
    model.table.signal({ type: 'emoji', emoji });
    toast(emoji);
  };
  return openDialog((close) => (
    <Dialog title={say('table.emoji')} class="menu" at={at} onClose={close}>
      <div class="emoji-row">
        {EMOJI.map((emoji, index) => (
          <Button
            key={emoji}
            look="quiet"
            autofocus={index === 0}
            onClick={() => {
              send(emoji);
              close();
            }}
          >
            {emoji}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}
