// Joins the features to the core. This is the one place that names each feature's part in a view or a rule.

import type { PersonalView } from '../../protocol/view.ts';
import { Refusal } from '../../refusal.ts';
import type { Availability } from '../core/availability.ts';
import type { Context, Features } from '../core/classroom.ts';
import type { Permission } from '../core/command.ts';
import { COMMANDS } from './commands.ts';
import { exhibitsSection } from './evidence/views.ts';
import { lessonRefusal, whyNotInTeamRoom } from './lessons/limits.ts';
import { withPresenceNoted } from './lessons/presence.ts';
import { lessonSections, ownSections, workVersionOf } from './lessons/views.ts';
import { withBoardProjected } from './projector/commands.ts';
import { PROJECTION } from './projector/records.ts';
import { recordClaims } from './rounds/commands.ts';
import { overlaySection } from './runs/views.ts';
import { signInSections, studentSectionsForHost } from './students/views.ts';
import { forgetUndo, noteForUndo, offerFor, runsKeptForUndo } from './undo/history.ts';

const NEEDS_CLASSMATES = new Refusal('locked', 'refused.needsClassmates');

export const FEATURES: Features = {
  sharedSections: ({ state, code }) => ({
    ...lessonSections(state, code),
    exhibits: exhibitsSection(state),
    overlay: overlaySection(state, code),
    projection: (code === state.code && state.get(PROJECTION)) || null,
  }),
  hostSections: (classroom, viewer) => ({
    ...studentSectionsForHost(classroom, viewer),
    workVersion: viewer.projector ? null : workVersionOf(classroom.state),
  }),
  personalSections: (context, viewer) =>
    Object.assign(ownSections(context.classroom.state, viewer), signInSections(context.classroom, viewer), {
      undo: offerFor(context),
    }),
  barredCommands,
  whyNotInTeamRoom,
  whyUnavailable,
  amendOutcome: (context, outcome) =>
    withPresenceNoted(context, withBoardProjected(context, noteForUndo(context.room, outcome))),
  onRunReplaced: forgetUndo,
  runsStillNeeded: runsKeptForUndo,
  recordClaims,
};

function whyUnavailable(context: Context, availability: Availability): Refusal | undefined {
  if (availability.needsClassmates && context.classroom.state.env.singleUser) return NEEDS_CLASSMATES;
  return lessonRefusal(context, availability);
}

function barredCommands(context: Context): PersonalView['barred'] {
  const barred = new Map<Refusal, string[]>();
  // Most commands share their permission with others, so each permission is asked only once.
  const asked = new Map<Permission, Refusal | undefined>();
  for (const [type, { may, availability }] of COMMANDS) {
    if (!asked.has(may)) asked.set(may, may(context));
    const refusal = asked.get(may) ?? whyUnavailable(context, availability);
    if (!refusal) continue;
    if (!barred.has(refusal)) barred.set(refusal, []);
    barred.get(refusal)?.push(type);
  }
  return [...barred].map(([{ reason }, commands]) => ({ reason, commands }));
}
