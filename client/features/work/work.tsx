import saveIcon from 'icon:lucide/download';
import printer from 'icon:lucide/printer';
import table from 'icon:lucide/table';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import { counted } from '../../../shared/text/wording.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { fileName } from '../../controls/file-name.ts';
import { SelectField } from '../../controls/form.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { AnswerCard } from '../questions/answer-card.tsx';
import { NamedAnswers } from '../questions/hosts-question.tsx';
import { Allowed } from '../room/allowed.tsx';
import { download } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { printReport, saveReport } from './report.tsx';
import { useWork } from './use-work.ts';

export function Answers(): VNode {
  const { you } = useRoom().view.value;
  const { data: work, fault } = useWork();
  if (!work) return fault ? <p class="hint">{fault}</p> : <div class="spinner" role="status" aria-label="Loading" />;
  return you.host ? <Everyones work={work} /> : <Own work={work} />;
}

function Own({ work }: { work: Work }): VNode {
  const { code } = useRoom();
  const name = fileName([work.lesson ?? work.room, work.students[0]?.name ?? null], 'html');
  return (
    <div class="sections">
      <div class="stack">
        <div class="row">
          <Button icon={saveIcon} onClick={() => attempt(() => saveReport(code, work, name))}>
            Save my report
          </Button>
          <Button icon={printer} onClick={() => attempt(() => printReport(code, work))}>
            Print it
          </Button>
        </div>
        <p class="hint">
          The host sees what you send, with your name. Other students never see your name on an answer.
        </p>
      </div>
      {work.questions.map((asked) => (
        <AnswerCard key={asked.id} asked={asked} isUp={false} />
      ))}
    </div>
  );
}

function Everyones({ work }: { work: Work }): VNode {
  const room = useRoom();
  const { questions, students } = work;
  const authors = students.filter(({ answers }) => Object.keys(answers).length > 0);
  const name = Promise.resolve(fileName([work.room ?? room.classCode, 'answers'], 'csv'));
  return (
    <div class="sections">
      <div class="row">
        <Button icon={table} disabled={authors.length === 0} onClick={() => download(room, 'answers.csv', name)}>
          All answers (CSV)
        </Button>
        <Button
          icon={printer}
          disabled={authors.length === 0}
          onClick={() => attempt(() => printReport(room.code, { ...work, students: authors }))}
        >
          Print a page for each student
        </Button>
      </div>
      <Section title="Students">
        {students.length === 0 && <p class="hint">Nobody has joined yet.</p>}
        <ul class="list">
          {students.map((student) => (
            <Student key={student.id} student={student} work={work} />
          ))}
        </ul>
      </Section>
      {questions.length > 0 && (
        <Section title="Questions">
          {questions.map((asked) => (
            <details key={asked.id} class="group">
              <summary dir="auto">{asked.question.prompt}</summary>
              <NamedAnswers asked={asked} work={work} />
            </details>
          ))}
        </Section>
      )}
    </div>
  );
}

function Student({ student: { id, name, step, answers }, work }: { student: StudentsWork; work: Work }): VNode {
  const room = useRoom();
  const { people, classroom, lesson } = room.view.value;
  const [heir, setHeir] = useState<string | undefined>(undefined);
  const board = classroom.teams.find(({ owner }) => owner === id);
  const here = people.some((person) => person.id === id);
  const newcomers = work.students.filter((other) => other.id !== id && people.some((person) => person.id === other.id));
  const chosen = newcomers.find((other) => other.id === heir);
  const facts = [
    step !== null && `Step ${step + 1} of ${lesson?.steps}`,
    counted(Object.keys(answers).length, 'answer'),
    !here && 'not here',
  ];
  return (
    <li>
      <p class="grow">
        <b dir="auto">{name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      {board && board.code !== room.code && (
        <Button label={`Open ${name}’s board`} onClick={() => room.go(board.code)}>
          Board
        </Button>
      )}
      {!here && newcomers.length > 0 && (
        <Button
          label={`${name} is on another device`}
          expanded={heir !== undefined}
          onClick={() => setHeir(heir === undefined ? '' : undefined)}
        >
          On another device
        </Button>
      )}
      {!here && heir !== undefined && (
        <Allowed to="moveWork" class="details row bottoms">
          <SelectField
            label="Their name on it"
            value={heir}
            options={[
              { value: '', label: 'Choose…' },
              ...newcomers.map((other) => ({ value: other.id, label: other.name })),
            ]}
            onChange={setHeir}
          />
          {chosen && (
            <ConfirmButton
              question={`Give ${name}’s name and work to the device that is now ${chosen.name}?${Object.keys(chosen.answers).length > 0 ? ` Check that it is the same person: the answers of ${chosen.name} will count as ${name}’s.` : ''}`}
              onClick={() => room.send({ type: 'moveWork', from: id, to: chosen.id }).then(() => setHeir(undefined))}
            >
              Hand the work over
            </ConfirmButton>
          )}
        </Allowed>
      )}
    </li>
  );
}
