import type { Language } from "./language.js";

/** Actions, fillers and synonyms also match by stem, so one form of each is enough. */
export const english: Language = {
  words: {
    use: `use using add adding added apply enable introduce adopt employ include insert put place create build implement install set_up
      turn turn_on switch_on activate give provide allow let make wrap attach throw stick run go_with go_for
      bring_in rely_on lean_on leverage utilize utilise deploy write take pick choose keep save store serve invoke call
      define pass supply force enforce perform offer assume suppose spawn plug_in hook_up wire_up protect guard
 represent express fit ship rely opt_for buy allocate assign grant attempt resort_to fall_back`,
    change: "change set setting adjust tune tweak modify alter configure edit flip toggle scale dial ramp",
    repair: "fix patch correct repair",
    increase: `increase raise enlarge grow expand extend bump boost double triple quadruple widen lengthen prolong
      broaden deepen lift crank maximize maximise upsize scale_out up_to strengthen up more extra additional bigger larger
      higher longer greater wider deeper stronger too_small too_low too_short too_few beef_up`,
    decrease: `decrease reduce lower shrink shorten halve cut trim narrow lessen minimize minimise downsize condense
      tighten weaken down_to drop down less fewer smaller shorter tighter lighter weaker limit cap restrict slash too_big too_large too_high too_long too_many`,
    remove: `remove disable delete drop eliminate omit skip bypass exclude discard strip ditch uninstall unregister unload detach deactivate
      get_rid_of take_out leave_out comment_out rip_out cut_out filter_out throw_out throw_away turn_off switch_off
      shut_off shut_down do_away_with suppress silence ignore scrap without cut nuke wipe kill off`,
    replace: "replace swap swap_out substitute exchange trade",
    upgrade: "upgrade update bump newer newest latest",
    revert: "revert downgrade roll_back rollback go_back undo restore back_out back older",
    restart: "restart kill reboot relaunch bounce recycle reload power_cycle",
    clear: "clear flush purge wipe invalidate reset evict clean clean_out blow_away nuke erase delete empty",
    split: "split divide partition shard separate break_up break_down break decompose chunk carve slice chop",
    merge: "merge combine join consolidate unify fuse concatenate fold collapse pool_together together",
    move: "move switch migrate port shift relocate transfer offload push convert switch_over",
    rewrite: "rewrite reimplement rework refactor redo restructure rephrase reword recast redesign port",
    suspect: "suspect blame due_to caused_by because_of stem_from come_from rule_out",
    cause: "cause root_cause culprit is_responsible be_responsible is_to_blame be_to_blame at_fault bottleneck",
    inspect: `inspect read look look_at look_into look_up check examine review profile measure monitor watch observe
      log trace debug investigate analyze analyse study audit search find locate grep list print dump show view
      count verify confirm understand document describe explore benchmark compare plot graph chart ask note
      mention summarize summarise instrument record identify determine figure_out find_out gather collect
 focus retrieve ensure make_sure test evaluate assess calculate compute recall remember run rerun`,
    intent: `let's lets let_us let_me i'll we'll i'd we'd i_will we_will going_to try trying want_to plan_to plan_is
      intend propose suggest recommend consider maybe perhaps possibly what_if how_about what_about why_not
      why_don't see_if see_whether wonder is_to be_to time_to like_to decided_to aim_to prefer next_step first_step todo please probably
      experiment_with i_think i_bet my_guess`,
    modal: "should could might may would will can must shall ought_to need needs have_to has_to",
    past: `tried attempted already previously earlier yesterday ago last_time last_week i've we've was were had
      been did experimented tested`,
    not: `not no never don't doesn't won't can't cannot shouldn't wouldn't couldn't mustn't isn't aren't neither nor
      avoid avoiding refrain steer_clear stay_away forget give_up giving_up stop_using quit decided_against unlike nothing`,
    failed: `didn't did_not wasn't weren't hasn't haven't failed this_failed that_failed all_failed both_failed fails worse useless pointless futile unchanged
      ineffective unsuccessful backfired no_effect no_difference no_change no_luck no_help no_good no_use no_gain
      no_improvement no_point nowhere dead_end abandoned rejected gave_up ruled_out in_vain broke hurt
      without_success without_effect to_no_avail bad_idea waste_of a_mistake hopeless`,
    states: `is are am has have does seems seem looks appears it's that's there's remains stays gets goes still only
      gave made led left took got went kept became ran_into lost brought threw blew fell felt came sent
      leads gives yields produces`,
    break: "but however then so therefore thus although though yet if whether otherwise",
    and: "and or plus",
    why: `because since so_that so_as in_order_to in_case as_it which where when while whereas until unless given
      hoping in_the_hope after before once to_see`,
    from: "from instead_of rather_than in_place_of away_from",
    to: "to up_to down_to",
    link: `of in on at for with into onto as via through over under across between per around inside within behind
      in_front_of than about during along against above below beyond upon towards toward near among outside using without out`,
    article: "the a an our my its their your this these those some each every all any another both",
    general: `size value setting number amount level count limit cap parameter config configuration max maximum version
      release layer logic code library package tool algorithm method technique strategy approach step time flag
      mechanism capacity proof prove mode rule theorem inequality principle lemma formula latency performance throughput speed accuracy bug failure
 crash variable side service commit feature_flag`,
    adjective: "first last right failed left",
    praise:
      "idea option best better good obvious promising worth solution answer way easiest simplest sensible reasonable natural",
    by: "by",
    that: "that",
    filler: `i we you it them they us me one ones be being do doing get go see think guess hope help work solve resolve
      improve speed_up now next again also just simply really actually even much bit little lot slightly very
      quite further instead here there ok okay well hmm alright new different same other whole
      entire entirely completely altogether directly quick quickly simple easy proper basic fresh current
      existing possible likely temporarily thing something everything stuff problem issue start begin
      shot sure enough like forward meanwhile finally lastly too what how why real main hypothesis theory plan`,
  },
  synonyms: `database/db/dbs connection/conn timeout/deadline/time_limit memory/ram/heap 
    index/indexes/indices retry/reattempt lock/mutex delay/sleep/pause dependency/deps/dep directory/folder/dir
    image/picture/photo error/exception machine/server/host/instance/vm column/field/col row/entry
    parallel/parallelize/parallelise/concurrent/concurrently/concurrency async/asynchronous/asynchronously
    authentication/auth environment/env repository/repo application/app postgres/postgresql kubernetes/k8s
    javascript/js typescript/ts regex/regexp/regular_expression learning_rate/lr garbage_collection/gc
    average/mean/avg missing/null/nan induction/induct/inductive introduction/intro conclusion/ending
    price/pricing customer/client cache/memoize/memoise compress/compression/gzip impute/fill/fill_in
    store/storage  mock/stub/fake deduplicate/dedupe/dedup normalize/normalise/standardize/standardise
    outlier/anomaly request/req batch/bulk  throttle/rate_limit factor/factorize/factorise
    differentiate/derivative integrate/integral/integration trigonometric/trig modulo/mod/modular title/headline/heading
    email/mail documentation/doc/docs advertisement/advert`,
  particles: ["up", "up to", "down", "down to", "off", "back", "together"],
  inflected: /(?:s|ed|ing|ion|al)(?:_|$)/,
  gerund: /ing$/,
  presentForm: /[^su]s$/,
  pastForm: /[^e]ed$/,
};
