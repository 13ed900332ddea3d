// The file forbids `eval`, and the browser takes 150 ms to refuse zod's try. Imported before any schema.
import { z } from "zod";

z.config({ jitless: true });
