export * from '../views/theme.ts';
