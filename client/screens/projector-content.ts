import type { Team } from '../../shared/protocol/view.ts';
import { useExhibit } from '../features/experiment/exhibit-choice.ts';
import { useResults } from '../features/play/results-choice.ts';
import { useStage } from '../features/room/part.ts';
import type { RoomClient } from '../features/room/room-client.ts';
import { useWallChoice } from '../features/teams/wall-choice.ts';

/** The views that can replace the board on the projector. If several are wanted, the first is shown. */
const ALTERNATIVES = ['round-results', 'evidence', 'team-boards'] as const;

export type Alternative = (typeof ALTERNATIVES)[number];

interface ProjectorContent {
  shows: Alternative | 'board';
  /** The alternatives that a button can bring up or put away just now. */
  offered: Alternative[];
  toggle(alternative: Alternative): void;
  teams: Team[];
}

/** Decides what the projector shows, from what each feature asks for and what the teacher has chosen since. */
export function useProjectorContent(room: RoomClient): ProjectorContent {
  const { teams, wall, setChoice } = useWallChoice(room);
  const { offered: hasEvidence, exhibit, setExhibit } = useExhibit(room);
  const { results, setResults } = useResults(room);
  const choices = {
    'round-results': { offered: useStage(room) === 'over', wanted: results, choose: setResults },
    evidence: { offered: hasEvidence && !results, wanted: exhibit, choose: setExhibit },
    'team-boards': { offered: teams.length > 0 && !exhibit, wanted: wall, choose: setChoice },
  };
  const shows = ALTERNATIVES.find((alternative) => choices[alternative].wanted) ?? 'board';
  return {
    shows,
    offered: ALTERNATIVES.filter((alternative) => choices[alternative].offered),
    toggle: (alternative) => choices[alternative].choose(shows !== alternative),
    teams,
  };
}
