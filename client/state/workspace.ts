import { signal } from '@preact/signals';
import { Refusal } from '../../shared/refusal.ts';
import { recall } from '../connection/memory.ts';

export type Tool = 'settings' | 'why' | 'paint' | 'files' | 'runs' | 'teams' | 'luck' | 'people' | 'rules';

export interface Toast {
  text: string;
  bad: boolean;
}

const TOAST_MS = 7000;

/** What is open and chosen on this screen alone. */
export class Workspace {
  readonly tool = signal<Tool | undefined>(undefined);
  readonly toast = signal<Toast | undefined>(undefined);
  /** A species, null for the eraser, or undefined for the model's first. */
  readonly brush = signal<string | null | undefined>(undefined);
  /** The species left off the chart. */
  readonly hidden = signal<readonly string[]>([]);
  /** The text in the Files panel, and what was wrong with the last board that was tried. */
  readonly boardText = signal('');
  readonly boardFault = signal<string | undefined>(undefined);
  readonly guessFirst = signal(false);
  readonly shortcuts = signal(recall('shortcuts') !== 'off');
  private toastTimer: ReturnType<typeof setTimeout> | undefined;

  tell(text: string, bad = false): void {
    clearTimeout(this.toastTimer);
    this.toast.value = { text, bad };
    this.toastTimer = setTimeout(() => {
      this.toast.value = undefined;
    }, TOAST_MS);
  }

  complain(text: string): void {
    this.tell(text, true);
  }

  /** Runs something that may fail, and shows why if it does. */
  async attempt(action: () => Promise<unknown>): Promise<void> {
    await action().catch((error: unknown) => this.complain(reasonFor(error)));
  }
}

export function reasonFor(error: unknown): string {
  return error instanceof Refusal ? error.message : 'That did not work. Check your connection, and try again.';
}
