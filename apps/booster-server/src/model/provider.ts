import { isUnexpanded, unquoted } from "@x/server-kit";
import { DEFAULT_OPENAI_MODEL } from "../config.js";
import type { Secrets, Source } from "./secrets.js";

const OWN_URLS = { CEREBRAS: "https://api.cerebras.ai/v1", OPENAI: "https://api.openai.com/v1" };

export interface Provider {
  name: "cerebras" | "direct-openai";
  baseUrl: string;
  model: string;
  apiKey?: string;
  keySource?: string;
}

interface Choice {
  provider?: Provider;
  /** Why something that the user set is not used. */
  notes: string[];
}

/** Never a base URL, which stays an error: without it the key would go to another host than was meant. */
const isPassedOver = (variable: string, value = ""): boolean =>
  /^(?:OPENAI|CEREBRAS)_(?:API_KEY|MODEL)$/.test(variable) && isUnexpanded(unquoted(value));

function lookUp(sources: Source[], variable: string): { value: string; source: Source } | undefined {
  for (const source of sources) {
    const value = unquoted(source.values[variable] ?? "");
    if (value && !isPassedOver(variable, value)) return { value, source };
  }
  return undefined;
}

const originOf = (url: string) => (URL.canParse(url) ? new URL(url).origin : undefined);

/** A key goes only to its provider's own host, or to a base URL from the same source as the key. */
function endpoint(sources: Source[], prefix: keyof typeof OWN_URLS) {
  const keyName = `${prefix}_API_KEY`;
  const url = lookUp(sources, `${prefix}_BASE_URL`);
  const isElsewhere = url && originOf(url.value) !== originOf(OWN_URLS[prefix]);
  const firstKey = lookUp(sources, keyName);
  const key = isElsewhere ? lookUp([url.source], keyName) : firstKey;
  const withheld =
    url && firstKey && !key
      ? [
          `${keyName} from ${firstKey.source.name} is not sent to the base URL from ${url.source.name}. Set both in one place.`,
        ]
      : [];
  return {
    isElsewhere,
    withheld,
    model: lookUp(sources, `${prefix}_MODEL`)?.value,
    access: {
      baseUrl: url?.value ?? OWN_URLS[prefix],
      apiKey: key?.value,
      keySource: key && `${keyName} in ${key.source.name}`,
    },
  };
}

const unexpandedIn = ({ name, values }: Source): string[] =>
  Object.entries(values)
    .filter(([variable, value]) => isPassedOver(variable, value))
    .map(([variable]) => `${variable} in ${name} is not used: it holds a \${…} that was never expanded.`);

/** Cerebras, then OpenAI or a compatible server. */
export function chooseProvider({ sources, notes: fileNotes }: Secrets): Choice {
  const cerebras = endpoint(sources, "CEREBRAS");
  const notes = [...fileNotes, ...sources.flatMap(unexpandedIn), ...cerebras.withheld];
  if (cerebras.access.apiKey && cerebras.model) {
    return { provider: { name: "cerebras", model: cerebras.model, ...cerebras.access }, notes };
  }
  if ((cerebras.access.apiKey || cerebras.model) && cerebras.withheld.length === 0) {
    notes.push("Cerebras is not used: it needs both CEREBRAS_API_KEY and CEREBRAS_MODEL.");
  }

  const openai = endpoint(sources, "OPENAI");
  notes.push(...openai.withheld);
  if (openai.access.apiKey || openai.isElsewhere) {
    return {
      provider: { name: "direct-openai", model: openai.model ?? DEFAULT_OPENAI_MODEL, ...openai.access },
      notes,
    };
  }
  if (openai.model)
    notes.push("OPENAI_MODEL is not used: it needs OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.");
  return { notes };
}
