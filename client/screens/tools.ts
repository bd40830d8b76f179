// Which tools a screen has, and how they are grouped.

import book from 'icon:lucide/book-open';
import evidence from 'icon:lucide/clipboard-list';
import explore from 'icon:lucide/search';
import change from 'icon:lucide/sliders-horizontal';
import users from 'icon:lucide/users';
import type { CommandType } from '../../shared/engine/commands/index.ts';
import { myLessons, writing } from '../features/lessons/my-lessons.ts';
import type { Tool } from '../features/room/open-tool.ts';
import type { RoomClient } from '../features/room/room-client.ts';

interface Group {
  label: string;
  icon: string;
  /** The first is the one that the group opens at. */
  tools: Tool[];
}

const GROUPS: Group[] = [
  { label: 'Lesson', icon: book, tools: ['lesson', 'ask', 'work', 'write'] },
  { label: 'Explore', icon: explore, tools: ['why', 'play', 'energy', 'rules'] },
  { label: 'Change', icon: change, tools: ['web', 'settings', 'disturb', 'paint', 'load'] },
  { label: 'Evidence', icon: evidence, tools: ['graph', 'experiment', 'luck', 'runs', 'files'] },
  { label: 'Class', icon: users, tools: ['teams', 'people', 'activity', 'hosting'] },
];

const isEcosystem = ({ model }: RoomClient): boolean => model.value.data !== undefined;

function hasQuestions({ view }: RoomClient): boolean {
  const { you, lesson, questions, answers, drafts } = view.value;
  return you.host || lesson !== null || questions.length + Object.keys({ ...answers, ...drafts }).length > 0;
}

interface Offer {
  label: string;
  /** It is absent from a screen that may not send this. */
  needs?: CommandType;
  suits?(room: RoomClient): boolean;
  /** Set for one that could give away the outcome of a prediction. */
  tells?: true;
}

export const TOOLS: Record<Tool, Offer> = {
  lesson: { label: 'Task', suits: hasQuestions },
  ask: { label: 'Ask', needs: 'ask' },
  work: { label: 'Answers', suits: hasQuestions },
  write: {
    label: 'Write',
    suits: ({ view }) => (writing.value ?? '') in myLessons.value && (view.value.you.host || !view.value.lesson),
  },
  why: { label: 'Why?' },
  play: { label: 'Be one', suits: ({ model }) => model.value.playable === true, tells: true },
  rules: { label: 'Rules' },
  settings: { label: 'Settings', needs: 'params' },
  energy: { label: 'Energy', suits: isEcosystem },
  web: { label: 'Web', needs: 'loadBoard', suits: isEcosystem, tells: true },
  disturb: { label: 'Disturb', needs: 'disturb', suits: ({ model }) => model.value.disturbances.length > 0 },
  paint: { label: 'Paint', needs: 'paint' },
  load: { label: 'Load', needs: 'loadBoard' },
  graph: { label: 'Graph', tells: true },
  experiment: { label: 'Experiment', tells: true },
  runs: { label: 'Runs', tells: true },
  luck: { label: 'Luck?', tells: true },
  files: { label: 'Files', tells: true },
  teams: { label: 'Teams', tells: true },
  people: { label: 'People' },
  activity: { label: 'Activity' },
  hosting: { label: 'Room', needs: 'policy' },
};

export function groupsFor(room: RoomClient): Group[] {
  const { predicting, you } = room.view.value;
  const offered = (tool: Tool): boolean => {
    const { needs, suits, tells } = TOOLS[tool];
    return !(needs && room.barredFrom(needs)) && suits?.(room) !== false && !(tells && predicting && !you.host);
  };
  return GROUPS.map((group) => ({ ...group, tools: group.tools.filter(offered) })).filter(
    ({ tools }) => tools.length > 0,
  );
}

const TALL: readonly (Tool | undefined)[] = ['web', 'write', 'ask', 'work', 'graph', 'experiment', 'play'];

/** Whether a tool takes the chart's place too. A sketch has a chart of its own, and a host has answers to read. */
export function isTall({ view }: RoomClient, tool: Tool | undefined): boolean {
  const { questions, you } = view.value;
  const sketching = questions.some(({ question }) => you.host || question.kind === 'curve');
  return tool === 'lesson' ? sketching : TALL.includes(tool);
}
