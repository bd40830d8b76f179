import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Classroom } from '../../shared/engine/core/classroom.ts';
import type { Lateness } from '../../shared/engine/scheduling/tick-timer.ts';

const BUCKETS = [0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

/** Collects Prometheus metrics. None is labelled with a room's code, since anyone who has the code can join. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];
  private readonly rooms = new Gauge({ name: 'wildlife_rooms', help: 'Rooms in memory', registers: this.registers });
  private readonly viewers = new Gauge({
    name: 'wildlife_viewers',
    help: 'Connected screens',
    registers: this.registers,
  });
  private readonly missed = new Counter({
    name: 'wildlife_ticks_missed_total',
    help: 'Ticks dropped because the server was late',
    registers: this.registers,
  });
  private readonly tickDelay = this.histogram('wildlife_tick_delay_seconds', 'How long after its time a tick began');
  private readonly commandTime = this.histogram('wildlife_command_seconds', 'From a command’s arrival to its answer');

  constructor(readonly served: boolean) {
    if (served) collectDefaultMetrics({ register: this.registry });
  }

  tick({ lateMs, missed }: Lateness): void {
    this.tickDelay.observe(lateMs / 1000);
    this.missed.inc(missed);
  }

  /** Returns the function to call when the command is answered. */
  timeCommand(): () => void {
    return this.commandTime.startTimer();
  }

  async report(classes: Classroom[]): Promise<{ type: string; text: string }> {
    this.rooms.set(classes.reduce((sum, { rooms }) => sum + rooms.loaded().length, 0));
    this.viewers.set(classes.reduce((sum, { participants }) => sum + participants.viewers.size, 0));
    return { type: this.registry.contentType, text: await this.registry.metrics() };
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ name, help, buckets: BUCKETS, registers: this.registers });
  }
}
