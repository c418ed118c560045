export type { Position, PositionCard } from './position.ts';
export { type Scenario, scenario } from './scenario.ts';
export { type SimulationFailure, type SimulationOptions, type SimulationReport, simulate } from './simulation.ts';
