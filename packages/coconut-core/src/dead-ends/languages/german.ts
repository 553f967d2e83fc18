import type { Language } from "./language.js";

export const german: Language = {
  words: {
    use: `verwend* nutz* benutz* hinzu* füg* aktivier* einschalt* einbau* einführ* einsetz* anleg* leg* anwend* geben
      mach* schalt* bau* start*`,
    change: "änder* geändert anpass* angepasst setz* gesetzt stell*",
    increase: `erhöh* vergrößer* erweiter* verlänger* anheb* angehoben hochsetz* verdoppel* aufstock* hoch mehr größer*
      höher* länger*`,
    decrease:
      "verringer* verkleiner* reduzier* senk* gesenkt verkürz* kürz* halbier* runter weniger kleiner* niedriger*",
    remove: "entfern* lösch* gelöscht deaktivier* abschalt* abgeschaltet ausschalt* ausgeschaltet weglass* streich* ab",
    replace: "ersetz* austausch* tausch*",
    upgrade: "aktualisier* upgrade* update*",
    revert: "zurück* rückgängig downgrade*",
    restart: "neustart* neu_start* neu_gestartet neu_zu_starten neu",
    clear: "leer* lösch* gelöscht geleert bereinig* invalidier*",
    split: "aufteil* aufgeteilt teil* trenn* zerleg*",
    merge: "zusammen* kombinier* vereinig*",
    move: "verschieb* verschoben migrier* wechsel* umstell* umgestellt umstieg umsteig* auslager*",
    rewrite: "umschreib* umgeschrieben neu_schreib* umformulier* überarbeit*",
    cause: "ursache verursach* schuld liegt_an verdächtig*",
    inspect:
      "prüf* überprüf* anseh* anschau* schau* les* mess* miss analysier* untersuch* such* beobacht* dokumentier*",
    intent: "lass lasst versuche versuchen probiere probieren vielleicht werde wie_wäre am_besten",
    modal: "sollte* könnte* können kann müss* muss würde*",
    past: "schon bereits versucht probiert habe haben hatte* gestern war wurde*",
    not: "nicht nichts nie kein* vermeid*",
    failed:
      "gescheitert scheiterte fehlgeschlagen schlimmer schlechter erfolglos nutzlos sinnlos ohne_erfolg half brachte",
    states: "ist sind hat bleibt blieb scheint führte änderte machte ergab löste behob",
    break: "aber also dann doch deshalb wenn ob",
    and: "und oder",
    why: "weil da denn damit um dass",
    from: "statt anstatt anstelle",
    link: "von vom auf in im an am mit für bei beim zu zum zur über durch nach aus",
    article: "der die das den dem des ein eine einen einem einer eines unser* diese* alle jede*",
    general: "größe wert anzahl",
    filler: `ich wir uns es man mal einmal nochmal erneut wieder zuerst auch testweise jetzt nun noch einfach etwas sehr problem version maximal* neue*
      helfen geholfen gebracht nächstes als`,
  },
  particles: ["ab", "neu"],
  verbPlace: "anywhere",
};
