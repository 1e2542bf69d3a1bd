// `./run test` runs a sample of each long sweep, and `./run test full` all of it.

export const IS_FULL = Boolean(process.env.TEST_FULL);

/** The items at these places, or all of them in a full run. A place past the end wraps round. */
export function sample<T>(items: readonly T[], ...places: number[]): readonly T[] {
  return IS_FULL ? items : places.map((place) => items[place % items.length]);
}

/** For a long test that plays what another test plays, under one more condition. */
export const ONLY_IN_FULL = { tag: "@full" };
