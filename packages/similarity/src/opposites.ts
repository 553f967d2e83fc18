import { wordList } from "./languages.js";
import { stem } from "./stem.js";

/** Each group is a scale: one word in place of another changes what is meant. Words joined by "/" mean the same. */
const SCALES = `on,off in,out up,down to,from before,after above/over,below/under left,right all/every/each,some,any
  more,less/fewer most,least min/minimum,max/maximum first,second,third,last next,previous and,or if,unless can/may,must
  con,sin he,she his,her true,false valid,invalid pass/succeed,fail correct/right,wrong good/better,bad/worse fast/faster,slow/slower
  increase/raise/grow/enlarge/higher/larger/bigger,decrease/lower/reduce/shrink/smaller add/keep,remove/drop/delete
  start,stop open,close allow/accept,deny/reject/block read,write one,two,three,four,five,six,seven,eight,nine,ten`;

/** Against the bare word. Before a short one, most of these only make another word: port and import, sign and design. */
const DENYING_PREFIX = /^(?:un(?=.{3})|non(?=.{3})|a(?=syn)|(?:dis|de|in|im|ir)(?=.{6}))/;
/** Against each other: enable and disable, import and export, upgrade and downgrade. */
const PAIRED_PREFIX = /^(?:dis|de|en|in|im|ex|up|down)(?=.{3})/;

let places: Map<string, Map<number, number>> | undefined;

/** For each stem, its place on each scale that it is on. */
function placesOf(key: string): Map<number, number> | undefined {
  if (!places) {
    places = new Map();
    for (const [scale, group] of wordList(SCALES).entries()) {
      for (const [place, same] of group.split(",").entries()) {
        for (const word of same.split("/")) places.set(stem(word), new Map(places.get(stem(word))).set(scale, place));
      }
    }
  }
  return places.get(key);
}

/** The scales that a word is on, each with its place there. A word and its prefixed forms are a scale of their own. */
export function scalesOf(word: string): [scale: string, place: string][] {
  const key = stem(word);
  const listed = [...(placesOf(key) ?? [])].map(([scale, place]): [string, string] => [`#${scale}`, `${place}`]);
  const undenied = stem(word.toLowerCase().replace(DENYING_PREFIX, ""));
  return [...listed, [undenied, key], [key, key], [key.replace(PAIRED_PREFIX, "-"), key]];
}

/** Whether two English words point different ways: on and off, raise and reduce, all and some, enable and disable. */
export function areOpposites(a: string, b: string): boolean {
  const others = scalesOf(b);
  return scalesOf(a).some(([scale, place]) => others.some((other) => other[0] === scale && other[1] !== place));
}
