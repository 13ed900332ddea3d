import { flashFromHex } from "../../host/board/sim/image.ts";
import hex from "../stored/firmware-1.0.hex?raw";

/** Firmware 1.0, as boards that were flashed by the first release still hold it. */
export const releasedFlash = () => flashFromHex(hex);
