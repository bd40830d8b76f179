import './snapshots.css';
import type { VNode } from 'preact';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { FigureSvg } from '../../chart/figure.tsx';
import { pathTo } from '../../connection/paths.ts';

export function SnapshotView({ snapshot: { figure, caption, board, link } }: { snapshot: Snapshot }): VNode {
  return (
    <figure class="snapshot">
      <figcaption dir="auto">
        <b>{caption || figure.title}</b> <small>{figure.source}</small>
      </figcaption>
      <div class="pictures">
        <FigureSvg figure={figure} width={380} height={Math.max(220, 34 + figure.panels.length * 70)} />
        {board && <img src={board} alt={t('snapshots.boardAtMoment')} />}
      </div>
      {figure.findings.map((finding) => (
        <p key={finding} class="hint">
          {finding}
        </p>
      ))}
      {link && (
        <a href={new URL(pathTo(link), location.href).href} target="_blank" rel="noopener">
          {t('snapshots.openInNewRoom')}
        </a>
      )}
    </figure>
  );
}
