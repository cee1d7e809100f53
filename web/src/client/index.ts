// A typed client for a Daeguk server. This folder imports nothing from outside itself.
export * from './clock';
export * from './connection';
export * from './http';
export * from './lag';
export * from './lobby-feed';
export * from './match-feed';
export * from './protocol';
export * from './records';
export * from './rematches';
export * from './seeker';
export * from './store';
export * from './study';
export * from './tournament-feed';
