export const screen = () => null;
