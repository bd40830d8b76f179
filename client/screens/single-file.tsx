import book from 'icon:lucide/book-open';
import folder from 'icon:lucide/folder-open';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Button } from '../controls/button.tsx';
import { Card, Scrolls } from '../controls/card.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { useLearningSystem } from '../features/learning-system/learning-system.ts';
import { gallery } from '../features/room/open-gallery.ts';
import { useRoom } from '../features/room/room-client.ts';
import { useSavedWork, YourWork } from '../features/single-file/your-work.tsx';
import { Desk } from './desk.tsx';
import { AboutTheWorld } from './student.tsx';

/** Shows the single file's only screen. */
export function SingleFileScreen(): VNode {
  const [listing, setListing] = useState(false);
  useSavedWork();
  useLearningSystem(useRoom());
  const bar = (
    <>
      <Button icon={book} onClick={() => gallery.open('lessons')}>
        {t('common.lessons')}
      </Button>
      <Button icon={folder} class="compact" onClick={() => setListing(true)}>
        {t('singleFile.yourWork')}
      </Button>
      {listing && (
        <Dialog title={t('singleFile.yourWork')} onClose={() => setListing(false)}>
          <YourWork />
        </Dialog>
      )}
    </>
  );
  return (
    <Desk bar={bar}>
      <AboutTheWorld />
      <Card title={t('singleFile.yourWork')}>
        <Scrolls>
          <YourWork />
        </Scrolls>
      </Card>
    </Desk>
  );
}
