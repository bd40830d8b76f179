// Ten thousand screens. This process and the server each need that many open files: see `ulimit -n`.
import { school } from './school.mjs';

export default () => school(334);
