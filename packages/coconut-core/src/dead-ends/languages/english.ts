import type { Language } from "./language.js";

/** Actions, fillers and synonyms also match by stem, so one form of each is enough. */
export const english: Language = {
  words: {
    use: `use add apply enable introduce adopt employ include insert put place create build implement install set_up
      turn turn_on switch_on activate give provide allow let make wrap attach throw stick run go_with go_for
      bring_in rely_on lean_on leverage utilize utilise deploy write take pick choose keep store serve invoke call
      define pass supply force enforce perform`,
    change: "change set adjust tune tweak modify alter configure edit flip toggle scale dial ramp",
    repair: "fix patch correct repair",
    increase: `increase raise enlarge grow expand extend bump boost double triple quadruple widen lengthen prolong
      broaden deepen lift crank maximize maximise upsize scale_out strengthen up more extra additional bigger larger
      higher longer greater wider deeper stronger`,
    decrease: `decrease reduce lower shrink shorten halve cut trim narrow lessen minimize minimise downsize condense
      tighten weaken drop down less fewer smaller shorter tighter lighter weaker`,
    remove: `remove disable delete drop eliminate omit skip bypass exclude discard strip ditch uninstall deactivate
      get_rid_of take_out leave_out comment_out rip_out cut_out filter_out throw_out throw_away turn_off switch_off
      shut_off shut_down do_away_with suppress silence ignore scrap cut nuke wipe off`,
    replace: "replace swap swap_out substitute exchange trade",
    upgrade: "upgrade update bump newer newest latest",
    revert: "revert downgrade roll_back rollback go_back undo restore back_out back older",
    restart: "restart reboot relaunch bounce recycle reload power_cycle",
    clear: "clear flush purge wipe invalidate reset evict clean clean_out blow_away nuke erase delete empty",
    split: "split divide partition shard separate break_up break_down break decompose chunk carve slice chop",
    merge: "merge combine join consolidate unify fuse concatenate fold collapse pool_together together",
    move: "move switch migrate port shift relocate transfer offload push convert switch_over",
    rewrite: "rewrite reimplement rework refactor redo restructure rephrase reword recast redesign port",
    blame: `cause culprit blame suspect responsible due_to at_fault guilty stem_from come_from comes_from coming_from
      explain rule_out hypothesis theory bottleneck`,
    inspect: `inspect read look look_at look_into look_up check examine review profile measure monitor watch observe
      log trace debug investigate analyze analyse study audit search find locate grep list print dump show view
      count verify confirm understand document describe explore benchmark compare plot graph chart ask note
      mention summarize summarise instrument record identify determine figure_out find_out`,
    intent: `let's lets let_us let_me i'll we'll i'd we'd i_will we_will going_to try trying want_to plan_to plan_is
      intend propose suggest recommend consider maybe perhaps possibly what_if how_about what_about why_not
      why_don't see_if see_whether wonder is_to be_to time_to worth next_step first_step idea option todo please probably
      experiment_with attempt i_think i_bet my_guess`,
    modal: "should could might may would will can must shall ought_to need needs have_to has_to",
    past: `tried attempted already previously earlier yesterday ago last_time last_week i've we've was were had
      been did experimented tested`,
    not: `not no never don't doesn't won't can't cannot shouldn't wouldn't couldn't mustn't isn't aren't neither nor
      avoid avoiding refrain steer_clear stay_away forget give_up giving_up against nothing none`,
    failed: `didn't did_not wasn't weren't hasn't haven't failed fails worse useless pointless futile unchanged
      ineffective unsuccessful backfired no_effect no_difference no_change no_luck no_help no_good no_use no_gain
      no_improvement no_point nowhere dead_end abandoned rejected gave_up ruled_out in_vain broke hurt
      without_success without_effect to_no_avail`,
    states: `is are am has have does seems seem looks appears it's that's there's remains stays gets still only just_made
      gave made led left took got went kept became ran_into lost brought threw blew fell felt came sent
      leads gives yields produces`,
    break: "but however then so therefore thus although though yet if whether otherwise",
    and: "and or plus",
    why: `because since so_that so_as in_order_to in_case as_it which where when while whereas until unless given
      hoping in_the_hope after before once to_see`,
    from: "from instead_of rather_than in_place_of away_from",
    to: "to",
    link: `of in on at for with by into onto as via through over under across between per around inside within behind
      in_front_of than about during along that using out up_to down_to`,
    article: "the a an our my its their your this these those some each every all any another both",
    filler: `i we you it them they us me one ones be being do doing get go see think guess hope help work solve resolve
      improve now next first again also just simply really actually even much bit little lot slightly very quite
      further instead here there ok okay well hmm alright right good better best new different same other whole
      entire entirely completely altogether directly quick quickly simple easy easiest simplest obvious current
      existing possible likely temporarily way thing something everything stuff approach method technique strategy
      solution speed_up problem issue size value setting number amount level count_of parameter option_of config
      configuration max maximum version release layer logic code library package tool start begin shot time
      sure enough too what how why real root main test_if`,
  },
  synonyms: `database/db/dbs connection/conn timeout/deadline/time_limit memory/ram/heap limit/cap/ceiling/quota
    index/indexes/indices retry/reattempt lock/mutex delay/sleep/wait/pause dependency/deps/dep directory/folder/dir
    image/picture/photo error/exception machine/server/host/box/instance column/field/col row/entry
    parallel/parallelize/parallelise/concurrent/concurrently/concurrency async/asynchronous/asynchronously
    authentication/auth environment/env repository/repo application/app postgres/postgresql kubernetes/k8s
    javascript/js typescript/ts regex/regexp/regular_expression learning_rate/lr garbage_collection/gc
    average/mean/avg missing/null/nan induction/induct/inductive introduction/intro/opening conclusion/ending
    price/pricing customer/client cache/memoize/memoise compress/compression/gzip impute/fill/fill_in`,
  particles: ["up", "down", "off", "back", "together"],
  presentForm: /[^su]s$/,
  pastForm: /[^e]ed$/,
};
