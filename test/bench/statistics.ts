export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function quantile(values, share) {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  return Math.round(value * 100) / 100;
}
