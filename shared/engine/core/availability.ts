import type { ControlGroup } from '../../lessons/controls.ts';

/** Says when a command is withheld from someone whom its permission would let through. */
export interface Availability {
  /**
   * The group of controls that a lesson's step must allow before a student can send the command. With `any`, every
   * group will do. With `none`, steps do not limit the command.
   */
  lessonControl: ControlGroup | 'any' | 'none';
  /** True if a student could use the command to see, try out or alter what an open prediction asks about. */
  spoilsPrediction: boolean;
  /** True if the command makes no sense for one person alone, so that the single file refuses it. */
  needsClassmates: boolean;
}
