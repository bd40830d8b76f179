// Works out the one thing that the projector shows. The host's screen and the projector both ask here, so they agree.

import { useComputed } from '@preact/signals';
import type { Projection } from '../../../shared/protocol/projection.ts';
import type { Team, View } from '../../../shared/protocol/view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { playersIn, useStage } from '../room/playing.ts';
import type { RoomClient } from '../room/room-client.ts';

export interface Content extends Projection {
  label: string;
}

const BOARD: Content = { shows: 'board', label: t('projector.board') };

/** Lists the teams whose boards are shown to the class. One that has lost all its members is left out, unless all have. */
export function shownTeams({ classroom, predicting }: View): Team[] {
  const teams = predicting ? [] : classroom.teams.filter(({ hidden }) => !hidden);
  return teams.some(({ members }) => members.length > 0) ? teams.filter(({ members }) => members.length > 0) : teams;
}

/** Returns what the projector could show now, and which of those it does. `own` is a choice made at the projector itself. */
export function useProjectorContent(room: RoomClient, own?: Projection): { content: Content; offered: Content[] } {
  const view = room.view.value;
  const { questions, exhibits, predicting, projection, people } = view;
  const justOver = useComputed(() => playersIn(room)?.justOver === true).value;
  const hasResults = useStage(room) === 'over' && !predicting;
  const teams = room.inTeam ? [] : shownTeams(view);
  const when = (holds: boolean, shows: Content['shows'], label: string): Content[] => (holds ? [{ shows, label }] : []);
  const offered: Content[] = [
    BOARD,
    ...when(teams.length > 0, 'team-boards', t('screens.teamBoards')),
    ...questions.map(({ id, question, results }): Content => {
      const label = t(results ? 'projector.resultsOf' : 'projector.question', { prompt: translated(question.prompt) });
      return { shows: 'question', question: id, label };
    }),
    ...when(hasResults, 'round-results', t('common.roundResults')),
    ...when(exhibits.pool > 0 && !predicting, 'plot', t('common.classPlot')),
    ...when(exhibits.snapshot > 0 && !predicting, 'snapshot', t('common.snapshot')),
  ];
  // Until a host has done anything, as in a room that has none, the projector goes where the people are.
  const isAtWork = ({ code, members }: Team): boolean =>
    people.some(({ id, rooms }) => rooms.includes(code) && members.includes(id));
  const usual: Projection = questions[0]
    ? { shows: 'question', question: questions[0].id }
    : { shows: teams.some(isAtWork) ? 'team-boards' : 'board' };
  const wanted = own ?? projection ?? usual;
  const givesWay = wanted.shows === 'board' && justOver && !own && !wanted.overResults;
  const shows = givesWay ? 'round-results' : wanted.shows;
  return { offered, content: offered.find((one) => one.shows === shows && one.question === wanted.question) ?? BOARD };
}
