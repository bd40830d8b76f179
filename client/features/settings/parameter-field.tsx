import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { largest, MAX_ROOM_SIZE, type NumberParameter, type Parameter } from '../../../shared/models/parameters.ts';
import type { CommandReply } from '../../../shared/protocol/events.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { mistake, useDraft } from '../../controls/draft.ts';
import { Choices, DraftInput, Fault } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { numberIn } from '../../controls/number-input.tsx';
import { Slider } from '../../controls/slider.tsx';
import { showError } from '../../controls/toasts.tsx';
import { Explained } from '../definitions/explained.tsx';
import { useRoom } from '../room/room-client.ts';

interface FieldProps<Kind = Parameter> {
  parameter: Kind;
  value: number | string;
  onSet(value: number | string): Promise<CommandReply>;
  /** Whether leaving the field sets it. That suits only a value that no other screen sees. */
  setsOnLeaving?: boolean;
}

/** Shows the field for any parameter of the room's model, built from its declaration. */
export function ParameterField({ parameter }: { parameter: Parameter }): VNode {
  const room = useRoom();
  const { key, acts, species } = parameter;
  const pending = room.view.value.controls.pending[key];
  return (
    <Field
      parameter={parameter}
      value={pending ?? room.params.value[key] ?? parameter.initial}
      onSet={(value) => room.ask({ type: 'params', values: { [key]: value } })}
      picture={species !== undefined && <Tile species={room.model.value.species[species]} />}
    >
      <span class="badge" data-kind={pending === undefined ? acts : 'waiting'}>
        {acts === 'now'
          ? t('settings.appliesNow')
          : pending === undefined
            ? t('settings.appliesAtNextStart')
            : t('settings.waiting')}
      </span>
    </Field>
  );
}

/** Shows a parameter's label and input. `children` go after the label. */
export function Field({
  parameter,
  value,
  onSet,
  setsOnLeaving,
  picture,
  children,
}: FieldProps & { picture?: ComponentChildren; children?: ComponentChildren }): VNode {
  const id = useId();
  const { label, help } = parameter;
  const choose = async (chosen: number | string): Promise<void> => {
    const reply = await onSet(chosen);
    if (!reply.ok) showError(inWords(reply.error));
  };
  return (
    <div class="field">
      <div class="field-head">
        {picture}
        <label for={id}>{label}</label>
        {children}
      </div>
      {parameter.type === 'number' ? (
        <SliderWithInput
          id={id}
          parameter={parameter}
          value={value}
          onSet={onSet}
          setsOnLeaving={setsOnLeaving}
          onSlide={choose}
        />
      ) : (
        <Choices label={label} value={value} choices={parameter.choices} onChoose={choose} />
      )}
      <p class="hint" id={`${id}-help`}>
        <Explained text={help} />
      </p>
    </div>
  );
}

function SliderWithInput({
  id,
  parameter,
  value,
  onSet,
  setsOnLeaving,
  onSlide,
}: FieldProps<NumberParameter> & { id: string; onSlide(value: number): Promise<void> }): VNode {
  const [preview, setPreview] = useState<number | undefined>(undefined);
  const { label, min, sliderMax, integer } = parameter;
  const max = largest(parameter, MAX_ROOM_SIZE);
  const draft = useDraft(preview ?? value, (text) => {
    const { value: typed, fault } = numberIn(text, { min, max, integer });
    return typed === undefined ? mistake(fault) : onSet(typed);
  });
  return (
    <>
      <div class="row tight">
        <Slider
          label={t('settings.labelSlider', { label })}
          min={Math.ceil(min)}
          max={sliderMax ?? max}
          value={Number(value)}
          onPreview={setPreview}
          onChoose={onSlide}
        />
        <DraftInput
          id={id}
          draft={draft}
          setsOnLeaving={setsOnLeaving}
          numeric={integer ? 'numeric' : 'decimal'}
          describedBy={`${id}-help`}
        />
      </div>
      <Fault text={draft.fault} />
    </>
  );
}
