import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, isStopWord, stem, terms, tokenize } from "../src/index.js";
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
  "connection connections connected Connecting",
  "add adds added adding",
  "write writes wrote written",
  "user user's users",
  "aumentar aumentei aumentando aumentado aumento",
  "conexão conexões conexao",
  "conexión conexiones",
  "augmenter augmenté l'augmentation",
  "erhöhen Erhöhung",
  "соединение соединения соединений",
])("%s share a stem", (forms) => {
  expect(new Set(forms.split(" ").map(stem)).size).toBe(1);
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

test("terms do not depend on the surrounding text", () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: "grapheme" }), fc.lorem());
  const property = fc.property(text, text, (a, b) => {
    expect(terms(`${a} ${b}`)).toEqual([...terms(a), ...terms(b)]);
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});
