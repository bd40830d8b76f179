import type { VNode } from 'preact';
import type { Lesson, Step, WayOfWorking } from '../../../shared/lessons/lesson.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Section } from '../../controls/fields.tsx';

export const WAYS: Record<WayOfWorking, string> = {
  together: t('lessons.together'),
  teams: t('lessons.inTeams'),
  alone: t('lessons.alone'),
};

export function describeStep({ minutes, work }: Step): string {
  return [minutes && t('common.minutes', { count: minutes }), WAYS[work]].filter(Boolean).join(' · ');
}

export function TeachersNotes({ lesson: { notes, wrongIdeas, standards } }: { lesson: Lesson }): VNode {
  const list = (title: string, entries: string[] = []): VNode | false =>
    entries.length > 0 && (
      <Section title={title}>
        <ul class="points">
          {entries.map((entry) => (
            <li key={entry} dir="auto">
              {translated(entry)}
            </li>
          ))}
        </ul>
      </Section>
    );
  return (
    <div class="sections notes">
      {notes && (
        <Section title={t('common.teacherNotes')}>
          <p dir="auto">{translated(notes)}</p>
        </Section>
      )}
      {list(t('lessons.wrongIdeasHeading'), wrongIdeas)}
      {list(t('common.standards'), standards)}
    </div>
  );
}
