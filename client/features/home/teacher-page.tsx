// The teacher's page: their link, their classes, and their files.

import './home.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_ROOM_NAME } from '../../../shared/protocol/constants.ts';
import { t } from '../../../shared/text/message.ts';
import { spriteOf } from '../../board/sprites.ts';
import { createRoom } from '../../connection/api.ts';
import { clearFragment } from '../../connection/memory.ts';
import { pathTo } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { Loading } from '../../controls/loading.tsx';
import { OneFieldForm } from '../../controls/one-field-form.tsx';
import { reasonFor, Toasts } from '../../controls/toasts.tsx';
import { LanguageButton } from '../language/language.tsx';
import { LeaveDevice } from '../rooms/this-device.tsx';
import { adoptBrowser } from '../teacher/adoption.ts';
import { myLessons, myWorlds } from '../teacher/library.ts';
import { teacherHome } from '../teacher/teacher-state.ts';
import { BeforeClass } from './before-class.tsx';
import { ClassCard, MissingClass } from './class-card.tsx';
import { ClassFiles } from './class-files.tsx';
import { CompareClasses } from './compare-classes.tsx';
import { keyIn, OpenLink, PasteLink } from './open-link.tsx';
import { OwnThings } from './own-things.tsx';
import { YourLink } from './your-link.tsx';

/** Takes a link's key out of the address bar, where a projector or the browser's history would show it. */
function takeKeyFromAddress(): string | undefined {
  const given = location.hash.startsWith('#key=') ? location.hash : undefined;
  if (given) clearFragment();
  return given && (keyIn(given) ?? given);
}

export function TeacherPage(): VNode {
  const [offered, setOffered] = useState(takeKeyFromAddress);
  const [hasStopped, setStopped] = useState(false);
  useEffect(() => {
    document.title = `${t('teacher.yourClasses')} · Wildlife`;
  }, []);
  if (hasStopped)
    return (
      <div class="home">
        <main class="card">
          <p role="alert">{t('laptop.stopped')}</p>
        </main>
      </div>
    );
  return (
    <div class="home">
      <header class="row">
        <a class="brand grow" href={pathTo('/')}>
          <img src={spriteOf('fox')} alt="" />
          <span>Wildlife</span>
        </a>
        <LanguageButton />
      </header>
      <main class="sections">
        <h1>{t('teacher.yourClasses')}</h1>
        <BeforeClass onStopped={() => setStopped(true)} />
        {offered ? <OpenLink offered={offered} onDone={() => setOffered(undefined)} /> : <Home onLink={setOffered} />}
      </main>
      <Toasts />
    </div>
  );
}

function Home({ onLink }: { onLink(key: string): void }): VNode {
  const [state, setState] = useState<{ missing?: string[]; fault?: string }>({});
  const [created, setCreated] = useState(0);
  const refresh = (): Promise<void> =>
    adoptBrowser()
      .then(async (missing) => {
        await Promise.all([myLessons.load(), myWorlds.load()]);
        setState({ missing });
      })
      .catch((error: unknown) => setState({ fault: reasonFor(error) }));
  useEffect(() => void refresh(), []);
  const create = (name: string): Promise<string | undefined> =>
    createRoom(JSON.stringify({ model: 'ecosystem', name })).then(async () => {
      await refresh();
      return void setCreated(created + 1);
    }, reasonFor);

  const home = teacherHome.value;
  if (state.fault)
    return (
      <section class="card stack">
        <p role="alert">{state.fault}</p>
        <PasteLink onLink={onLink} />
        <div class="row">
          <Button onClick={refresh}>{t('teacher.tryAgain')}</Button>
        </div>
        <LeaveDevice />
      </section>
    );
  if (!state.missing) return <Loading />;
  return (
    <>
      {home?.linkSaved === false && <YourLink home={home} />}
      <ul class="classes">
        {home?.classes.map((code) => (
          <ClassCard key={code} code={code} />
        ))}
        {state.missing.map((code) => (
          <MissingClass key={code} code={code} onForgotten={refresh} />
        ))}
        <li class="card stack new-class">
          <OneFieldForm
            key={created}
            label={t('teacher.newClassName')}
            action={t('teacher.addClass')}
            longest={LONGEST_ROOM_NAME}
            onSubmit={create}
          />
          <p class="hint">{t('teacher.newClassHelp')}</p>
        </li>
      </ul>
      {home && home.classes.length > 1 && <CompareClasses codes={home.classes} />}
      <OwnThings />
      <div class="extras">
        {home?.linkSaved && <YourLink home={home} />}
        <ClassFiles onImported={refresh} />
        <section class="card stack">
          <h2>{t('rooms.thisDevice')}</h2>
          <PasteLink onLink={onLink} />
          {home && <LeaveDevice />}
        </section>
      </div>
    </>
  );
}
