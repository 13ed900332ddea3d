import "./console/dice-console.ts";
import "./console/dice-setup.ts";
