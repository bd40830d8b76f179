import type { VNode } from 'preact';
import { Explained } from './explained.tsx';

export function Headings({ of }: { of: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {of.map((heading) => (
          <th key={heading} scope="col">
            <Explained text={heading} />
          </th>
        ))}
      </tr>
    </thead>
  );
}
