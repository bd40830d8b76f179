// The protocol's constants that the page needs at run time. They are kept apart so the schemas stay out of its bundle.

/** The protocol version that the page gives in its handshake. The server also accepts 1, which means the same. */
export const PROTOCOL = 2;

/** The slowest, fastest and usual speeds, in ticks a second. */
export const SLOWEST = 1 / 60;
export const FASTEST = 30;
export const USUAL_SPEED = 2;

export const LONGEST_NAME = 24;
export const LONGEST_ROOM_NAME = 40;
export const LONGEST_RUN_NAME = 60;
/** The maximum length of any text in a snapshot. */
export const LONGEST_FINDING = 600;
export const MOST_SQUARES_PAINTED = 2500;
/** The most ticks whose counts can be asked for in one request. */
export const MOST_COUNTS = 20_000;
/** The longest round, in ticks. It is ten minutes at ten ticks a second. */
export const LONGEST_ROUND = 6000;
/** The time from pressing Play to a round's first tick. */
export const COUNTDOWN_MS = 3000;
export const FEED_LENGTH = 40;
/** How many of each person's own runs a room keeps, apart from those that are named or linked. */
export const RUNS_KEPT = 200;

export const TOKEN_HEADER = 'x-wildlife-token';

/** The single file's first token, and its host key. It need not be secret, and being fixed it needs no storage. */
export const SINGLE_USER = 'whoever-has-this-device';

/** The largest size of team that a host can deal students into. */
export const LARGEST_TEAM = 12;

/** A hunter may catch one animal in this many seconds. */
export const CATCH_EVERY_SECONDS = 2;
