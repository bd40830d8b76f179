import type { VNode } from 'preact';
import { PICTURES, type Picture } from '../../../shared/models/ecosystem/palette.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { singularTitle } from '../../../shared/models/terms.ts';
import { language } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { spriteOf } from '../../board/sprites.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { Section } from '../../controls/fields.tsx';
import { usePress } from '../../controls/press.ts';

const KINDS = { animal: t('web.animals'), plant: t('web.plants') };

/** Offers the pictures that the web does not use yet, in the reader's alphabetical order. */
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
  unused.sort((one, other) => singularTitle(one).localeCompare(singularTitle(other), language().locale));
  return (
    <Dialog title={t('web.addASpecies')} wide onClose={onClose}>
      {Object.entries(KINDS).map(([kind, title]) => (
        <Section key={kind} title={title}>
          <div class="palette">
            {unused
              .filter((picture) => picture.kind === kind)
              .map((picture) => (
                <button key={picture.id} type="button" onClick={(event) => press(event, picture)}>
                  <img src={spriteOf(picture.id)} alt="" />
                  {singularTitle(picture)}
                </button>
              ))}
          </div>
        </Section>
      ))}
    </Dialog>
  );
}
