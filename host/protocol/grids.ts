export const gridsRequests = {};

export interface GridsResults {}

export interface GridsParts {}
