import { literal } from "lit/static-html.js";

export const playing = literal`questions-playing`;

export const takesInput = () => true;
