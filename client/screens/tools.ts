// Defines which tools a screen has, and how they are grouped.

import book from 'icon:lucide/book-open';
import evidence from 'icon:lucide/clipboard-list';
import web from 'icon:lucide/network';
import explore from 'icon:lucide/search';
import change from 'icon:lucide/sliders-horizontal';
import users from 'icon:lucide/users';
import type { CommandType } from '../../shared/engine/features/commands.ts';
import { t } from '../../shared/text/message.ts';
import { SINGLE_FILE } from '../connection/paths.ts';
import { writing } from '../features/lessons/writing.ts';
import type { Tool } from '../features/room/open-tool.ts';
import type { RoomClient } from '../features/room/room-client.ts';
import { ownDraft } from '../features/room/web-draft.ts';

export interface Group {
  label: string;
  icon: string;
  /** A tool that is used on the board opens beside it. Any other takes the stage, and the board moves aside. */
  place: 'stage' | 'side';
  /** The group's tools. It opens at the first by default. */
  tools: Tool[];
}

const GROUPS: Group[] = [
  { label: t('screens.lesson'), icon: book, place: 'stage', tools: ['progress', 'ask', 'marks', 'work', 'write'] },
  { label: t('screens.explore'), icon: explore, place: 'side', tools: ['why', 'genes', 'play', 'energy', 'rules'] },
  { label: t('screens.change'), icon: change, place: 'side', tools: ['settings', 'disturb', 'paint', 'load'] },
  { label: t('screens.foodWeb'), icon: web, place: 'stage', tools: ['web'] },
  {
    label: t('screens.evidence'),
    icon: evidence,
    place: 'stage',
    tools: ['graph', 'experiment', 'luck', 'runs', 'files'],
  },
  {
    label: t('screens.class'),
    icon: users,
    place: 'stage',
    tools: ['teams', 'people', 'students', 'activity', 'hosting'],
  },
];

export const placeOf = (tool: Tool | undefined): Group['place'] | undefined =>
  GROUPS.find(({ tools }) => tool && tools.includes(tool))?.place;

/** Whether the world tracks energy. It subscribes to the model and only peeks at the frame, to skip ticks. */
const countsEnergy = ({ model, frame }: RoomClient): boolean => model.value && frame.peek().world.energy !== undefined;

const hasOthers = (): boolean => !SINGLE_FILE;

function hasQuestions({ view }: RoomClient): boolean {
  const { you, lesson, questions, answers, drafts, assignment, student } = view.value;
  return (
    (you.host && !SINGLE_FILE) ||
    lesson !== null ||
    (assignment !== null && student !== null) ||
    questions.length + Object.keys({ ...answers, ...drafts }).length > 0
  );
}

interface ToolDefinition {
  label: string;
  /** The command that the tool needs. The tool is absent from a screen that may not send it. */
  needs?: CommandType;
  /** Returns false where the tool makes no sense, as Genes does in a world without any. */
  suits?(room: RoomClient): boolean;
  /** True for a tool that could give away the outcome of a prediction. */
  spoilsPrediction?: true;
}

export const TOOLS: Record<Tool, ToolDefinition> = {
  progress: {
    label: t('screens.progress'),
    suits: ({ view }) =>
      view.value.you.host && !SINGLE_FILE && (view.value.lesson !== null || view.value.questions.length > 0),
  },
  ask: { label: t('screens.ask'), needs: 'ask' },
  marks: { label: t('screens.marks'), needs: 'mark' },
  work: { label: t('screens.answers'), suits: hasQuestions },
  write: {
    label: t('screens.write'),
    suits: ({ view }) => writing.value !== undefined && (SINGLE_FILE || view.value.you.host || !view.value.lesson),
  },
  why: { label: t('screens.why') },
  genes: { label: t('screens.genes'), suits: ({ model }) => model.value.genes !== undefined },
  play: { label: t('screens.playAnimal'), suits: ({ model }) => model.value.playable === true, spoilsPrediction: true },
  rules: { label: t('screens.rules') },
  settings: { label: t('screens.settings'), needs: 'params' },
  energy: { label: t('common.energy'), suits: countsEnergy },
  web: {
    label: t('screens.foodWeb'),
    needs: 'loadBoard',
    suits: ({ model }) => model.value.editor === 'food-web' || ownDraft.value !== undefined,
    spoilsPrediction: true,
  },
  disturb: { label: t('screens.disturb'), needs: 'disturb', suits: ({ model }) => model.value.disturbances.length > 0 },
  paint: { label: t('common.paint'), needs: 'paint' },
  load: { label: t('screens.load'), needs: 'loadBoard' },
  graph: { label: t('screens.graph'), spoilsPrediction: true },
  experiment: { label: t('screens.experiment'), spoilsPrediction: true },
  runs: { label: t('screens.runs'), spoilsPrediction: true },
  luck: { label: t('screens.luck'), spoilsPrediction: true },
  files: { label: t('screens.files'), spoilsPrediction: true },
  teams: { label: t('screens.teams'), suits: hasOthers, spoilsPrediction: true },
  people: { label: t('screens.people'), suits: hasOthers },
  students: { label: t('answers.students'), needs: 'replaceStudentCode' },
  activity: { label: t('common.activity'), suits: hasOthers },
  hosting: { label: t('screens.room'), needs: 'policy' },
};

export function groupsFor(room: RoomClient): Group[] {
  const { predicting, you } = room.view.value;
  const offered = (tool: Tool): boolean => {
    const { needs, suits, spoilsPrediction } = TOOLS[tool];
    return (
      !(needs && room.barredFrom(needs)) && suits?.(room) !== false && !(spoilsPrediction && predicting && !you.host)
    );
  };
  return GROUPS.map((group) => ({ ...group, tools: group.tools.filter(offered) })).filter(
    ({ tools }) => tools.length > 0,
  );
}
