export const kitRequests = {};

export interface KitResults {}

export interface KitParts {}
