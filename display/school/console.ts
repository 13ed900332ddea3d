import "./classes-panel.ts";
import "./league-panel.ts";
import "./reports-panel.ts";
