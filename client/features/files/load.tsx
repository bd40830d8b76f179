import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { boardFault, boardText, loadBoard, stagedBoard } from './loading.ts';
import { StagedFile } from './staged-file.tsx';

const SAMPLES = GIVEN_MODELS.flatMap(({ samples }) => samples);

export function Load(): VNode {
  const room = useRoom();
  const id = useId();
  const load = (source: Blob | string): Promise<void> => loadBoard(room, source);
  const edit = (text: string): void => {
    boardText.value = text;
    boardFault.value = undefined;
  };
  return (
    <Allowed to="loadBoard" explained>
      <StagedFile staged={stagedBoard} action={t('files.loadForEveryone')} onUse={load} />
      <h3>{t('files.loadBoardOrWorld')}</h3>
      <div class="row">
        <FilePicker onPick={load}>{t('files.chooseAFile')}</FilePicker>
        {SAMPLES.map((sample) => (
          <Button key={sample.name} onClick={() => load(sample.text)}>
            {t('files.sampleName', { name: sample.name })}
          </Button>
        ))}
      </div>
      <label for={id}>{t('files.pasteBoard')}</label>
      <textarea
        id={id}
        rows={5}
        wrap="off"
        spellcheck={false}
        autoCapitalize="characters"
        placeholder={SAMPLES[0]?.text}
        aria-invalid={boardFault.value !== undefined}
        value={boardText.value}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      <Fault text={boardFault.value} />
      <Button kind="primary" onClick={() => load(boardText.value)}>
        {t('files.loadBoard')}
      </Button>
    </Allowed>
  );
}
