import type { VNode } from 'preact';
import { t } from '../../shared/text/message.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Choices } from '../controls/fields.tsx';
import { lazy } from '../controls/lazy.tsx';
import { gallery } from '../features/room/open-gallery.ts';

const Worlds = lazy(async () => (await import('../features/worlds/gallery.tsx')).Gallery);
const Lessons = lazy(async () => (await import('../features/lessons/lesson-gallery.tsx')).LessonGallery);

const SHELVES = [
  { value: 'worlds', label: t('screens.worlds') },
  { value: 'lessons', label: t('common.lessons') },
] as const;

export function GalleryDialog(): VNode {
  const shelf = gallery.shelf.value;
  return (
    <Dialog
      title={shelf === 'lessons' ? t('screens.chooseALesson') : t('screens.chooseAWorld')}
      wide
      onClose={gallery.close}
    >
      <Choices label={t('screens.worldsOrLessons')} value={shelf} choices={SHELVES} onChoose={gallery.open} />
      {shelf === 'lessons' ? <Lessons /> : <Worlds />}
    </Dialog>
  );
}
