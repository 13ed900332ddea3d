import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

// For `.ci/platforms`, which first installs what each of these files needs.
export default defineConfig({
  ...usual,
  test: { ...usual.test, include: ["test/platforms/*.platform.ts"] },
});
