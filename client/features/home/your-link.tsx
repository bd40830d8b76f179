import download from 'icon:lucide/download';
import eye from 'icon:lucide/eye';
import printer from 'icon:lucide/printer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TEACHER_ID_LENGTH, type TeacherHome, teacherLink } from '../../../shared/protocol/teacher.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { randomDigits, setTeacherKey, teacherKey } from '../../connection/identity.ts';
import { remember } from '../../connection/memory.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { fileName } from '../../controls/file-name.ts';
import { printInstead } from '../../controls/printout.tsx';
import { Qr } from '../../controls/qr.tsx';
import { save } from '../../controls/save.ts';
import { attempt, tell } from '../../controls/toasts.tsx';
import { homeOf, NEXT_KEY, ownHome } from '../teacher/adoption.ts';
import { teacherHome } from '../teacher/teacher-state.ts';

async function noteSaved(): Promise<void> {
  await request('/api/teacher/saved', { method: 'PUT' });
  teacherHome.value = await homeOf(teacherKey() ?? '');
  tell(t('teacher.keepLinkSafe'));
}

async function replaceLink(): Promise<void> {
  // An earlier press may have gone through unanswered. This takes up its key, so that it is not written over.
  await ownHome();
  const key = (teacherKey() ?? '').slice(0, TEACHER_ID_LENGTH) + randomDigits(32);
  // The new key is remembered first, so that it is not lost if the server takes it and its reply never comes.
  remember(NEXT_KEY, key);
  await request('/api/teacher/key', { method: 'PUT', body: JSON.stringify({ key }) });
  setTeacherKey(key);
  remember(NEXT_KEY, undefined);
  teacherHome.value = await homeOf(key);
  scrollTo(0, 0);
}

export function downloadLink(link: string): void {
  const text = [t('teacher.yourLink'), link, t('teacher.linkHelp'), t('teacher.ifAddressChanges')].join('\r\n\r\n');
  save(fileName([t('teacher.linkFileName')], 'txt'), new Blob([`\ufeff${text}\r\n`], { type: 'text/plain' }));
}

function printLink(link: string): void {
  printInstead(
    <article class="sections printed-link">
      <h1>Wildlife · {t('teacher.yourLink')}</h1>
      <Qr url={link} label={t('teacher.yourLink')} />
      <p>
        <b>{link}</b>
      </p>
      <p>{t('teacher.linkHelp')}</p>
      <p>{t('teacher.ifAddressChanges')}</p>
    </article>,
  );
}

/** Offers the teacher's secret link. It is shown only on request, since this page may be on a projector. */
export function YourLink({ home: { address, linkSaved } }: { home: TeacherHome }): VNode {
  const [isShown, setShown] = useState(false);
  const link = teacherLink(address, teacherKey() ?? '');
  const keep = (how: (link: string) => void) => (): Promise<void> => {
    how(link);
    return attempt(noteSaved);
  };
  return (
    <section class="card stack your-link" data-saved={linkSaved}>
      <h2>{linkSaved ? t('teacher.yourLink') : t('teacher.saveYourLink')}</h2>
      <p class={linkSaved ? 'hint' : undefined}>{t('teacher.linkHelp')}</p>
      <div class="row">
        <Button kind={linkSaved ? undefined : 'primary'} icon={download} onClick={keep(downloadLink)}>
          {t('teacher.downloadLink')}
        </Button>
        <Button icon={printer} onClick={keep(printLink)}>
          {t('teacher.printLink')}
        </Button>
        <Button icon={eye} expanded={isShown} onClick={() => setShown(!isShown)}>
          {t('teacher.showLink')}
        </Button>
        <ConfirmButton question={t('teacher.confirmReplaceLink')} onClick={() => attempt(replaceLink)}>
          {t('teacher.replaceLink')}
        </ConfirmButton>
      </div>
      {isShown && (
        <>
          <CopyLink url={link} label={t('teacher.yourLink')} />
          {!linkSaved && (
            <div class="row">
              <Button onClick={() => attempt(noteSaved)}>{t('teacher.haveSavedLink')}</Button>
            </div>
          )}
        </>
      )}
    </section>
  );
}
