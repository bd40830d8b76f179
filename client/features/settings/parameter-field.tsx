import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { largest, MAX_ROOM_SIZE, type Parameter, type WholeParameter } from '../../../shared/models/parameters.ts';
import { mistake, useDraft } from '../../controls/draft.ts';
import { Choices, DraftInput, Fault } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { Slider } from '../../controls/slider.tsx';
import { wholeIn } from '../../controls/whole-number.tsx';
import { useRoom } from '../room/room-client.ts';

/** Any parameter of any model, made from its declaration. */
export function ParameterField({ parameter }: { parameter: Parameter }): VNode {
  const room = useRoom();
  const id = useId();
  const { key, label, help, acts, species } = parameter;
  const pending = room.view.value.controls.pending[key];
  const value = pending ?? room.params.value[key] ?? parameter.initial;
  return (
    <div class="field">
      <div class="field-head">
        {species !== undefined && <Tile species={room.model.value.species[species]} />}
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
          onChoose={(chosen) => room.send({ type: 'params', values: { [key]: chosen } })}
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
  const room = useRoom();
  const [preview, setPreview] = useState<number | undefined>(undefined);
  const { key, label, min, sliderMax } = parameter;
  const max = largest(parameter, MAX_ROOM_SIZE);
  const draft = useDraft(preview ?? value, (text) => {
    const { value: typed, fault } = wholeIn(text, min, max);
    if (typed === undefined) return mistake(fault);
    return room.ask({ type: 'params', values: { [key]: typed } });
  });
  return (
    <>
      <div class="row tight">
        <Slider
          label={`${label} slider`}
          min={min}
          max={sliderMax ?? max}
          value={Number(value)}
          onPreview={setPreview}
          onChoose={(chosen) => room.send({ type: 'params', values: { [key]: chosen } })}
        />
        <DraftInput id={id} draft={draft} numeric describedBy={`${id}-help`} />
      </div>
      <Fault text={draft.fault} />
    </>
  );
}
