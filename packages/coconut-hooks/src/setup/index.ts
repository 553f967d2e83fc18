export { type DoctorOptions, diagnose, type Finding } from "./diagnose.js";
export { type SetupOptions, setUp } from "./set-up.js";
