import type { VNode } from 'preact';
import { PICTURES, type Picture } from '../../../shared/models/ecosystem/palette.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { spriteOf } from '../../board/sprites.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { Section } from '../../controls/fields.tsx';
import { usePress } from '../../controls/press.ts';

const KINDS = { animal: 'Animals', plant: 'Plants' };

/** The pictures that the web does not have yet. */
export function Palette({
  web,
  onPick,
  onClose,
}: {
  web: Ecosystem;
  onPick(picture: Picture): void;
  onClose(): void;
}): VNode {
  const press = usePress(onPick);
  const unused = PICTURES.filter(({ id }) => !web.species.some(({ picture }) => picture === id));
  return (
    <Dialog title="Add a species" wide onClose={onClose}>
      {Object.entries(KINDS).map(([kind, title]) => (
        <Section key={kind} title={title}>
          <div class="palette">
            {unused
              .filter((picture) => picture.kind === kind)
              .map((picture) => (
                <button key={picture.id} type="button" onClick={(event) => press(event, picture)}>
                  <img src={spriteOf(picture.id)} alt="" />
                  {capitalised(picture.id)}
                </button>
              ))}
          </div>
        </Section>
      ))}
    </Dialog>
  );
}
