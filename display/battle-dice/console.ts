import "./dice-console.ts";
import "./dice-setup.ts";
