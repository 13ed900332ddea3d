// The table of long jobs. They run on a thread of their own, so the engine imports only its type.
import type { RunJob } from "../ports/jobs.ts";
import type { ListChoices } from "../protocol/class-lists.ts";
import type { QuestionChoices } from "../protocol/question-sets.ts";
import { unzipBackup, zipBackup } from "../store/archive.ts";
import type { holdsTrace } from "./leftovers.ts";
import type { reportCsv } from "./report-csv.ts";
import type { report } from "./report-job.ts";

// She waits while the thread starts, so each job loads only its own part.
const lists = () => import("./lists/read.ts");
const questions = () => import("./lists/questions.ts");
const reports = () => import("./report-job.ts");
const csv = () => import("./report-csv.ts");
const leftovers = () => import("./leftovers.ts");

export const JOBS = {
  zipBackup,
  unzipBackup,
  holdsTrace: async (...given: Parameters<typeof holdsTrace>) =>
    (await leftovers()).holdsTrace(...given),
  report: async (...given: Parameters<typeof report>) => (await reports()).report(...given),
  reportCsv: async (given: Parameters<typeof reportCsv>) => (await csv()).reportCsv(...given),
  previewClassList: async (given: [Uint8Array, ListChoices]) =>
    (await lists()).previewClassList(...given),
  previewQuestions: async (given: [Uint8Array, QuestionChoices]) =>
    (await questions()).previewQuestions(...given),
};

export type Run = RunJob<typeof JOBS>;
