import type { VNode } from 'preact';
import { Dialog } from '../controls/dialog.tsx';
import { Choices } from '../controls/fields.tsx';
import { lazy } from '../controls/lazy.tsx';
import { gallery } from '../features/worlds/open-gallery.ts';

const Worlds = lazy(async () => (await import('../features/worlds/gallery.tsx')).Gallery);
const Lessons = lazy(async () => (await import('../features/lessons/lesson-gallery.tsx')).LessonGallery);

const SHELVES = [
  { value: 'worlds', label: 'Worlds' },
  { value: 'lessons', label: 'Lessons' },
] as const;

export function GalleryDialog(): VNode {
  const shelf = gallery.shelf.value;
  return (
    <Dialog title={shelf === 'lessons' ? 'Choose a lesson' : 'Choose a world'} wide onClose={gallery.close}>
      <Choices label="Worlds or lessons" value={shelf} choices={SHELVES} onChoose={gallery.open} />
      {shelf === 'lessons' ? <Lessons /> : <Worlds />}
    </Dialog>
  );
}
