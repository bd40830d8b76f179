export { makeAttempt as default } from '../../shared/models/ecosystem/balance.ts';
