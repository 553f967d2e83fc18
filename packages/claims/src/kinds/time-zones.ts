import { type Decision, HOLDS, refuted } from "../claim.js";
import { type Parts, phrasebook } from "../phrasebook.js";

/** Hours ahead of UTC, the commonest meaning first. A name that leaves the season open has both. */
const ZONES: Record<string, number[]> = {
  UTC: [0],
  GMT: [0],
  WET: [0],
  WEST: [1],
  BST: [1, 6],
  CET: [1],
  CEST: [2],
  EET: [2],
  EEST: [3],
  MSK: [3],
  IST: [5.5, 1, 2],
  SGT: [8],
  HKT: [8],
  JST: [9],
  KST: [9],
  AWST: [8],
  ACST: [9.5],
  AEST: [10],
  AEDT: [11],
  NZST: [12],
  NZDT: [13],
  BRT: [-3],
  ET: [-5, -4],
  EST: [-5],
  EDT: [-4],
  CT: [-6, -5],
  CST: [-6, 8],
  CDT: [-5],
  MT: [-7, -6],
  MST: [-7],
  MDT: [-6],
  PT: [-8, -7],
  PST: [-8],
  PDT: [-7],
  AKST: [-9],
  HST: [-10],
};
const DAY = 24 * 60;

const time = (name: string) =>
  String.raw`(?<${name}Hour>[012]?\d)(?::(?<${name}Minute>[0-5]\d)(?::00)?|(?= ?[AaPp]\.?[Mm]))(?: ?(?<${name}Half>[AaPp])\.?[Mm]\.?)? ` +
  String.raw`(?<${name}Zone>(?:UTC|GMT)[-+−]\d\d?(?::\d\d)?|[A-Z]{2,4})(?![\w+−-])`;

/** Finds "09:00 UTC = 02:00 PST" and "9am UTC is 2am PST". */
export const findTimeZones = phrasebook(/[\dMm.] [A-Z]{1,3}[TCK]\b/, [
  [String.raw`(?<![\w:.–-])${time("from")},? (?:=|is|equals|which is) ${time("to")}`, decide],
]);

function offsetsOf(zone = ""): number[] {
  const [, sign, hours, minutes = 0] = /([-+−])(\d+)(?::(\d+))?/.exec(zone) ?? [];
  return sign
    ? [(sign === "+" ? 1 : -1) * (60 * Number(hours) + Number(minutes))]
    : (ZONES[zone] ?? []).map((h) => 60 * h);
}

/** Minutes since midnight. With no am, pm or leading zero, "2:00" may be in the afternoon. */
function readingsOf(parts: Parts, name: string): number[] {
  const [hour = "", half] = [parts[`${name}Hour`], parts[`${name}Half`]];
  const at = (hours: number) => 60 * hours + Number(parts[`${name}Minute`] ?? 0);
  if (half) return [at((Number(hour) % 12) + (/p/i.test(half) ? 12 : 0))];
  return hour.length === 1 ? [at(Number(hour)), at(Number(hour) + 12)] : [at(Number(hour))];
}

function decide(parts: Parts): Decision | undefined {
  const shifts = offsetsOf(parts.fromZone).flatMap((from) => offsetsOf(parts.toZone).map((to) => to - from));
  const results = readingsOf(parts, "from").flatMap((given) => shifts.map((shift) => (given + shift + 2 * DAY) % DAY));
  const [usual] = results;
  if (usual === undefined || parts.fromZone === parts.toZone) return undefined;
  if (readingsOf(parts, "to").some((stated) => results.includes(stated % DAY))) return HOLDS;
  const clock = [Math.floor(usual / 60), usual % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return refuted("time", `${clock} ${parts.toZone}`);
}
