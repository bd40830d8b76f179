// The editor's field for a step's instruction, with buttons that write Markdown and add a picture.

import bold from 'icon:lucide/bold';
import image from 'icon:lucide/image';
import italic from 'icon:lucide/italic';
import link from 'icon:lucide/link';
import list from 'icon:lucide/list';
import table from 'icon:lucide/table';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_PICTURE, LONGEST_TEXT } from '../../../shared/lessons/lesson.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { t } from '../../../shared/text/message.ts';
import { describeBytes } from '../../../shared/text/phrases.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { TextField } from '../../controls/form.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { newIdentity } from './new-identity.ts';

const LARGEST_PHOTO = 25_000_000;
const LONGEST_SIDE = 1000;
const LONGEST_ALT = 300;

/** Puts a sign around each line of some words, or takes it off again. Emphasis must not begin or end with a space. */
const emphasised =
  (sign: string) =>
  (words: string): string =>
    (words || t('format.words')).replace(/\S(.*\S)?/g, (line) => {
      const stars = Math.min(...[/^\**/, /\**$/].map((end) => line.match(end)?.[0].length ?? 0));
      return stars === sign.length || stars === 3 ? line.slice(sign.length, -sign.length) : sign + line + sign;
    });

/** Each button replaces the words that are selected. */
const FORMATS: { icon: string; label: string; isEmphasis?: true; write(words: string): string }[] = [
  {
    icon: bold,
    label: t('format.bold'),
    isEmphasis: true,
    write: emphasised('**'),
  },
  {
    icon: italic,
    label: t('format.italic'),
    isEmphasis: true,
    write: emphasised('*'),
  },
  {
    icon: list,
    label: t('format.list'),
    write: (words) => `\n\n${(words || t('format.words')).replace(/^/gm, '- ')}\n\n`,
  },
  { icon: table, label: t('format.table'), write: (words) => `${words}\n\n| A | B |\n| --- | --- |\n| 1 | 2 |\n\n` },
  { icon: link, label: t('format.link'), write: (words) => `[${words || t('format.words')}](https://example.org)` },
];

/** Returns a picture as a JPEG data URL, made smaller until a lesson can hold it. Redrawing also drops a photo's place and date. */
async function shrunk(file: Blob): Promise<string> {
  if (file.size > LARGEST_PHOTO)
    throw new Refusal('too-large', 'limit.upload', { limit: describeBytes(LARGEST_PHOTO) });
  const picture = await createImageBitmap(file).catch(() =>
    Promise.reject(new Refusal('bad-request', 'format.notPicture')),
  );
  const canvas = document.createElement('canvas');
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height)); ; scale *= 0.8) {
    [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const url = canvas.toDataURL('image/jpeg', 0.85);
    if (url.length <= LONGEST_PICTURE) return url;
  }
}

interface InstructionProps {
  value: string;
  /** `pictures` are those that the new text adds. It throws if the lesson has no room for them. */
  onChange(instruction: string, pictures?: Record<string, string>): void;
}

export function InstructionField({ value, onChange }: InstructionProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [alt, setAlt] = useState<string | undefined>(undefined);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const latest = useRef(onChange);
  latest.current = onChange;
  const replaceSelection = (
    write: (words: string) => string,
    keepsSelected: boolean,
    pictures?: Record<string, string>,
  ): void => {
    const field = holder.current?.querySelector('textarea');
    if (!field) return;
    const { value: text, selectionStart: start, selectionEnd: end } = field;
    const before = text.slice(0, start);
    const upToCaret = (before + write(text.slice(start, end))).replace(/^\n+/, '');
    latest.current(upToCaret + text.slice(end), pictures);
    field.focus();
    requestAnimationFrame(() =>
      field.setSelectionRange(keepsSelected ? before.length : upToCaret.length, upToCaret.length),
    );
  };
  const addPicture = async (file: File): Promise<void> => {
    const [name, words] = [newIdentity(), alt?.replace(/[[\]\\]/g, '').trim()];
    try {
      replaceSelection((selected) => `${selected}\n\n![${words}](picture:${name})\n\n`, false, {
        [name]: await shrunk(file),
      });
      setAlt(undefined);
      setFault(undefined);
    } catch (error) {
      setFault(reasonFor(error));
    }
  };
  return (
    <div ref={holder} class="stack">
      <TextField
        label={t('lessons.instruction')}
        rows={4}
        longest={LONGEST_TEXT}
        value={value}
        inGlossary="other"
        onChange={onChange}
      />
      <fieldset class="row tight" aria-label={t('format.formatting')}>
        {FORMATS.map(({ icon, label, write, isEmphasis }) => (
          <Button
            key={label}
            kind="quiet"
            icon={icon}
            label={label}
            onClick={() => replaceSelection(write, isEmphasis === true)}
          />
        ))}
        <Button
          kind="quiet"
          icon={image}
          label={t('format.picture')}
          expanded={alt !== undefined}
          onClick={() => setAlt(alt === undefined ? '' : undefined)}
        />
      </fieldset>
      {alt !== undefined && (
        <div class="row bottoms">
          <TextField label={t('format.whatItShows')} longest={LONGEST_ALT} value={alt} onChange={setAlt} />
          <fieldset disabled={!alt.trim()}>
            <FilePicker onPick={addPicture}>{t('format.choosePicture')}</FilePicker>
          </fieldset>
        </div>
      )}
      <Fault text={fault} />
    </div>
  );
}
