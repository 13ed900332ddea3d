/** `.ci/run` takes the long tests with fewer kills and shorter walks, and the same assertions. */
export const IS_SHORT = process.env.LONG === "short";
