import { signal } from '@preact/signals';

/** This media query must match the one in `desk-narrow.css`. */
const query = matchMedia('(max-width: 899px), (max-height: 499px)');

export const isNarrow = signal(query.matches);
query.addEventListener('change', () => {
  isNarrow.value = query.matches;
});
