import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { useRoom } from '../room/room-client.ts';
import { type Content, useProjectorContent } from './content.ts';

interface MenuProps {
  content: Content;
  offered: Content[];
  onChoose(content: Content): unknown;
}

const keyOf = ({ shows, question }: Content): string => (question === undefined ? shows : `${shows} ${question}`);

/** Names what the projector shows, and offers whatever else it could. It is absent while there is only the board. */
export function ContentMenu({ content, offered, onChoose }: MenuProps): VNode | null {
  const { live } = useRoom();
  if (offered.length < 2) return null;
  return (
    <label class="content-menu">
      <small>{t('projector.shows')}</small>
      <select
        value={keyOf(content)}
        disabled={!live.value}
        onChange={({ currentTarget }) => {
          const chosen = offered[currentTarget.selectedIndex];
          // The menu goes on saying what is shown, until that has really changed.
          currentTarget.value = keyOf(content);
          if (chosen) onChoose(chosen);
        }}
      >
        {offered.map((one) => (
          <option key={keyOf(one)} value={keyOf(one)}>
            {one.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function HostsContentMenu(): VNode | null {
  const room = useRoom();
  const menu = useProjectorContent(room);
  if (room.inTeam) return null;
  return <ContentMenu {...menu} onChoose={({ shows, question }) => room.send({ type: 'project', shows, question })} />;
}
