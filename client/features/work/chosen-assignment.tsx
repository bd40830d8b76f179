import type { VNode } from 'preact';
import type { AssignmentListing } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { SelectField } from '../../controls/form.tsx';
import { describeDate } from '../../controls/locale.ts';
import { useFetched } from '../room/fetching.ts';
import { chosenAssignment } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';

/** Returns the assignment whose work is being read, and a menu of the others if there are any. */
export function useChosenAssignment(): { assignment: number | undefined; menu: VNode | false } {
  const { assignment: present, lesson } = useRoom().view.value;
  const { data: assignments = [] } = useFetched<AssignmentListing[]>('assignments', `${present} ${lesson?.edition}`);
  const assignment = assignments.find(({ id }) => id === chosenAssignment.value)?.id ?? present ?? undefined;
  const options = assignments.map(({ id, title, startedAt }) => ({
    value: String(id),
    label: `${title === null ? t('answers.questionsInClass') : translated(title)} · ${describeDate(startedAt)}`,
  }));
  const choose = (id: string): void => {
    chosenAssignment.value = Number(id) === present ? undefined : Number(id);
  };
  const menu = options.length > 1 && (
    <SelectField label={t('answers.assignment')} value={String(assignment)} options={options} onChange={choose} />
  );
  return { assignment, menu };
}
