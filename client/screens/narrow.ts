import { type Signal, signal } from '@preact/signals';

function matches(media: string): Signal<boolean> {
  const query = matchMedia(media);
  const result = signal(query.matches);
  query.addEventListener('change', () => {
    result.value = query.matches;
  });
  return result;
}

/** This media query must match the one in `desk-narrow.css`. */
export const isNarrow = matches('(max-width: 899px), (max-height: 499px)');

/** True where an open tool needs the space of the speed control, which is then under Settings. */
export const isCramped = matches('(max-width: 899px), (max-height: 799px)');
