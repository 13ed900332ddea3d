import "./kit-inputs.ts";
import "./kit-panel.ts";
import "./kit-status.ts";
