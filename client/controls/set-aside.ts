// A switch in an editor turns some fields off without losing them. They wait in `aside`, which is no part of what is saved.

type WithAside<Draft> = Draft & { aside?: Partial<Draft> };

/** Returns the changes that turn these fields off, or that turn them on: as they last were, or else as they are in `fresh`. */
export function switched<Draft extends object>(
  draft: WithAside<Draft>,
  on: boolean,
  fresh: Partial<Draft>,
): Partial<Draft> {
  const fields = Object.keys(fresh) as (keyof Draft)[];
  const each = (valueFor: (field: keyof Draft) => unknown): object =>
    Object.fromEntries(fields.map((field) => [field, valueFor(field)]));
  if (on) return each((field) => draft.aside?.[field] ?? fresh[field]);
  return { ...each(() => undefined), aside: { ...draft.aside, ...each((field) => draft[field]) } } as WithAside<
    Partial<Draft>
  >;
}

export function withoutAside<Draft extends object>({ aside: _, ...draft }: WithAside<Draft>): Draft {
  return draft as Draft;
}
