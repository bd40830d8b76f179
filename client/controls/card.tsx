import type { ComponentChildren, VNode } from 'preact';

/** A scrolling box. It is focusable, so that it can be scrolled by keyboard. */
export function Scrolls({ class: name = '', children }: { class?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class={`scrolls ${name}`} tabIndex={0}>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card titled">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
