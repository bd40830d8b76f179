import book from 'icon:lucide/book-open';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isPrediction, type Question } from '../../../shared/lessons/question.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { Button } from '../../controls/button.tsx';
import { Fault, Switch } from '../../controls/fields.tsx';
import { faultyFields } from '../../controls/form.tsx';
import { Allowed } from '../room/allowed.tsx';
import { gallery } from '../room/open-gallery.ts';
import { showAnswers, showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { viewOf } from './kinds/index.ts';
import { finishedQuestion, NEW_QUESTION, QuestionFields } from './question-fields.tsx';

const draft = signal<Question>(recallJson('question') ?? NEW_QUESTION);

function setQuestion(question: Question): void {
  draft.value = question;
  remember('question', JSON.stringify(question));
}

export function Ask(): VNode {
  const room = useRoom();
  const [lock, setLock] = useState(true);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const model = room.model.value;
  const view = viewOf(draft.value);
  const question = view.adapt?.(draft.value, model) ?? draft.value;
  const ready = finishedQuestion(question);
  const predicts = isPrediction(question);
  const ask = async (): Promise<void> => {
    if (!ready.prompt.trim()) return setFault(t('questions.writeQuestionFirst'));
    const lacking = faultyFields.value > 0 ? t('questions.mendFields') : view.fault?.(ready);
    if (lacking) return setFault(lacking);
    const reply = await room.ask({ type: 'ask', question: ready, lock: predicts && lock });
    if (!reply.ok) return setFault(inWords(reply.error));
    setQuestion(NEW_QUESTION);
    showTool(undefined);
    showAnswers();
  };
  return (
    <Allowed to="ask" explained>
      {!room.view.value.lesson && (
        <Button icon={book} onClick={() => gallery.open('lessons')}>
          {t('lessons.chooseOrWrite')}
        </Button>
      )}
      <QuestionFields question={question} model={model} onChange={setQuestion} />
      {predicts && !room.locked.value && (
        <Switch on={lock} onChange={setLock}>
          {t('questions.lockUntilReveal')}
        </Switch>
      )}
      <Fault text={fault} />
      <Button kind="primary" onClick={ask}>
        {t('questions.askTheClass')}
      </Button>
    </Allowed>
  );
}
