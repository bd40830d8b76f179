import type { VNode } from 'preact';
import type { Lesson, Step, WayOfWorking } from '../../../shared/lessons/lesson.ts';
import { counted } from '../../../shared/text/wording.ts';
import { Section } from '../../controls/fields.tsx';

export const WAYS: Record<WayOfWorking, string> = { together: 'Together', teams: 'In teams', alone: 'Alone' };

export function describeStep({ minutes, work }: Step): string {
  return [minutes && counted(minutes, 'minute'), WAYS[work]].filter(Boolean).join(' · ');
}

export function TeachersNotes({ lesson: { notes, wrongIdeas, standards } }: { lesson: Lesson }): VNode {
  const list = (title: string, entries: string[] = []): VNode | false =>
    entries.length > 0 && (
      <Section title={title}>
        <ul class="points">
          {entries.map((entry) => (
            <li key={entry} dir="auto">
              {entry}
            </li>
          ))}
        </ul>
      </Section>
    );
  return (
    <div class="sections notes">
      {notes && (
        <Section title="Notes for the teacher">
          <p dir="auto">{notes}</p>
        </Section>
      )}
      {list('Likely wrong ideas', wrongIdeas)}
      {list('Standards', standards)}
    </div>
  );
}
