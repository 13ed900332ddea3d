export const schoolRequests = {};

export interface SchoolResults {}

export interface SchoolParts {}
