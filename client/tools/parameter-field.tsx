import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { largest, MAX_ROOM_SIZE, type Parameter, type WholeParameter } from '../../shared/models/parameters.ts';
import { figure } from '../../shared/wording.ts';
import { mistake, useDraft } from '../controls/draft.ts';
import { Choices, DraftInput, Fault } from '../controls/fields.tsx';
import { Tile } from '../controls/icon.tsx';
import { wholeIn } from '../controls/whole-number.tsx';
import { useVisit } from '../state/visit.ts';

/** Any parameter of any model, made from its declaration. */
export function ParameterField({ parameter }: { parameter: Parameter }): VNode {
  const visit = useVisit();
  const id = useId();
  const { key, label, help, acts, species } = parameter;
  const pending = visit.view.value.controls.pending[key];
  const value = pending ?? visit.params.value[key] ?? parameter.initial;
  return (
    <div class="field">
      <div class="field-head">
        {species !== undefined && <Tile species={visit.model.value.species[species]} />}
        <label for={id}>{label}</label>
        <span class="badge" data-kind={pending === undefined ? acts : 'waiting'}>
          {acts === 'now' ? 'Acts now' : pending === undefined ? 'Next start' : 'Waiting'}
        </span>
      </div>
      {parameter.type === 'whole' ? (
        <WholeInput id={id} parameter={parameter} value={value} />
      ) : (
        <Choices
          label={label}
          value={value}
          choices={parameter.choices}
          onChoose={(chosen) => visit.send({ type: 'params', values: { [key]: chosen } })}
        />
      )}
      <p class="hint" id={`${id}-help`}>
        {help}
      </p>
    </div>
  );
}

function WholeInput({
  id,
  parameter,
  value,
}: {
  id: string;
  parameter: WholeParameter;
  value: number | string;
}): VNode {
  const { connection } = useVisit();
  const { key, label, min, sliderMax } = parameter;
  const max = largest(parameter, MAX_ROOM_SIZE);
  const draft = useDraft(value, (text) => {
    const typed = wholeIn(text, min, max);
    if (typed === undefined) return mistake(`Use a whole number from ${min} to ${figure(max)}.`);
    return connection.send({ type: 'params', values: { [key]: typed } });
  });
  return (
    <>
      <div class="row tight">
        <input
          type="range"
          class="grow"
          aria-label={`${label} slider`}
          min={min}
          max={sliderMax ?? max}
          value={draft.text}
          onInput={draft.edit}
          onChange={draft.commit}
        />
        <DraftInput id={id} draft={draft} numeric describedBy={`${id}-help`} />
      </div>
      <Fault text={draft.fault} />
    </>
  );
}
