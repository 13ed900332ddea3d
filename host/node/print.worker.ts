import { printTask } from "../print/print-task.ts";
import { serve } from "./threads.ts";

serve(printTask);
