import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Refusal } from '../../shared/refusal.ts';
import { inWords, t } from '../../shared/text/message.ts';

const TOAST_MS = 7000;

const toast = signal<{ text: string; bad: boolean } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

export function tell(text: string, bad = false): void {
  clearTimeout(timer);
  toast.value = { text, bad };
  timer = setTimeout(() => {
    toast.value = undefined;
  }, TOAST_MS);
}

export function showError(text: string): void {
  tell(text, true);
}

/** Hides the current error toast, for when it may no longer be true. */
export function dismissError(): void {
  if (toast.peek()?.bad) toast.value = undefined;
}

/** Runs something that may fail, and shows why if it does. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  await action().catch((error: unknown) => showError(reasonFor(error)));
}

export function reasonFor(error: unknown): string {
  return error instanceof Refusal ? inWords(error.reason) : t('controls.actionFailed');
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {toast.value && <p class={toast.value.bad ? 'toast bad' : 'toast'}>{toast.value.text}</p>}
    </div>
  );
}
