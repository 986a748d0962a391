export const SetupChecklist = () => null;
