// What the page needs of the protocol at run time. The schemas stay out of its bundle.

/** The number that the page gives in its handshake. The server also accepts 1, which means the same. */
export const PROTOCOL = 2;

/** In ticks a second. */
export const SLOWEST = 1 / 60;
export const FASTEST = 30;
export const USUAL_SPEED = 2;

export const LONGEST_NAME = 24;
export const LONGEST_ROOM_NAME = 40;
export const LONGEST_RUN_NAME = 60;
/** Of any text in a snapshot. */
export const LONGEST_FINDING = 600;
export const MOST_SQUARES_PAINTED = 2500;
/** Ticks whose counts can be asked for at a time. */
export const MOST_COUNTS = 20_000;
/** In ticks: ten minutes, at ten a second. */
export const LONGEST_ROUND = 6000;
/** From Play to a round's first tick. */
export const COUNTDOWN_MS = 3000;
export const FEED_LENGTH = 40;
/** Of each person's own runs in a room that are neither named nor linked. */
export const RUNS_KEPT = 200;

export const TOKEN_HEADER = 'x-wildlife-token';
