// What was typed in another script, as the Latin letters and digits that it stands for.

/** Unicode keeps each script's digits in a run of ten, from zero, and some runs adjoin. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((point - zero) % 10);
}

export const plainDigits = (text: string): string =>
  text.normalize("NFKC").replace(/\p{Nd}/gu, digitValue);

/** Cyrillic and then Greek capitals, above the Latin ones that they cannot be told from. */
const FOREIGN = "АВСЕНІЈКМОРЅТХУΑΒΕΗΙΚΜΝΟΡΤΧΥΖ";
const LATIN = "ABCEHIJKMOPSTXYABEHIKMNOPTXYZ";

/** For a code or a cell, whose letters' case does not matter. Never for a name. */
export const plainSigns = (text: string): string =>
  plainDigits(text).replace(
    /[\u0370-\u04ff]/g,
    (letter) => LATIN[FOREIGN.indexOf(letter.toUpperCase())] ?? letter,
  );
