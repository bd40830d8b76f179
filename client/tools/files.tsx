import text from 'icon:lucide/file-text';
import picture from 'icon:lucide/image';
import table from 'icon:lucide/table';
import upload from 'icon:lucide/upload';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { writeGrid } from '../../shared/grids/write.ts';
import { MODELS } from '../../shared/models/index.ts';
import { canvasOf, drawBoard } from '../board/artwork.ts';
import { Button, Steering } from '../controls/button.tsx';
import { Fault, Section } from '../controls/fields.tsx';
import { download, openFile, save } from '../state/files.ts';
import { useVisit, type Visit } from '../state/visit.ts';
import { RunSharing } from './run-sharing.tsx';

const PICTURE_PIXELS = 2000;

export function Files(): VNode {
  const visit = useVisit();
  const { boardText, boardFault } = visit.workspace;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const pick = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await openFile(visit, input.files[0]);
    input.value = '';
  };
  return (
    <div class="sections">
      <Section title="Download">
        <div class="row">
          <Button
            icon={table}
            onClick={() => download(visit, 'populations.csv', `wildlife-${visit.code}-populations.csv`)}
          >
            Populations (CSV)
          </Button>
          <Button icon={picture} onClick={() => savePicture(visit)}>
            Picture (PNG)
          </Button>
          <Button
            icon={text}
            onClick={() =>
              save(
                boardName(visit, 'txt'),
                new Blob([writeGrid(visit.frame.value.world.grid())], { type: 'text/plain' }),
              )
            }
          >
            Board (text)
          </Button>
        </div>
        <RunSharing key={visit.run.value.id} run={visit.run.value.id} />
      </Section>
      <Section title="Load a board for the whole room">
        <Steering>
          <div class="row">
            <Button icon={upload} onClick={() => picker.current?.click()}>
              Choose a file
            </Button>
            {MODELS.flatMap(({ samples }) => samples).map((sample) => (
              <Button key={sample.name} onClick={() => openFile(visit, sample.text)}>
                Sample {sample.name}
              </Button>
            ))}
          </div>
          <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
          <label for={id}>Or paste a board here</label>
          <textarea
            id={id}
            rows={6}
            wrap="off"
            spellcheck={false}
            autoCapitalize="characters"
            placeholder={MODELS.flatMap(({ samples }) => samples)[0]?.text}
            aria-invalid={boardFault.value !== undefined}
            value={boardText.value}
            onInput={({ currentTarget }) => {
              boardText.value = currentTarget.value;
            }}
          />
          <Fault text={boardFault.value} />
          <Button kind="primary" onClick={() => openFile(visit, boardText.value)}>
            Load board
          </Button>
        </Steering>
        <p class="hint">You can also drop a file anywhere on the page. A saved run opens in a new room.</p>
      </Section>
    </div>
  );
}

function boardName({ code, tick }: Visit, extension: string): string {
  return `wildlife-${code}-tick-${tick.value}.${extension}`;
}

function savePicture(visit: Visit): void {
  const { model, world } = visit.frame.value;
  const side = Math.max(16, Math.min(160, Math.floor(PICTURE_PIXELS / world.size)));
  const pen = canvasOf(world.size * side);
  const name = boardName(visit, 'png');
  drawBoard(pen, model, world.size, side, (square) => world.pieceAt(square));
  pen.canvas.toBlob((blob) =>
    blob ? save(name, blob) : visit.workspace.complain('This browser could not make the picture.'),
  );
}
