import type { ComponentType } from 'preact';
import type { KindName, OwnFields, Question } from '../../../../shared/lessons/question.ts';
import type { AnswerValue } from '../../../../shared/lessons/question-kinds/kind.ts';
import type { Model } from '../../../../shared/models/model.ts';
import type { Asked, GivenAnswer } from '../../../../shared/protocol/lesson-view.ts';
import type { Curve, CurveChart } from '../curve-chart.tsx';

export type QuestionOf<Name extends KindName> = Extract<Question, { kind: Name }>;

type AskedOf<Name extends KindName> = Asked & { question: QuestionOf<Name> };

/** A number that was read off a graph or a table, and a sentence that says what it is. */
export interface Measurement {
  value: number;
  sentence: string;
}

export interface FieldsProps<Name extends KindName> {
  question: QuestionOf<Name>;
  model: Model;
  set(fields: Partial<OwnFields<Name>>): void;
}

export interface InputProps<Name extends KindName> {
  asked: AskedOf<Name>;
  /** True while the board is set up for this question. */
  isUp: boolean;
  /** The id of the element that holds the prompt. */
  promptId: string;
  /** The answer that has been sent, if one has. */
  sent: AnswerValue | undefined;
  /** The text for a text field: the draft, or else the answer that has been sent. */
  text: string;
  setText(text: string): void;
  send(value: AnswerValue): void;
  sendDraft(): void;
}

export interface KeyProps<Name extends KindName> {
  asked: AskedOf<Name>;
  own?: GivenAnswer;
  /** The key that was measured from this student's run. */
  expected?: number;
}

export interface ResultsProps<Name extends KindName> {
  asked: AskedOf<Name>;
  results: AnswerValue[];
  own?: AnswerValue;
}

/** The display for a kind of question whose answers can be put into words. */
interface InWords<Name extends KindName> {
  as: 'words';
  describe(asked: AskedOf<Name>, value: AnswerValue): string;
  /** Shows the class's answers, without names. There is at least one. */
  Results: ComponentType<ResultsProps<Name>>;
  /** Stands in for the results on the projector until the reveal. */
  Preview?: ComponentType<{ question: QuestionOf<Name> }>;
}

/** The display for a kind whose answers are drawn. One chart takes the answer, and later shows it among the class's. */
interface OnChart {
  as: 'chart';
  /** Shows the chart that follows the board as it plays. */
  Live: typeof Curve;
  /** Shows one answer, in a list or a report. */
  Still: typeof CurveChart;
}

/** Describes how the page edits, answers and shows one kind of question. */
export interface KindView<Name extends KindName> {
  label: string;
  /** The fields that only this kind has. */
  fieldNames: readonly (keyof OwnFields<Name>)[];
  /** Returns the fields that a new question of this kind starts with. */
  blank(model: Model): OwnFields<Name>;
  /** The author's fields that go under the prompt, and those that go in the row with the settings of the reveal. */
  Fields?: ComponentType<FieldsProps<Name>>;
  RowFields?: ComponentType<FieldsProps<Name>>;
  /** The author's fields for the key. */
  KeyFields?: ComponentType<FieldsProps<Name>>;
  /** Says what the right answer is, and how near an answer came. It shows nothing while the key is withheld. */
  Key?: ComponentType<KeyProps<Name>>;
  /** Adapts a half-written question that was begun in another world. */
  adapt?(question: QuestionOf<Name>, model: Model): Question;
  /** Tidies a question before it is asked or saved. */
  finish?(question: QuestionOf<Name>): Question;
  /** Says what a finished question still lacks. */
  fault?(question: QuestionOf<Name>): string | undefined;

  /** The student's control that goes under the prompt, and the one that goes in the row with the Send button. */
  Input?: ComponentType<InputProps<Name>>;
  RowInput?: ComponentType<InputProps<Name>>;
  /** Whether an answer waits as a draft for the Send button, or goes at once. `quoted` also says what was sent. */
  sending: 'by-button' | 'at-once' | 'at-once-quoted';
  /** Turns a draft into an answer, or says why it is not one. Without this, the draft is the answer. */
  readDraft?(draft: AnswerValue): { value: AnswerValue | undefined; fault: string | undefined };
  /** Returns the draft with a measurement put into it, if this kind of answer can take one. */
  withMeasurement?(draft: string, measurement: Measurement, question: QuestionOf<Name>): string;

  display: InWords<Name> | OnChart;
}
