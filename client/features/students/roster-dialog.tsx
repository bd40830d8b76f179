import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MOST_ROSTER_NAMES, type StudentListing } from '../../../shared/protocol/students.ts';
import { matchRoster } from '../../../shared/students/match-roster.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Scrolls } from '../../controls/card.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Fault, Switch } from '../../controls/fields.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { textOfFile } from '../../controls/file-text.ts';
import { TextField } from '../../controls/form.tsx';
import { reasonFor, tell } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';
import { withoutNamesakeNumber } from './name-field.tsx';
import { LONGEST_ROSTER, type Roster, readRoster } from './read-roster.ts';

/** The text outlasts the dialog, so that pressing Escape loses nothing. */
const pasted = roomSignal(() => '');

function read(text: string, swap: boolean): { roster?: Roster; fault?: string } {
  try {
    return { roster: readRoster(text, swap) };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}

/** Takes a pasted roster, and shows what was read before anything is saved. */
export function RosterDialog({ students, onClose }: { students: StudentListing[]; onClose(): void }): VNode {
  const room = useRoom();
  const text = pasted.value;
  const [swap, setSwap] = useState(false);
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const { roster, fault } = useMemo(() => read(text, swap), [text, swap]);
  const known = students.map((student) => ({ ...student, name: withoutNamesakeNumber(student.name) }));
  const entries = roster?.entries ?? [];
  const rows = matchRoster(
    entries.filter((_, place) => !leftOut.includes(place)),
    known,
  );
  const setText = (typed: string): void => {
    pasted.value = typed;
    setLeftOut([]);
    setRefusal(undefined);
  };
  const open = async (file: File): Promise<void> => {
    if (file.size > LONGEST_ROSTER) return setRefusal(t('roster.tooLong', { limit: MOST_ROSTER_NAMES }));
    const contents = await textOfFile(file);
    if (contents.includes('\0')) setRefusal(t('roster.notText'));
    else setText(contents);
  };
  const save = async (): Promise<void> => {
    const reply = await room.ask({ type: 'roster', names: rows.map(({ entry }) => entry) });
    if (!reply.ok) return setRefusal(inWords(reply.error));
    setText('');
    onClose();
    tell(t('roster.added', { count: reply.added ?? 0 }));
  };
  return (
    <Dialog title={t('students.pasteRoster')} wide onClose={onClose}>
      <div class="stack">
        <TextField label={t('roster.field')} rows={4} longest={LONGEST_ROSTER + 1} value={text} onChange={setText} />
        <div class="row">
          <p class="hint grow roster-help">{t('roster.help')}</p>
          <FilePicker onPick={open}>{t('roster.openFile')}</FilePicker>
        </div>
        <Fault text={refusal ?? fault} />
        {roster?.isOrderGuessed && (
          <Switch on={swap} onChange={setSwap}>
            {t('roster.swapNames')}
          </Switch>
        )}
        {rows.length > 0 && (
          <Scrolls class="student-table">
            <table>
              <thead>
                <tr>
                  <th scope="col">{t('students.name')}</th>
                  <th scope="col">{t('roster.id')}</th>
                  <td />
                  <td />
                </tr>
              </thead>
              <tbody>
                {rows.map(({ entry, student }) => (
                  <tr key={entries.indexOf(entry)}>
                    <th scope="row" dir="auto">
                      {entry.name}
                    </th>
                    <td>{entry.id}</td>
                    <td class="hint">{student ? t('roster.alreadyInClass') : t('roster.new')}</td>
                    <td>
                      <Button
                        kind="quiet"
                        icon={close}
                        label={t('roster.leaveOut', { name: entry.name })}
                        onClick={() => setLeftOut([...leftOut, entries.indexOf(entry)])}
                      />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scrolls>
        )}
        {roster && roster.skipped.length > 0 && (
          <p class="news">
            {t('roster.skipped', {
              count: roster.skipped.length,
              lines: roster.skipped
                .slice(0, 5)
                .map((line) => line.slice(0, 40))
                .join(' · '),
            })}
          </p>
        )}
        <div class="row">
          <Button kind="primary" disabled={rows.length === 0 || !room.live.value} onClick={save}>
            {t('roster.save', { count: rows.length })}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
