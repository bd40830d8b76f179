import type { VNode } from 'preact';
import { capitalised } from '../../../shared/text/wording.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { DEFINITIONS, formsOf, type TermName } from './definitions.ts';

export function DefinitionDialog({ name, onClose }: { name: TermName; onClose(): void }): VNode {
  return (
    <Dialog title={capitalised(formsOf(name)[0] ?? '')} onClose={onClose}>
      <p>{DEFINITIONS[name].meaning}</p>
    </Dialog>
  );
}
