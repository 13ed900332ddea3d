/** A date as it is stored, YYYY-MM-DD, by this computer's calendar. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part, place) => String(part).padStart(place === 0 ? 4 : 2, "0"))
    .join("-");
