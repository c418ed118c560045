/** A margin of error at 95% is so many standard errors. */
const Z = 1.96;

/** The mean of some figures, and their spread by Welford's method. */
export class Sample {
  #count = 0;
  #sum = 0;
  #squares = 0;

  add(figure: number): void {
    const offset = figure - this.mean;
    this.#count += 1;
    this.#sum += figure;
    this.#squares += offset * (figure - this.mean);
  }

  get mean(): number {
    return this.#count > 0 ? this.#sum / this.#count : 0;
  }

  /** It is 0 for a single figure, which shows no spread. */
  get margin(): number {
    return this.#count > 1 ? Z * Math.sqrt(this.#squares / (this.#count - 1) / this.#count) : 0;
  }
}

/** A share of wins with its margin of error, by Agresti and Coull's interval, which holds near none and all. */
export function describeShare(wins: number, games: number): string {
  const share = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = Z * Math.sqrt((share * (1 - share)) / (games + Z ** 2));
  return `${((100 * wins) / games).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}

export function describeMean(mean: number, margin: number): string {
  return `${mean.toFixed(2)} ± ${margin.toFixed(2)}`;
}
