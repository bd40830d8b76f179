import back from 'icon:lucide/arrow-left';
import eye from 'icon:lucide/eye';
import flag from 'icon:lucide/flag';
import lock from 'icon:lucide/lock';
import repeat from 'icon:lucide/repeat';
import alert from 'icon:lucide/triangle-alert';
import offline from 'icon:lucide/wifi-off';
import close from 'icon:lucide/x';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { ALIVE, LET_GO } from '../../../shared/models/players.ts';
import type { Team, UndoOffer } from '../../../shared/protocol/view.ts';
import { translated } from '../../../shared/text/language.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { recall, remember } from '../../connection/memory.ts';
import { pathTo, SINGLE_FILE } from '../../connection/paths.ts';
import { personal } from '../../connection/profile.ts';
import { Button } from '../../controls/button.tsx';
import { Icon } from '../../controls/icon.tsx';
import { readMemory } from '../../controls/remembered.ts';
import { FeedLine } from '../feed/feed.tsx';
import { GoToTick } from '../figures/go-to-tick.tsx';
import { chosenAssignment, openTool, showTool } from '../room/open-tool.ts';
import { isReplay, isRoundOpen, ownLife, playersIn } from '../room/playing.ts';
import { heldTick, stopReading } from '../room/reading.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { savedWork } from '../single-file/saved-work.ts';
import { KeepACopy } from '../single-file/your-work.tsx';
import { teacherHome } from '../teacher/teacher-state.ts';
import { classJustLeft, forgetLastClass } from './last-class.ts';
import { Undo, useUndoOffer } from './undo.tsx';

/** These feed entries are not about the board. Until there is another kind, the hint on how to begin matters more. */
const NOT_OF_THE_BOARD = /^feed\.(\w*Team|droppedMember|namedRoom|policy|locked|unlocked|removed|readmitted)$/;

interface Line {
  text: ComponentChildren;
  icon?: string;
  tone?: 'warning' | 'private' | 'ending';
  /** The control that acts on this line. */
  action?: ComponentChildren;
}

/**
 * Shows the one thing that this screen most needs to know or do now. It never covers the board. `instead` is the text
 * for a screen that shows another board.
 */
export function StatusBanner({ instead }: { instead?: string }): VNode {
  const room = useRoom();
  const rewound = useComputed(() => isReplay(room)).value;
  const begun = useComputed(() => room.tick.value > 0).value;
  const remark = useComputed(() => remarkOn(room)).value;
  const round = roundLine(useComputed(() => roundReminder(room)).value);
  const undo = useUndoOffer();
  const given: Line | undefined = instead ? { text: <b>{instead}</b> } : undefined;
  const urgent =
    troubleLine(room) ??
    readingLine(room) ??
    leftClassLine(room) ??
    signInLine(room) ??
    given ??
    round ??
    onlookerLine(room);
  const notable =
    urgent ??
    endingLine(room) ??
    remarkLine(room, remark) ??
    ownTeamLine(room) ??
    returnedWorkLine(room) ??
    lockLine(room) ??
    unsavedLine(room) ??
    catchUpLine(room);
  const line = notable ?? newsLine(room, rewound, begun);
  // Undo has its own line, which names the action. The latest feed entry is shown beside it only if it is someone else's.
  const { feed, you } = room.view.value;
  const latest = feed.at(-1);
  const undone = urgent ? undefined : undo && undoLine(room, undo);
  const isOthersNews = !SINGLE_FILE && latest !== undefined && latest.id !== undo?.entry && latest.who?.id !== you.id;
  return (
    <section class="banner" aria-label={t('banner.label')} data-plain={!notable && !undone}>
      {(!undone || notable || isOthersNews) && <BannerLine key="line" {...line} />}
      {undone && <BannerLine key="undo" {...undone} />}
    </section>
  );
}

function BannerLine({ text, icon, tone, action }: Line): VNode {
  return (
    <div class="now" data-tone={tone}>
      {icon && <Icon src={icon} />}
      <p role="status" aria-live={tone === 'warning' || tone === 'ending' ? 'polite' : 'off'}>
        {text}
      </p>
      {action && <div class="actions">{action}</div>}
    </div>
  );
}

function undoLine({ view }: RoomClient, undo: UndoOffer): Line {
  const entry = SINGLE_FILE ? undefined : view.value.feed.find(({ id }) => id === undo.entry);
  return { text: entry ? <FeedLine entry={entry} /> : t('banner.canUndo'), action: <Undo undo={undo} /> };
}

/** Tells a student in the class's room that their team is at work without them. */
function ownTeamLine(room: RoomClient): Line | undefined {
  const { people, you, predicting, lesson } = room.view.value;
  if (you.host || room.inTeam || room.projector || predicting || lesson) return undefined;
  const team = room.ownTeams.value.find(({ code }) =>
    people.some(({ id, rooms }) => id !== you.id && rooms.includes(code)),
  );
  return team && goToTeamLine(room, team);
}

