import './printout.css';
import { type ComponentChildren, render } from 'preact';

/** Prints `content` in place of the page. */
export function printInstead(content: ComponentChildren): void {
  document.getElementById('printout')?.remove();
  const printout = Object.assign(document.createElement('div'), { id: 'printout' });
  if (content instanceof HTMLElement) printout.append(content);
  else render(content, printout);
  document.body.prepend(printout);
  addEventListener('afterprint', () => printout.remove(), { once: true });
  print();
}
