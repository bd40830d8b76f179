// Ten thousand screens. This process and the server each need that many open files: see `ulimit -n`.
import { KINDS, school } from './school.mjs';

// The Plain's step costs next to nothing, so this measures the viewers and not a model.
export default () => school(334, KINDS.slice(0, 1));