function goToTeamLine(room: RoomClient, team: Team): Line {
  const action = <Button onClick={() => room.go(team.code)}>{t('lessons.goToMyTeam')}</Button>;
  return { tone: 'private', text: t('banner.teamAtWork', { team: nameOfTeam(team) }), action };
}

function troubleLine({ live, link, view, locked }: RoomClient): Line | undefined {
  if (!live.value) return { icon: offline, tone: 'warning', text: t('banner.reconnecting') };
  const found = view.value.status.trouble;
  const sequel = found?.kind === 'store' ? ` ${t('banner.roomPausedTemporarily')}` : '';
  if (found) return { icon: alert, tone: 'warning', text: inWords(found) + sequel };
  if (link.value.state !== 'live' || !link.value.behind) return undefined;
  // A slow network may last a whole lesson, so its warning must not hide the lock.
  const text = t('banner.screenBehind') + (locked.value ? ` ${t('banner.controlsLocked')}` : '');
  return { icon: alert, tone: 'warning', text };
}

function readingLine(room: RoomClient): Line | undefined {
  const tick = heldTick.value;
  if (tick === undefined) return undefined;
  const action = (
    <>
      <GoToTick tick={tick} />
      <Button kind="quiet" icon={close} label={t('banner.stopReading')} onClick={stopReading} />
    </>
  );
  const text = room.barredFrom('seek') ? t('banner.readingTick', { tick }) : t('banner.readingOnThisScreen');
  return { icon: eye, tone: 'private', text, action };
}

function leftClassLine(room: RoomClient): Line | undefined {
  const code = classJustLeft(room);
  if (!code) return undefined;
  const action = (
    <>
      <Button onClick={() => room.go(code)}>{t('common.backToClass')}</Button>
      <Button kind="quiet" icon={close} label={t('banner.stayHere')} onClick={forgetLastClass} />
    </>
  );
  return { tone: 'private', text: t('banner.leftClass', { code }), action };
}

function signInLine(room: RoomClient): Line | undefined {
  const { signInRequests } = room.view.value;
  const waiting = signInRequests?.filter(({ participant }) => room.isPresent(participant)) ?? [];
  const [first] = waiting;
  if (!first || openTool.value === 'students') return undefined;
  const { id: request, name, candidates, isTaken } = first;
  const [only] = isTaken && candidates.length === 1 ? candidates : [];
  const action = (
    <>
      {only && (
        <Button kind="primary" onClick={() => room.send({ type: 'allowSignIn', request, student: only.id })}>
          {t('students.allow')}
        </Button>
      )}
      <Button onClick={() => showTool('students')}>{t('students.seeRequests', { count: waiting.length })}</Button>
    </>
  );
  const isHere = only && room.isPresent(only.id);
  const text = t(isHere ? 'students.secondDeviceWantsIn' : 'students.wantsToSignIn', { name: only?.name ?? name });
  return { tone: 'private', text, action };
}

/** Tells a student that marked work has come back, until they have looked at it. */
function returnedWorkLine({ view, classCode }: RoomClient): Line | undefined {
  const { returned, predicting } = view.value;
  const [key, mark] = [personal('returned'), `${classCode} ${returned?.at}`];
  if (!returned || predicting || readMemory(() => recall(key)) === mark) return undefined;
  const look = (): void => {
    remember(key, mark);
    chosenAssignment.value = returned.assignment;
    showTool('work');
  };
  return { tone: 'private', text: t('marks.workIsBack'), action: <Button onClick={look}>{t('marks.seeIt')}</Button> };
}

function catchUpLine(room: RoomClient): Line | undefined {
  const { catchUps, ownBoard } = room.view.value;
  const [first] = catchUps;
  if (!first || ownBoard?.catchingUp) return undefined;
  return {
    tone: 'private',
    text: t('students.openedForYou', { title: translated(first.title) }),
    action: <Button onClick={() => room.catchUpOn(first.assignment)}>{t('students.catchUp')}</Button>,
  };
}

function roundLine(text: string | undefined): Line | undefined {
  return text
    ? {
        text: <b>{text}</b>,
        action: (
          <Button onClick={() => showTool('play')}>
            {text === t('hunt.isOpen') ? t('hunt.hunt') : t('screens.playAnimal')}
          </Button>
        ),
      }
    : undefined;
}

/** Returns a reminder that a round is open, for a screen that does not have the Play tool open. */
function roundReminder(room: RoomClient): string | undefined {
  if (!isRoundOpen(playersIn(room)?.stage) || room.projector || openTool.value === 'play' || isReplay(room))
    return undefined;
  if (playersIn(room)?.round?.hunt) return t('hunt.isOpen');
  const fate = ownLife(room)?.fate ?? LET_GO;
  return fate === LET_GO ? t('banner.roundOpen') : fate === ALIVE ? t('banner.animalWaiting') : t('banner.animalGone');
}

