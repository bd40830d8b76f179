import './lessons.css';
import type { VNode } from 'preact';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { SHIPPED } from '../../../shared/lessons/shipped/index.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { readOpening } from '../../../shared/runs/opening.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { usePress } from '../../controls/press.ts';
import { Picture } from '../worlds/picture.tsx';

export function ShippedLessons({ onChoose }: { onChoose(lesson: Lesson): unknown }): VNode {
  const press = usePress(onChoose);
  return (
    <div class="cards lessons">
      {SHIPPED.map(({ id, lesson }, place) => {
        const [from = 0, to = 0] = lesson.ages ?? [];
        const standards = lesson.standards?.map((line) => line.split(':')[0]) ?? [];
        const { model } = readOpening(MODELS, lesson.steps[0]?.world ?? {});
        return (
          <button key={id} type="button" onClick={(event) => press(event, lesson)}>
            <Picture model={model} />
            <b>
              <span aria-hidden="true">{place + 1}. </span>
              {translated(lesson.title)}
            </b>
            <small>{translated(lesson.question ?? '')}</small>
            <small class="suits">
              {t('lessons.ages', { from, to })} · <span translate={false}>{standards.join(', ')}</span>
            </small>
          </button>
        );
      })}
    </div>
  );
}
