export type { Position, PositionCard } from './position.ts';
export { scenario } from './scenario.ts';
export type { Scenario } from './scenario-api.ts';
export { type SimulationFailure, type SimulationOptions, type SimulationReport, simulate } from './simulation.ts';
