/** With a true minus sign, which is as wide as a digit. */
export const numeral = (value: number): string => String(value).replace("-", "−");
