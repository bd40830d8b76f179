// Opens a teacher's link in a browser, which may already hold another.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TEACHER_HEADER, TEACHER_ID_LENGTH, type TeacherHome, teacherLink } from '../../../shared/protocol/teacher.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { hostedRooms, setHostKey, setTeacherKey, teacherKey } from '../../connection/identity.ts';
import { Button } from '../../controls/button.tsx';
import { Loading } from '../../controls/loading.tsx';
import { OneFieldForm } from '../../controls/one-field-form.tsx';
import { attempt, reasonFor } from '../../controls/toasts.tsx';
import { adoptBrowser, homeOf } from '../teacher/adoption.ts';
import { myLessons, myWorlds } from '../teacher/library.ts';
import { teacherHome } from '../teacher/teacher-state.ts';
import { downloadLink } from './your-link.tsx';

/** Finds the key in a link, whatever address it has and however it was broken across lines. */
export const keyIn = (link: string): string | undefined =>
  link
    .replace(/\s/g, '')
    .toLowerCase()
    .match(/(?:^|key=)([0-9a-f]{48})/)?.[1];

export function PasteLink({ onLink }: { onLink(key: string): void }): VNode {
  const open = (typed: string): string | undefined => {
    const key = keyIn(typed);
    return key ? void onLink(key) : t('teacher.notALink');
  };
  return <OneFieldForm label={t('teacher.pasteLink')} action={t('lessons.open')} onSubmit={open} />;
}

/** Returns the home of the teacher who already uses this browser, unless the link is theirs or they have saved nothing. */
async function otherTeacher(offered: string): Promise<TeacherHome | undefined> {
  const present = teacherKey();
  if (!present || present.startsWith(offered.slice(0, TEACHER_ID_LENGTH))) return undefined;
  try {
    await adoptBrowser();
    await Promise.all([myLessons.load(), myWorlds.load()]);
  } catch (error) {
    // A key that has been replaced leads to nothing, so nothing is lost with it.
    if (error instanceof Refusal && error.code === 'signed-out') return undefined;
    throw error;
  }
  const home = teacherHome.value;
  const items = Object.keys({ ...myLessons.items.value, ...myWorlds.items.value });
  return home && home.classes.length + items.length > 0 ? home : undefined;
}

/** Checks a link before this browser takes it, so that a dead one cannot replace a good one. */
export function OpenLink({ offered, onDone }: { offered: string; onDone(): void }): VNode {
  const [{ other, fault }, setState] = useState<{ other?: TeacherHome; fault?: string }>({});
  const take = (): void => {
    setTeacherKey(offered);
    teacherHome.value = undefined;
    onDone();
  };
  useEffect(() => {
    homeOf(keyIn(offered) ?? '')
      .then(() => otherTeacher(offered))
      .then((found) => (found ? setState({ other: found }) : take()))
      .catch((error: unknown) => setState({ fault: reasonFor(error) }));
  }, []);
  if (!other && !fault) return <Loading />;
  const combine = async (): Promise<void> => {
    const body = JSON.stringify({ key: teacherKey() });
    await request('/api/teacher/merge', { method: 'POST', body, headers: { [TEACHER_HEADER]: offered } });
    take();
  };
  const keepApart = (home: TeacherHome): void => {
    if (!home.linkSaved) downloadLink(teacherLink(home.address, teacherKey() ?? ''));
    for (const code of hostedRooms().keys()) if (home.classes.includes(code)) setHostKey(code, undefined);
    take();
  };
  return (
    <section class="card stack">
      <p role="alert">{fault ?? t('teacher.otherTeacherHere', { count: other?.classes.length ?? 0 })}</p>
      {other && !other.linkSaved && <p class="hint">{t('teacher.otherLinkUnsaved')}</p>}
      <div class="row">
        {other && <Button onClick={() => attempt(combine)}>{t('teacher.theyAreMine')}</Button>}
        {other && <Button onClick={() => keepApart(other)}>{t('teacher.theyAreNotMine')}</Button>}
        <Button onClick={onDone}>{t('common.cancel')}</Button>
      </div>
    </section>
  );
}
