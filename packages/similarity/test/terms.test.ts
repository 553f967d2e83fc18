import fc from "fast-check";
import { expect, test } from "vitest";
import {
  fold,
  isStopWord,
  languageOf,
  searchTerms,
  sentenceStarts,
  sentences,
  stem,
  stemIn,
  terms,
  tokenize,
} from "../src/index.js";
import { SEED } from "./arbitraries.js";

test.each([
  ["Ação rápida, über-schnell!", ["ação", "rápida", "über", "schnell"]],
  ["cafe\u0301 didn’t", ["café", "didn't"]],
  ["Pi is 3.14, not 1,000. Or 1,2", ["pi", "is", "3.14", "not", "1,000", "or", "1", "2"]],
  ["Move Nav.tsx and pool_size.", ["move", "nav.tsx", "and", "pool_size"]],
  ["检查Redis缓存池", ["检查", "redis", "缓存", "存池"]],
  ["プールを確認", ["プー", "ール", "を", "確認"]],
  ["ＡＰＩ ❤️ ...", ["api"]],
  ["", []],
])("tokenize(%j)", (text, tokens) => {
  expect(tokenize(text)).toEqual(tokens);
});

test.each([
  ["en", "connection connections connected Connecting"],
  ["en", "add adds added adding"],
  ["en", "write writes wrote written"],
  ["en", "user user's users"],
  ["pt", "aumentar aumentei aumentando aumentado aumento"],
  ["pt", "conexão conexões conexao"],
  ["es", "conexión conexiones conexion"],
  ["fr", "augmenter augmenté l'augmentation"],
  ["fr", "connexion connexions"],
  ["it", "connessione connessioni"],
  ["de", "erhöhen Erhöhung"],
  ["nl", "verbinding verbindingen"],
  ["sv", "anslutning anslutningar anslutningen"],
  ["no", "tilkobling tilkoblinger tilkoblingen"],
  ["ru", "соединение соединения соединений"],
  ["uk", "налаштування налаштуваннями"],
])("in %s, %s share a stem", (language, forms) => {
  expect(new Set(forms.split(" ").map((word) => stemIn(language, word))).size).toBe(1);
});

test.each(["quota quote", "schema scheme", "Maria Mario"])("in English, %s do not", (forms) => {
  expect(new Set(forms.split(" ").map(stem)).size).toBe(2);
});

test.each([
  ["en", "Plot y against the time of the de facto release"],
  ["en", "pool size"],
  ["es", "Hay que revisar la conexión del servidor"],
  ["pt", "Aumentei o pool de conexões"],
  ["fr", "Vérifier si le cache a expiré"],
  ["it", "Il servizio non risponde alla richiesta"],
  ["de", "Ich prüfe die Größe des Pools"],
  ["nl", "Het verhogen van de limiet hielp niet"],
  ["sv", "Det hjälpte inte att öka gränsen"],
  ["no", "Det hjalp ikke å øke grensen"],
  ["ru", "Увеличение пула не помогло"],
  ["uk", "Збільшення пулу не допомогло"],
])("%s is the language of %s", (language, text) => {
  expect(languageOf(text)).toBe(language);
});

test("terms drop stop words and accents, and give an identifier whole and in parts", () => {
  expect(terms("We didn't fix the café's maxPoolSize in v1.20")).toEqual([
    "fix",
    "cafe",
    "maxpools",
    "max",
    "pool",
    "size",
    "v1.20",
  ]);
  expect([fold("Größe"), fold("йод"), isStopWord("Não"), isStopWord("os")]).toEqual(["grosse", "йод", true, false]);
});

test.each([
  ["缓存", "先检查缓存是否过期了"],
  ["目的", "这次修改的主要目的"],
  ["プール", "コネクションプールを増やした"],
  ["캐시", "캐시가 만료되었습니다"],
  ["แคช", "ตรวจสอบว่าแคชหมดอายุ"],
  ["пулы", "Увеличение пула не помогло"],
  ["pool size", "Raised POOL_SIZE"],
])("%s is found in %s", (query, text) => {
  expect(terms(query)).not.toEqual([]);
  expect(terms(text)).toEqual(expect.arrayContaining(terms(query)));
});

test.each([
  ["aumentar", "Aumentei o pool e não resolveu"],
  ["la conexión", "Aumenté las conexiones del pool"],
  ["Verbindung", "Mehr Verbindungen haben nicht geholfen"],
  ["connessione", "Ho aumentato le connessioni del pool"],
  ["HAR", "Export a HAR file from the browser"],
  ["anslutningen", "Fler anslutningar hjälpte inte"],
])("a search for %s finds %s", (query, text) => {
  expect(searchTerms(query).filter((term) => terms(text).includes(term))).toHaveLength(1);
});

test("a word finds itself, whatever language its text is taken for", () => {
  const around = fc.constantFrom("the", "el", "não", "le", "il", "der", "het", "och", "ikke", "не", "що");
  const property = fc.property(fc.stringMatching(/^[a-z]{6,12}$/), around, (word, other) => {
    expect(searchTerms(word)).toEqual(expect.arrayContaining(terms(`${other} ${word}`)));
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test.each([
  ["Pi is 3.14. Move nav.tsx, e.g. to src! Done?", ["Pi is 3.14.", "Move nav.tsx, e.g. to src!", "Done?"]],
  ['He said "stop." Then\r\n\r\n1. Read it\n2. Fix it', ['He said "stop."', "Then", "1. Read it", "2. Fix it"]],
  ["先检查缓存。过期了吗？", ["先检查缓存。", "过期了吗？"]],
  [" \n", []],
])("sentences(%j)", (text, found) => {
  expect(sentences(text)).toEqual(found);
});

test("sentenceStarts lets a sentence run over a line break, an abbreviation and the blank line after a colon", () => {
  const parts = ["One, i.e. the\nfirst.\n", "Two:\n\n3 + 4\n\n", "三。", "Four"];
  const text = parts.join("");
  expect(sentenceStarts(text).map((start) => text.slice(start))).toEqual(
    [1, 2, 3].map((at) => parts.slice(at).join("")),
  );
});
