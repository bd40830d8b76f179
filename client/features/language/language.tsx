import letters from 'icon:lucide/languages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Choices } from '../../controls/fields.tsx';
import { savedWork } from '../single-file/saved-work.ts';
import { offered, switchTo } from './choice.ts';

/** Returns a language's name in that language, for someone who cannot read the current one. */
const nameOf = (tag: string): string => capitalised(new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag);

export function LanguageButton(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={letters} class="language" label={t('language.title')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('language.title')} onClose={() => setOpen(false)}>
          <LanguageMenu />
        </Dialog>
      )}
    </>
  );
}

export function LanguageMenu(): VNode {
  const choices = offered.map((tag) => ({
    value: tag,
    label: (
      <span lang={tag} translate={false}>
        {nameOf(tag)}
      </span>
    ),
  }));
  return (
    <div class="stack">
      <Choices
        label={t('language.title')}
        value={document.documentElement.lang}
        choices={choices}
        onChoose={switchTo}
      />
      <p class="hint">
        {t('language.machineTranslationNote')} {t('language.scopeNote')}
      </p>
      {!savedWork.value.kept && <p class="storage-warning">{t('language.reloadWarning')}</p>}
    </div>
  );
}
