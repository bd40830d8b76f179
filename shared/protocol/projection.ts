/** The things that a class's projector can show. A question that has been revealed is shown with its results. */
export const PROJECTIONS = ['board', 'team-boards', 'question', 'round-results', 'plot', 'snapshot'] as const;

export interface Projection {
  shows: (typeof PROJECTIONS)[number];
  /** The id of the question, if one is shown. */
  question?: number;
  /** Set if the host chose the board just as a round ended, when it would otherwise give way to the round's results. */
  overResults?: true;
}
