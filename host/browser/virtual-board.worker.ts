import { virtualChip } from "../board/virtual-chip.ts";
import { serve } from "./workers.ts";

serve(virtualChip);
