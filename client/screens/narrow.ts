import { signal } from '@preact/signals';

/** The same query as in `desk-narrow.css`. */
const query = matchMedia('(max-width: 899px), (max-height: 499px)');

export const isNarrow = signal(query.matches);
query.addEventListener('change', () => {
  isNarrow.value = query.matches;
});
