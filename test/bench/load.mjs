import { figure, quantile } from './measure.mjs';

const spread = (values) => `p50 ${figure(quantile(values, 0.5), 1)} ms, p99 ${figure(quantile(values, 0.99), 1)} ms`;

/** Does `work`, which is given a way to send commands that times them, and gives the rows that say how the server bore it. */
export async function underLoad(server, what, screens, work) {
  const commandMs = [];
  const send = async (viewer, command) => {
    const sent = performance.now();
    return viewer.command(command).finally(() => commandMs.push(performance.now() - sent));
  };
  const [before, ownBefore, started] = [await server.ask(), process.cpuUsage(), performance.now()];
  await work(send);
  const { cpuMs, memory, beats } = await server.ask();
  const [elapsed, own] = [performance.now() - started, process.cpuUsage(ownBefore)];
  const share = (cpuMs - before.cpuMs) / elapsed;
  const missed = beats.reduce((sum, beat) => sum + beat.missed, 0);
  return [
    {
      what: `${what}, on ${process.env.BENCH_DATABASE_URL ? 'PostgreSQL' : 'SQLite'}`,
      ours: `${missed} of ${figure(beats.length + missed)} ticks missed`,
      target: 'none missed',
      met: missed === 0,
    },
    { what: '… tick delay', ours: spread(beats.map(({ lateMs }) => lateMs)) },
    {
      what: `… delay of ${figure(commandMs.length)} commands`,
      ours: spread(commandMs),
      target: 'p99 under 50 ms',
      met: quantile(commandMs, 0.99) < 50,
    },
    {
      what: '… CPU and memory',
      ours: `${figure(share * 100)}% of a core, ${figure((share * 1e6) / screens)} µs a second for each screen; ${figure(memory.rss / 1e6)} MB resident`,
      beside: `the load generator: ${figure((own.user + own.system) / elapsed / 10)}% of a core`,
    },
  ];
}
