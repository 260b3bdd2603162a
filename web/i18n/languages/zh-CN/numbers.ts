export { figure } from '../en/numbers.ts';
