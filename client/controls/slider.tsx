import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../shared/clamp.ts';
import { useGesture } from './gesture.ts';

/** The width of the thumb, which must match `sliders.css`. */
const THUMB_PIXELS = 20;

interface SliderProps {
  label: string;
  min: number;
  max: number;
  value: number;
  describe?(value: number): string;
  /** Called with the value under the thumb, and with `undefined` when the slider shows `value` again. */
  onPreview?(value: number | undefined): void;
  onChoose(value: number): Promise<unknown>;
}

/**
 * A slider that commits on release. Its native input serves only keyboards and screen readers, since it would mistake a
 * scroll for a drag.
 */
export function Slider({ label, min, max, value, describe, onPreview, onChoose }: SliderProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [held, setHeld] = useState<number | undefined>(undefined);
  // Each change of the thumb is numbered, so that a slow reply does not release a later one.
  const latest = useRef(0);
  const hold = (place: number | undefined): number => {
    setHeld(place);
    onPreview?.(place);
    return ++latest.current;
  };
  useEffect(() => () => onPreview?.(undefined), []);
  const choose = async (place: number): Promise<void> => {
    const mine = hold(place);
    await onChoose(place);
    if (latest.current === mine) hold(undefined);
  };
  const at = (clientX: number, then: (place: number) => unknown): void => {
    if (!input.current?.matches(':enabled')) {
      hold(undefined);
      return;
    }
    const { left, width } = input.current.getBoundingClientRect();
    const share = clamp((clientX - left - THUMB_PIXELS / 2) / (width - THUMB_PIXELS), 0, 1);
    then(Math.round(min + share * (max - min)));
  };
  const gesture = useGesture({
    move: (x) => at(x, hold),
    end: (x) => at(x, (place) => (place === value ? hold(undefined) : choose(place))),
    cancel: () => hold(undefined),
  });
  const shown = held ?? value;
  return (
    <div class="slider" {...gesture}>
      <input
        ref={input}
        type="range"
        aria-label={label}
        aria-valuetext={describe?.(shown)}
        min={min}
        max={max}
        value={shown}
        style={{ '--share': `${(Math.min(shown - min, max - min) / (max - min)) * 100}%` }}
        onInput={({ currentTarget }) => choose(Number(currentTarget.value))}
      />
    </div>
  );
}
