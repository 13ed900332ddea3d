// The jobs need much of the engine's code, so the file holds one script for both. A worker that is
// named "jobs" serves them, and never hears the message that would start an engine.
import "./engine.worker.ts";
import { jobsTask } from "../ports/jobs.ts";
import { serve } from "./workers.ts";

if (self.name === "jobs") serve(jobsTask(() => import("../school/jobs.ts")));
