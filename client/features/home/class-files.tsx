import download from 'icon:lucide/download';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportReport } from '../../../shared/protocol/teacher.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { ensureTeacherKey } from '../../connection/identity.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { fileName } from '../../controls/file-name.ts';
import { FilePicker } from '../../controls/file-picker.tsx';
import { save } from '../../controls/save.ts';
import { attempt, reasonFor } from '../../controls/toasts.tsx';
import { teacherHome } from '../teacher/teacher-state.ts';

export async function saveClassFile(name: string, response: Promise<Response>): Promise<void> {
  save(fileName([name, new Date().toLocaleDateString('sv')], 'wildlife'), await (await response).blob());
}

/** Downloads all that the teacher has, or opens such a file from another Wildlife. */
export function ClassFiles({ onImported }: { onImported(): Promise<void> }): VNode {
  const [state, setState] = useState<{ busy?: true; report?: ImportReport; fault?: string }>({});
  const { busy, report, fault } = state;
  const open = async (file: File): Promise<void> => {
    if (busy) return;
    setState({ busy: true });
    ensureTeacherKey();
    try {
      setState({ report: await (await request('/api/teacher/import', { method: 'POST', body: file })).json() });
      await onImported();
    } catch (error) {
      setState({ fault: reasonFor(error) });
    }
  };
  return (
    <section class="card stack">
      <h2>{t('teacher.files')}</h2>
      <p class="hint">{t('teacher.filesHelp')}</p>
      <div class="row">
        {teacherHome.value && (
          <Button
            icon={download}
            onClick={() =>
              attempt(() => saveClassFile(t('teacher.everythingFileName'), request('/api/teacher/export')))
            }
          >
            {t('teacher.downloadEverything')}
          </Button>
        )}
        <FilePicker onPick={open}>{t('teacher.openClassFile')}</FilePicker>
      </div>
      {(busy || report) && (
        <p class="news" role="status">
          {report
            ? t('teacher.imported', { classes: report.classes.length, lessons: report.lessons, worlds: report.worlds })
            : t('teacher.importing')}
          {report?.classes.map(({ code, was }) => was && ` ${t('teacher.importedAs', { was, code })}`)}
        </p>
      )}
      <Fault text={fault} />
    </section>
  );
}
