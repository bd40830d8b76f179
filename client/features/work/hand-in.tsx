import saveIcon from 'icon:lucide/download';
import printer from 'icon:lucide/printer';
import type { VNode } from 'preact';
import type { Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { fileName } from '../../controls/file-name.ts';
import { attempt } from '../../controls/toasts.tsx';
import { isUnsent } from '../questions/drafts.ts';
import { useRoom } from '../room/room-client.ts';
import { printReport, saveReport } from './report.tsx';

/** Offers a student their own report, to save or to print. */
export function HandIn({ work }: { work: Work }): VNode {
  const room = useRoom();
  const file = fileName([translated(work.lesson ?? work.room ?? ''), work.students[0]?.name ?? null], 'html');
  const unsent = work.questions.filter(({ id, state }) => state === 'open' && isUnsent(room, id)).length;
  const button = (icon: string, text: string, make: () => Promise<void>): VNode => {
    const props = { icon, onClick: () => attempt(make), children: text };
    return unsent > 0 ? (
      <ConfirmButton {...props} question={t('answers.confirmLeaveUnsent', { count: unsent })} />
    ) : (
      <Button {...props} />
    );
  };
  return (
    <div class="stack">
      <div class="row">
        {button(saveIcon, t('answers.saveMyReport'), () => saveReport(room.code, work, file))}
        {button(printer, t('answers.printReport'), () => printReport(room.code, work))}
      </div>
      <p class="hint">{t('answers.privacyNote')}</p>
    </div>
  );
}
