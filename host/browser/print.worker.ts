import { printTask } from "../print/print-task.ts";
import { serve } from "./workers.ts";

serve(printTask);
