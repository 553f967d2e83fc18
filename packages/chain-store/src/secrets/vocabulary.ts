/**
 * Words that command lines, settings and code are made of. A word that is missing here is hidden, never leaked, and
 * words of up to five letters need no entry unless they are often joined to others.
 */
const WORDS = `
  test tests spec specs unit integration e2e smoke bench benchmark coverage fixtures snapshot snapshots mock discover
  build builds compile compiler install uninstall reinstall update upgrade remove delete create generate package publish
  verify validate check checks format lint typecheck clean bundle assemble configure config settings setup init migrate
  migrations migration schema prepare deploy release debug start restart reload serve server client service services
  status describe inspect search import export require include exclude ignore enable disable enabled disabled execute
  production prod development dev staging testing local localhost default global system shared static dynamic stable
  nightly latest legacy modern native strict silent quiet verbose always never true false none null auto warning
  warnings error errors failed failure failures missing summary progress pretty short long full all fast slow serial
  parallel single threads forks workers timeout offline online headless offscreen dummy minimal noninteractive
  main master origin upstream branch commit checkout rebase restore submodule remote recursive worktree head
  node nodejs python java javascript typescript kotlin rust golang ruby dotnet django flask rails react angular spring
  pytest unittest vitest jest mocha junit rspec minitest phpunit cypress playwright selenium webpack eslint prettier
  gradle maven cargo clippy poetry docker compose podman kubectl terraform chromium chrome firefox webkit openssl
  postgres postgresql mysql mariadb sqlite redis mongodb rabbitmq kafka elasticsearch memcached nginx database memory
  linux darwin windows android ubuntu debian alpine unknown musl gnu x86 amd arm aarch wasm utf json yaml html text
  src lib libs app apps api web core common utils frontend backend worker module modules packages workspace project
  source target output input public private internal vendor scripts examples docs cache provider cacheprovider plugin
  features feature version options console logger request requests response application content type accept header
  get set put post list show run exec no not and or with without from for the only term max min size count name file
  return function const class self this async await raise throw except finally assert lambda yield static switch
  continue default extends interface struct string number boolean object value values result index length print
  select insert table where alter grant limit order
`;

const SPACED = WORDS.replaceAll("\n", " ");

export const isCommonWord = (word: string): boolean => SPACED.includes(` ${word} `);
