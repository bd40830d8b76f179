import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { rich } from '../../controls/rich.ts';
import type { Staged } from './loading.ts';

interface StagedFileProps {
  staged: Signal<Staged | undefined>;
  action: string;
  onUse(source: Blob): Promise<void>;
}

/** Shows a dropped or pasted file that is waiting to be used. */
export function StagedFile({ staged, action, onUse }: StagedFileProps): VNode | null {
  const file = staged.value;
  if (!file) return null;
  const discard = (): void => {
    staged.value = undefined;
  };
  return (
    <div class="news stack" role="status">
      <p>{rich('files.fileNotOpened', { file: <bdi>{file.name}</bdi> })}</p>
      <div class="row">
        <Button kind="primary" onClick={() => onUse(file.source)}>
          {action}
        </Button>
        <Button onClick={discard}>{t('common.discard')}</Button>
      </div>
    </div>
  );
}
