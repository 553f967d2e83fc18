// These words only add to a score or take from it. A text that holds none of them is still matched by its terms.

/** What a verb does to its object. */
export const ACTIONS = [
  "use",
  "change",
  "increase",
  "decrease",
  "remove",
  "upgrade",
  "revert",
  "reset",
  "suspect",
] as const;
export type Action = (typeof ACTIONS)[number];

/**
 * - `look`: reading or running something, which repeats no change
 * - `intent`, `tried`, `state`, `verdict`: the clause proposes, tells of an attempt, describes, or says that it failed
 * - `turn`, `reason`: a new clause starts here
 * - `source`: what follows is given up
 */
export type Role = Action | "look" | "intent" | "tried" | "state" | "verdict" | "turn" | "reason" | "source";

/** Actions and `look` match by stem, and the rest as written. `_` joins two words. */
export const ENGLISH: Record<Role, string> = {
  use: "use add apply enable introduce include insert put create install turn_on switch_on give allow wrap call run",
  change: `change set adjust modify edit fix patch make update replace swap substitute move switch migrate port convert
    rewrite`,
  increase: `increase raise enlarge grow expand extend bump boost double widen lengthen crank more extra bigger larger
    higher longer`,
  decrease: "decrease reduce lower shrink shorten halve cut trim less fewer smaller shorter",
  remove: "remove disable delete drop omit skip bypass exclude strip uninstall turn_off switch_off off without",
  upgrade: "upgrade update bump newer latest",
  revert: "revert downgrade roll_back rollback undo back older",
  reset: "restart reboot bounce kill clear flush purge wipe invalidate reset delete",
  suspect: "suspect blame culprit due",
  look: `inspect read look check examine review profile measure monitor log trace debug investigate analyze search find
    grep list print dump show view count verify confirm understand explore compare plot see locate document`,
  intent: `let's lets let i'll we'll i'd i_will we_will going_to gonna try trying want plan propose suggest consider maybe
    perhaps what_if how_about what_about why_not is_to next should could might may would can must need`,
  tried: "tried attempted already previously earlier yesterday last_time i've we've luck_with",
  state: "is are was were has have had does did seems looks it's that's there's remains stays still only",
  verdict: `avoid stop_using fail fails failed worse useless pointless unchanged broke breaks same dead_end abandoned rejected ruled nope
    bad_idea`,
  turn: "but however so then therefore although though",
  reason: "because since which when while unless as_it",
  source: "from instead_of rather_than place_of",
};

/** Spanish, Portuguese, French, Italian, German and Russian, without accents. A `*` stands for any ending. */
export const SPACED: Partial<Record<Role, string>> = {
  use: `usar usando utiliz* utilis* anad* agreg* adicion* ajout* aggiun* activ* ativ* attiv* aktivier* verwend* hinzu*
    использ* добав* включ*`,
  increase: `aument* augment* increment* ampli* subir agrand* alarg* allong* erhoh* vergroß* erweiter* verlanger* mas
    mehr увелич* повыс* повыш* расшир* подня* больше`,
  decrease: `reduc* reduz* redui* ridur* ridot* dismin* diminu* bajar baisser verringer* verkleiner* senk* menos moins
    weniger уменьш* сниз* сократ* меньше`,
  remove: `elimin* quitar remov* rimuov* supprim* desactiv* desativ* disattiv* deaktivier* deshabilit* deslig* entfern*
    abschalt* удал* убра* убер* отключ* выключ*`,
  upgrade: "actualiz* atualiz* aggiorn* aktualisier* обнов*",
  reset:
    "reinici* redemarr* riavvi* neustart* limpi* limpar vaci* vider svuot* leeren перезапу* перезагру* очист* сброс*",
  look: `revis* mirar medir analiz* analis* analys* comprob* verifi* examin* controll* regard* pruf* uberpruf* anseh*
    anschau* провер* посмотр* измер* изуч*`,
  intent: `vamos voy vou probemos probar tentar quiza* talvez podri* poderi* deberi* essayons vais allons pourr* proviamo
    provo potre* lass lasst sollte* konnte* vielleicht werde давай* попробу* может надо нужно`,
  tried: "ya ja deja gia schon bereits уже",
  verdict: "inutil* fallo fracas* empeor* falhou piorou echou* fallit* gescheitert erfolglos хуже бесполезн*",
  turn: "pero mais ma aber но",
  reason: "porque parce perche weil потому",
};

/** Chinese, Japanese and Korean. These are found anywhere in a run of letters. */
export const UNSPACED: Partial<Record<Role, string>> = {
  use: "使用 采用 添加 加上 启用 开启 引入 追加 導入 有効 사용 추가 적용 도입",
  increase:
    "增加 增大 加大 扩大 扩容 提高 调大 调高 延长 増や 増加 拡大 拡張 大きく 上げ 延ば 長く 늘리 늘려 늘렸 증가 높이 높여 확장",
  decrease: "减少 减小 缩小 降低 调小 调低 缩短 減ら 削減 縮小 小さく 下げ 短く 줄이 줄여 줄였 감소 낮추 낮춰 축소",
  remove: "删除 删掉 去掉 移除 禁用 关闭 关掉 削除 無効 제거 삭제 비활성화",
  upgrade: "升级 更新 アップグレード 업그레이드 업데이트",
  reset: "重启 清空 清除 清理 再起動 クリア 재시작 초기화",
  look: "检查 查看 分析 测量 监控 确认 確認 調べ 計測 확인 살펴 분석",
  intent: "试试 尝试 不如 要不 也许 可以 应该 需要 みよう みます みる ましょう 보자 봅시다 보겠",
  tried: "已经 试过 すでに 이미",
  verdict: "没有 没用 无效 失败 不行 ても 失敗 지만 실패",
  turn: "但是 所以 しかし 하지만",
};

/** Words that stand for one another. */
export const SYNONYMS = `database/db connection/conn memory/ram/heap lock/mutex delay/sleep/pause/wait directory/folder
  error/exception parallel/concurrent async/asynchronous average/mean missing/null/nan cache/memoize mock/stub/fake
  deduplicate/dedupe`;
