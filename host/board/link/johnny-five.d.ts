// Johnny-Five's index loads fifty kinds of component, which would slow every start.
declare module "johnny-five/lib/board.js" {
  export { Board as default } from "johnny-five";
}

declare module "johnny-five/lib/led/led.js" {
  export { Led as default } from "johnny-five";
}
