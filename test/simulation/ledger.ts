import assert from 'node:assert/strict';

/** After these the command may or may not have been stored. After any other refusal it was not. */
const UNCERTAIN = ['store-failed', 'unavailable'];

/** Commands that set one thing, of which the latest that was acknowledged must stand. */
const SETTERS = {
  speed: (code, { ticksPerSecond }) => [`speed ${code}`, ticksPerSecond],
  lock: (code, { locked }) => [`locked ${code}`, locked],
  nameRun: (code, { run, name }) => [`name ${code} ${run}`, name],
  rename: (_code, { name }, id) => [`person ${id}`, name],
  answer: (_code, { question, value, draft }, id) => (draft ? [] : [`answer ${question} ${id}`, String(value)]),
  policy: (_code, { teamsLocked }) => ['teamsLocked', teamsLocked],
};

/** As docs/developers/protocol.md lists them. */
const HOSTS_OWN =
  /^(lock|nameRoom|policy|remove|clearMadeBy|readmit|pauseTeams|recall|newHostKey|deleteRun|ask|pick|putAway|setLesson|lessonPace|moveWork|roster|allowSignIn|replaceStudentCode|eraseStudent|openAssignment|clearPool|showSnapshot|project|dealTeams|moveMember|mark|questionPoints|returnWork|(hide|close|compare)Team)$/;

/** What has been acknowledged, kept from the commands and their answers alone. */
export class Ledger {
  /** For each thing that is set, the attempts whose value it may have. */
  settings = new Map();
  /** Each is true of a run unless someone asked for that run to go. */
  facts = [];
  teams = [];
  mayBeGone = new Set();
  gone = new Set();
  handedOver = new Set();
  /** Whose teams, runs and names of runs the host has asked to have cleared. */
  cleared = new Set();
  /** Settings that a question or a lesson's step may have changed as well. */
  alsoSet = new Set();
  /** Rooms in which someone has asked for an undo. Undoing paint moves a run's name to the run without that paint. */
  undoneIn = new Set();
  acknowledged = new Set();

  /** Returns the function to call with the answer. */
  sent(screen, connection, command) {
    const { code, participant } = connection;
    const target = { deleteRun: `${code} ${command.run}`, closeTeam: command.team }[command.type];
    if (target && screen.person.hostKey) this.mayBeGone.add(target);
    if (command.type === 'clearMadeBy' && screen.person.hostKey) this.cleared.add(command.participant);
    // Names and answers then change hands.
    if (command.type === 'moveWork' && screen.person.hostKey) this.handedOver.add(command.from).add(command.to);
    if (command.type === 'undo') this.undoneIn.add(code);
    if (command.lock) this.alsoSet.add(`locked ${code}`);
    if (/^(setLesson|lessonStep)$/.test(command.type)) this.alsoSet.add(`speed ${code}`);
    const [name, value] = SETTERS[command.type]?.(code, command, participant.id) ?? [];
    const attempt = { value, open: true };
    const setting = this.settings.get(name) ?? { attempts: [], known: false };
    if (name) this.settings.set(name, setting);
    setting.attempts.push(attempt);

    return (answer) => {
      attempt.open = false;
      if (!answer.ok) {
        if (!UNCERTAIN.includes(answer.error.code))
          setting.attempts = setting.attempts.filter((other) => other !== attempt);
        return;
      }
      assert(screen.person.hostKey || !HOSTS_OWN.test(command.type), `A student was allowed to ${command.type}`);
      this.acknowledged.add(command.type);
      Object.assign(setting, {
        known: true,
        attempts: setting.attempts.filter((other) => other === attempt || other.open),
      });
      if (target) this.gone.add(target);
      if (command.type === 'fork') this.teams.push({ code: answer.code, by: participant.id });
      if (command.type === 'paint') {
        // A tick that was due may have gone by since, so the paint's own tick is that of the newest change.
        const { id, run } = connection.room.timeline;
        this.facts.push({ by: participant.id, code, run: id, change: { tick: run.changes.at(-1)?.tick, ...command } });
      }
      if (answer.path)
        this.facts.push({
          by: participant.id,
          code,
          run: command.run,
          ticks: Number(answer.path.match(/ticks=(\d+)/)[1]),
        });
    };
  }

  /** `stored` has what a fresh engine reads from the store: the value of each setting, and each listed run's file. */
  check({ settings, files, teams }) {
    for (const [name, { known, attempts }] of this.settings) {
      if (!known || !settings.has(name) || this.alsoSet.has(name) || this.handedOver.has(name.split(' ').at(-1)))
        continue;
      const [what, code] = name.split(' ');
      if (what === 'name' && settings.get(name) === null && (this.cleared.size > 0 || this.undoneIn.has(code)))
        continue;
      assert(
        attempts.some(({ value }) => value === settings.get(name)),
        `An acknowledged setting is missing: ${name} is ${settings.get(name)}`,
      );
    }
    for (const { code, by } of this.teams)
      assert(teams.includes(code) || this.mayBeGone.has(code) || this.cleared.has(by), `Team ${code} is missing`);
    for (const target of this.gone) assert(!files.has(target) && !teams.includes(target), `${target} has come back`);
    for (const { by, code, run, change, ticks = 0 } of this.facts) {
      const file = files.get(`${code} ${run}`);
      if (!file && (this.cleared.has(by) || this.mayBeGone.has(code) || this.mayBeGone.has(`${code} ${run}`))) continue;
      assert(file?.ticks >= ticks, `Run ${run} of ${code} is missing, or shorter than its link`);
      const kept = !change || file.changes.some((other) => JSON.stringify(other) === JSON.stringify(change));
      assert(kept, `An acknowledged paint is missing from run ${run} of ${code}`);
    }
  }
}
