// `npm run test:quick`. A test in one of these folders may need no build, browser or serial port:
// one that launches the built program belongs in `host/node/` or `host/cli/`.
import { join } from "node:path";
import whole from "../vitest.config.ts";

const FOLDERS = ["rules", "store", "show", "school", "lesson", "model"];

export default {
  ...whole,
  root: join(import.meta.dirname, ".."),
  test: { ...whole.test, include: FOLDERS.map((folder) => `test/host/${folder}/**/*.test.ts`) },
};
