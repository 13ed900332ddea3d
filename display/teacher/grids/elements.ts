import "./grid-chooser.ts";
import "./print-panel.ts";
