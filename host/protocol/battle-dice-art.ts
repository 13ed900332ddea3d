// The drawings that the pages and the printed mats share: SVG paths in a square of 100.

/** Every shape is outlined in ink. A `line` is not filled. */
export type Paint = "line" | "ink" | "paper" | "tint" | "accent";
export type Drawing = [Paint, string][];

function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/** Each die's outline, the face that bears its number, and where and how large that stands. */
export const DIE_SHAPES = {
  4: { body: "M50 3L98 84L88 95H12L2 84Z", face: "M50 3L88 95H12Z", edges: "", y: 68, size: 42 },
  6: {
    body: "M22 7H78Q93 7 93 22V78Q93 93 78 93H22Q7 93 7 78V22Q7 7 22 7Z",
    face: "M23 7H77Q93 7 93 23V72Q93 86 78 86H22Q7 86 7 72V23Q7 7 23 7Z",
    edges: "",
    y: 47,
    size: 50,
  },
  10: {
    body: "M50 2L97 42V64L50 98L3 64V42Z",
    face: "M50 2L83 63L50 83L17 63Z",
    edges: "M83 63L97 64M17 63L3 64M50 83V98",
    y: 54,
    size: 38,
  },
  20: {
    body: "M50 2L94 26V74L50 98L6 74V26Z",
    face: "M50 12L88 76H12Z",
    edges: "M50 2V12M6 26L50 12L94 26L88 76L50 98L12 76Z",
    y: 57,
    size: 35,
  },
};

/** The pips of a six-sided die, as places 0 to 8 in a square of three by three. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Spades, hearts, clubs and diamonds. */
export const SUIT_PATHS = [
  "M50 2C36 26 6 40 6 62C6 82 34 88 46 70C45 84 40 92 33 98H67C60 92 55 84 54 70C66 88 94 82 94 62C94 40 64 26 50 2Z",
  "M50 96C38 74 4 56 4 30C4 4 42 0 50 27C58 0 96 4 96 30C96 56 62 74 50 96Z",
  "M44 44A23 23 0 1 1 56 44L55 50A22 22 0 1 1 54 68C55 84 60 92 67 98H33C40 92 45 84 46 68A22 22 0 1 1 45 50Z",
  "M50 0Q66 28 90 50Q66 72 50 100Q34 72 10 50Q34 28 50 0Z",
];

const KNIGHT: Drawing = [
  ["accent", "M47 24C42 6 62 0 78 6C88 10 92 22 90 32C82 20 68 16 56 26Z"],
  ["tint", "M14 98Q18 84 34 82H66Q82 84 86 98Z"],
  ["paper", "M24 52C24 12 76 12 76 52V78Q50 96 24 78Z"],
  ["tint", "M20 44Q50 36 80 44V60Q50 68 20 60Z"],
  ["ink", "M30 49Q50 45 70 49V55Q50 58 30 55Z"],
  ["line", "M50 22V40M38 70V78M46 71V81M54 71V81M62 70V78"],
];

const SHIELD: Drawing = [
  ["paper", "M50 6Q68 16 86 14C88 56 78 80 50 96C22 80 12 56 14 14Q32 16 50 6Z"],
  ["accent", "M15 44L50 24L85 44L82 60L50 42L18 60Z"],
  ["line", "M56 10L48 26L57 40L44 56L54 70L50 96"],
];

const ZOMBIE: Drawing = [
  ["accent", "M12 98Q16 84 34 82L42 92L50 84L58 93L66 82Q84 84 88 98Z"],
  ["tint", "M20 44Q8 42 10 54Q12 62 22 60ZM80 48Q92 48 90 58L85 57L86 64L78 64Z"],
  ["tint", "M19 34C18 4 82 4 81 36L78 68Q74 88 50 88Q26 88 22 68Z"],
  ["line", "M42 12L38 3M49 11L50 2M56 12L62 4M48 22L72 29M54 19L52 28M61 21L59 30M68 23L66 32"],
  ["paper", circle(37, 44, 11) + circle(65, 47, 7)],
  ["ink", circle(40, 46, 2.5) + circle(64, 46, 1.5) + circle(48, 60, 0.5) + circle(54, 60, 0.5)],
  ["ink", "M33 69Q50 64 68 71Q64 82 48 81Q36 80 33 69Z"],
  ["paper", "M39 67H48V76H40ZM54 82V74H62V80Z"],
];

const GRAVESTONE: Drawing = [
  ["paper", "M14 88V36C14 2 66 2 66 36V88Z"],
  ["line", "M27 40H53M27 51H53M31 62H49M48 12L44 21L50 27"],
  ["tint", "M76 90V70L69 60L73 56L78 62L76 46H81L83 59L86 45L91 46L88 61L94 53L98 56L89 71V90Z"],
  ["accent", "M2 96Q8 82 24 86Q44 78 62 86Q90 80 98 96Z"],
];

/** Each theme's mascot, its sign of a knock-out, and its colours. */
export const DICE_THEMES = {
  regular: {
    mascot: KNIGHT,
    fallen: SHIELD,
    tint: "#c9d6ea",
    accent: "#d9480f",
  },
  zombie: {
    mascot: ZOMBIE,
    fallen: GRAVESTONE,
    tint: "#a9d977",
    accent: "#7a4aa8",
  },
};
