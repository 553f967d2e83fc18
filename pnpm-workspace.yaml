packages:
  - packages/*
  - apps/*
  - bench
  - examples

catalog:
  fastest-levenshtein: ^1.0.16
  libsql: ^0.5.29
  pg: ^8.23.0
  playwright-core: ^1.64.0
  zod: ^4.6.0

overrides:
  # Version 2 needs Node 22.
  "@hono/node-server": ^1.19.9

# No dependency needs an install script, and the root's `prepare` is there for npm, which it hands over to pnpm.
ignoreScripts: true