/** Tells someone who is looking at a team's board that they are not a member, and offers a way to join or leave. */
function onlookerLine(room: RoomClient): Line | undefined {
  const { you } = room.view.value;
  const team = room.team.value;
  if (!team || you.host || team.members.includes(you.id) || room.projector) return undefined;
  const own = room.ownTeams.value.at(-1);
  // A team with no members has been emptied by the host, so someone who is still in it is shown the way to their own.
  if (own && team.members.length === 0) return goToTeamLine(room, own);
  const shut = room.barredFrom('joinTeam');
  const action = shut ? (
    <Button icon={back} onClick={() => room.go(room.classCode)}>
      {t('banner.leave')}
    </Button>
  ) : (
    <>
      {own && <Button onClick={() => room.go(own.code)}>{nameOfTeam(own)}</Button>}
      <Button kind={own ? undefined : 'primary'} onClick={() => room.send({ type: 'joinTeam' })}>
        {t('banner.joinTeam')}
      </Button>
    </>
  );
  return { icon: eye, tone: 'private', text: shut ?? t('banner.viewingTeamBoard'), action };
}

function endingLine(room: RoomClient): Line | undefined {
  const { status, controls } = room.view.value;
  const { notice } = status;
  // The notice of an ending is dropped once the run plays on past it.
  if (!notice || (controls.playing && controls.onSettle !== 'restart' && notice.kind !== 'loop')) return undefined;
  const heading = t(`banner.${notice.kind}`, { tick: notice.tick });
  const text = (
    <>
      {heading} <b>{inWords(notice)}.</b>
      {notice.kind !== 'loop' && controls.playing && ` ${t('banner.startingOver')}`}
      {room.barredFrom('play') && ` ${t('banner.controlsLocked')}`}
    </>
  );
  return { icon: notice.kind === 'loop' ? repeat : flag, tone: 'ending', text };
}

function remarkOn({ frame }: RoomClient): string | undefined {
  const remark = frame.value.world.remark?.();
  return remark && inWords(remark);
}

function remarkLine({ locked }: RoomClient, remark: string | undefined): Line | undefined {
  return remark ? { icon: alert, text: remark + (locked.value ? ` ${t('banner.controlsLocked')}` : '') } : undefined;
}

function lockLine(room: RoomClient): Line | undefined {
  if (!room.locked.value) return undefined;
  const line = { icon: lock, tone: 'warning' } as const;
  const { you, classroom } = room.view.value;
  const teamsFree = !room.inTeam && !classroom.teamsLocked && classroom.teams.some(({ locked }) => !locked);
  if (you.host && !room.projector)
    return { ...line, text: teamsFree ? t('banner.lockedExceptTeams') : t('banner.lockedForOthers') };
  const text = t('banner.hostLockedControls');
  if (room.barredFrom('fork') || room.projector) return { ...line, text };
  return {
    ...line,
    text: room.inTeam ? text : t('banner.teamsOpen'),
    action: <Button onClick={() => showTool('teams')}>{t('banner.workInTeam')}</Button>,
  };
}

function unsavedLine({ view }: RoomClient): Line | undefined {
  const { predicting } = view.value;
  if (!SINGLE_FILE || savedWork.value.kept || predicting) return undefined;
  return {
    icon: alert,
    tone: 'warning',
    text: t('singleFile.storageBlocked'),
    action: <KeepACopy />,
  };
}

function newsLine({ view, inTeam, model, projector }: RoomClient, rewound: boolean, begun: boolean): Line {
  const { feed, lesson, predicting, controls, you } = view.value;
  if (predicting) return { text: t('banner.predictFirst') };
  const latest = SINGLE_FILE ? undefined : feed.at(-1);
  if (latest && !feed.every(({ key }) => NOT_OF_THE_BOARD.test(key))) return { text: <FeedLine entry={latest} /> };
  if (you.host && !projector && teacherHome.value?.linkSaved === false) {
    const action = (
      <a class="button" href={pathTo('/teacher')}>
        {t('teacher.saveIt')}
      </a>
    );
    return { tone: 'private', text: t('teacher.linkNotSaved'), action };
  }
  if (lesson) return { text: <bdi>{translated(lesson.lesson)}</bdi> };
  if (projector || controls.playing) return { text: model.value.summary };
  if (inTeam) return { text: t('banner.teamBoardHint') };
  if (rewound) return { text: t('banner.replayHint') };
  return { text: begun ? t('banner.pressPlayToGoOn') : t('banner.pressPlayToBegin') };
}
