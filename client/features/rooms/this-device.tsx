import leave from 'icon:lucide/log-out';
import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Collection } from '../../connection/collection.ts';
import { LESSONS_KEY, leaveDevice } from '../../connection/leaving.ts';
import { needsThisTab } from '../../connection/memory.ts';
import { ConfirmButton } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { readMemory } from '../../controls/remembered.ts';
import { useRoom } from '../room/room-client.ts';
import { hasTeachersThings, teacherHome } from '../teacher/teacher-state.ts';
import { storageWarning } from './storage-warning.ts';

const lessons = new Collection<{ lesson: unknown }>(LESSONS_KEY);

/** Leaves this device. Lessons that the server lacks stay, but not the codes of the rooms that they were taught in. */
function leaveKeepingLessons(): void {
  for (const [id, { lesson }] of Object.entries(lessons.items())) lessons.set(id, { lesson });
  leaveDevice();
}

/** Shows what this browser remembers of its user, with a way to erase it. */
export function ThisDevice(): VNode {
  const warning = storageWarning(useRoom());
  return (
    <Section title={t('rooms.thisDevice')}>
      {warning && <p>{warning}</p>}
      <LeaveDevice />
    </Section>
  );
}

export function LeaveDevice(): VNode {
  const lessonIds = Object.keys(readMemory(() => lessons.items()));
  const unstored = lessonIds.filter((id) => lessons.isOnlyInTab(id)).length;
  const stored = lessonIds.length - unstored;
  const question = [
    t('rooms.confirmLeaveDevice'),
    t('rooms.leavingErasesWork'),
    hasTeachersThings() &&
      (teacherHome.value?.linkSaved ? t('teacher.leavingNeedsLink') : t('teacher.leavingWithoutLink')),
    stored > 0 && t('rooms.leavingKeepsLessons', { count: stored }),
    unstored > 0 && t('rooms.leavingUnstoredLessons', { count: unstored }),
    needsThisTab() && t('rooms.leavingCloseTabs'),
  ];
  return (
    <div class="row leaving">
      <ConfirmButton icon={leave} question={question.filter(Boolean).join('\n\n')} onClick={leaveKeepingLessons}>
        {t('rooms.leaveThisDevice')}
      </ConfirmButton>
    </div>
  );
}
