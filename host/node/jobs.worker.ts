import { jobsTask } from "../ports/jobs.ts";
import { serve } from "./threads.ts";

serve(jobsTask(() => import("../school/jobs.ts")));
