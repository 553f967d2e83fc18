export const lacksSubject = (_text: string): boolean => false;
export const blamedStep = (proposal: string, _later: string[], _reason: string): string => proposal;
