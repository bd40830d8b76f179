import plus from 'icon:lucide/plus';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FORMAT, NEWEST_VERSION } from '../../../shared/models/ecosystem/web.ts';
import { SIZE } from '../../../shared/models/parameters.ts';
import { t } from '../../../shared/text/message.ts';
import { isOneLine, showsSomething } from '../../../shared/text/names.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { TextField } from '../../controls/form.tsx';
import { gallery } from '../room/open-gallery.ts';
import { showTool } from '../room/open-tool.ts';
import { ownDraft, setDraft } from '../room/web-draft.ts';

const EMPTY = {
  format: FORMAT,
  version: NEWEST_VERSION,
  size: SIZE.initial,
  edges: 'wrap',
  water: 0,
  waters: 'pond',
} as const;

/** Asks for a name, and opens the web editor on an empty place. The room changes only when that web is started. */
export function MakeYourOwn(): VNode {
  const [name, setName] = useState<string | undefined>(undefined);
  if (name === undefined)
    return (
      <div class="row">
        <Button icon={plus} onClick={() => setName('')}>
          {t('worlds.makeYourOwn')}
        </Button>
      </div>
    );
  const isName = showsSomething(name) && isOneLine(name);
  const begin = (): void => {
    setDraft({ web: { ...EMPTY, name: name.trim(), species: [] }, fresh: [] });
    gallery.close();
    showTool('web');
  };
  const onEnter = (event: Event): void => {
    event.preventDefault();
    if (isName && !ownDraft.value) begin();
  };
  return (
    <form class="row bottoms" ref={focusField} onSubmit={onEnter}>
      <TextField label={t('worlds.nameYourPlace')} longest={60} value={name} onChange={setName} />
      {ownDraft.value ? (
        <ConfirmButton kind="primary" disabled={!isName} question={t('worlds.replacesDraft')} onClick={begin}>
          {t('worlds.begin')}
        </ConfirmButton>
      ) : (
        <Button kind="primary" disabled={!isName} onClick={begin}>
          {t('worlds.begin')}
        </Button>
      )}
    </form>
  );
}

const focusField = (form: HTMLFormElement | null): void => form?.querySelector('input')?.focus();
