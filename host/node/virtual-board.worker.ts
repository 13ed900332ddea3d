import { virtualChip } from "../board/virtual-chip.ts";
import { serve } from "./threads.ts";

serve(virtualChip);
