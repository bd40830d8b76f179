import saveIcon from 'icon:lucide/download';
import printer from 'icon:lucide/printer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_TITLE } from '../../../shared/lessons/lesson.ts';
import type { Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { recall, remember } from '../../connection/memory.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { fileName } from '../../controls/file-name.ts';
import { TextField } from '../../controls/form.tsx';
import { attempt, showError } from '../../controls/toasts.tsx';
import { isUnsent } from '../questions/drafts.ts';
import { useRoom } from '../room/room-client.ts';
import { printReport, saveReport } from './report.tsx';

/** Offers a student their own report, to save or to print. */
export function HandIn({ work: fetched }: { work: Work }): VNode {
  const room = useRoom();
  // The single file has no list of people, where a name would be chosen.
  const [name, setName] = useState(recall('name') ?? '');
  const work = SINGLE_FILE
    ? { ...fetched, students: fetched.students.map((one) => ({ ...one, name: name.trim() })) }
    : fetched;
  const file = fileName([translated(work.lesson ?? work.room ?? ''), work.students[0]?.name ?? null], 'html');
  const unsent = work.questions.filter(({ id, state }) => state === 'open' && isUnsent(room, id)).length;
  const type = (typed: string): void => {
    setName(typed);
    remember('name', typed);
  };
  const button = (icon: string, text: string, make: () => Promise<void>): VNode => {
    const onClick = (): unknown =>
      SINGLE_FILE && !name.trim() ? showError(t('singleFile.nameRequired')) : attempt(make);
    const props = { icon, onClick, children: text };
    return unsent > 0 ? (
      <ConfirmButton {...props} question={t('answers.confirmLeaveUnsent', { count: unsent })} />
    ) : (
      <Button {...props} />
    );
  };
  return (
    <div class="stack">
      {SINGLE_FILE && (
        <TextField label={t('singleFile.nameOnReport')} longest={LONGEST_TITLE} value={name} onChange={type} />
      )}
      <div class="row">
        {button(saveIcon, t('answers.saveMyReport'), () => saveReport(room.code, work, file))}
        {button(printer, t('answers.printReport'), () => printReport(room.code, work))}
      </div>
      <p class="hint">{t('answers.privacyNote')}</p>
    </div>
  );
}
