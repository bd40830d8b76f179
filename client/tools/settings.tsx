import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Model } from '../../shared/models/model.ts';
import type { Params } from '../../shared/models/parameters.ts';
import { MAX_SEED } from '../../shared/models/random.ts';
import type { Controls } from '../../shared/protocol/view.ts';
import { figure } from '../../shared/wording.ts';
import { Button, Steering } from '../controls/button.tsx';
import { mistake, useDraft } from '../controls/draft.ts';
import { Choices, DraftInput, Fault, Section } from '../controls/fields.tsx';
import { NumberInput, wholeIn } from '../controls/whole-number.tsx';
import { useVisit } from '../state/visit.ts';
import { ParameterField } from './parameter-field.tsx';

const ON_SETTLE: { value: Controls['onSettle']; label: string }[] = [
  { value: 'pause', label: 'Stop' },
  { value: 'continue', label: 'Carry on' },
  { value: 'restart', label: 'Start over' },
];

export function Settings(): VNode {
  const visit = useVisit();
  const model = visit.model.value;
  const { pending, onSettle } = visit.view.value.controls;
  const preset = presetOf(model, { ...visit.params.value, ...pending });
  const groups = [...new Set(model.parameters.map(({ group }) => group))];
  return (
    <Steering class="sections">
      <Section title="Ready-made rules">
        <Choices
          label="Ready-made rules"
          value={preset?.id}
          choices={model.presets.map(({ id, name }) => ({ value: id, label: name }))}
          onChoose={(id) => visit.send({ type: 'preset', preset: id })}
        />
        <p class="hint">{preset?.summary ?? 'These are your own rules.'} Choosing a set starts the board again.</p>
      </Section>
      <div>
        {groups.map((group, place) => (
          <Group key={`${model.id} ${group}`} title={group} open={place === 0}>
            {model.parameters
              .filter((parameter) => parameter.group === group)
              .map((parameter) => (
                <ParameterField key={parameter.key} parameter={parameter} />
              ))}
          </Group>
        ))}
        <Group title="Seed and running">
          <Seed />
          <RunFor />
          <div class="field">
            <p>When a run settles</p>
            <Choices
              label="When a run settles"
              value={onSettle}
              choices={ON_SETTLE}
              onChoose={(choice) => visit.send({ type: 'onSettle', choice })}
            />
            <p class="hint">“Start over” takes a new seed each time, which suits a screen that nobody is minding.</p>
          </div>
        </Group>
      </div>
    </Steering>
  );
}

function Group({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }): VNode {
  return (
    <details class="group" open={open}>
      <summary>{title}</summary>
      <div class="columns">{children}</div>
    </details>
  );
}

/** The preset that the live rules match, whatever board they are played on. */
function presetOf({ presets, parameters }: Model, params: Params): Model['presets'][number] | undefined {
  const rules = parameters.filter(({ acts }) => acts === 'now');
  return presets.find(({ values }) => rules.every(({ key, initial }) => params[key] === (values[key] ?? initial)));
}

function Seed(): VNode {
  const visit = useVisit();
  const id = useId();
  const draft = useDraft(visit.run.value.seed, (text) => {
    const seed = wholeIn(text, 0, MAX_SEED);
    if (seed === undefined) return mistake(`Use a whole number from 0 to ${figure(MAX_SEED)}.`);
    return visit.connection.send({ type: 'newBoard', seed });
  });
  return (
    <div class="field">
      <label for={id}>Seed</label>
      <div class="row tight">
        <DraftInput id={id} draft={draft} numeric explicit describedBy={`${id}-help`} />
        <Button onClick={draft.commit}>Use seed</Button>
      </div>
      <p class="hint" id={`${id}-help`}>
        The same seed always gives the same random board.
      </p>
      <Fault text={draft.fault} />
    </div>
  );
}

function RunFor(): VNode {
  const visit = useVisit();
  const id = useId();
  const [text, setText] = useState('50');
  const ticks = wholeIn(text, 1, Number.MAX_SAFE_INTEGER);
  const run = (fast: boolean): unknown => ticks && visit.send({ type: 'runFor', ticks, fast });
  return (
    <div class="field">
      <label for={id}>Run this many ticks</label>
      <div class="row tight">
        <NumberInput id={id} text={text} onText={setText} onEnter={() => run(false)} />
        <Button disabled={!ticks} onClick={() => run(false)}>
          Run
        </Button>
        <Button disabled={!ticks} onClick={() => run(true)}>
          Skip
        </Button>
      </div>
      <p class="hint">“Run” goes at the chosen speed, and “Skip” as fast as it can.</p>
      <Fault text={ticks ? undefined : 'Use a whole number of 1 or more.'} />
    </div>
  );
}
