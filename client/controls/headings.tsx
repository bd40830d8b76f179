import type { VNode } from 'preact';

export function Headings({ of }: { of: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {of.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
