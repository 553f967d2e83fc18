import { FORMAT_VERSION } from "../format.js";

/** "CHST". Replicas that start together take this advisory lock in turn, and the first creates the tables. */
const MIGRATION_LOCK = 0x43485354;

export const READ_FORMAT = "SELECT version FROM chain_store_format";

/**
 * One transaction. It needs no right to create anything once the tables exist.
 * Triggers keep the postings in step with the entries, so an append and a delete are one statement each.
 */
export const MIGRATE = `
DO $migrate$ BEGIN
  PERFORM pg_advisory_xact_lock(${MIGRATION_LOCK});
  PERFORM FROM pg_tables WHERE tablename = 'chain_store_format' AND schemaname = ANY (current_schemas(false));
  IF FOUND THEN RETURN; END IF;

  CREATE TABLE chain_store_format AS SELECT ${FORMAT_VERSION} AS version;
  CREATE SEQUENCE chain_store_seq;
  CREATE TABLE chain_store_logs (
    key uuid PRIMARY KEY,
    space uuid NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    summary text NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    seq bigint NOT NULL
  );
  CREATE INDEX ON chain_store_logs (space, updated_at, seq);
  CREATE INDEX ON chain_store_logs (space, status, updated_at, seq);
  CREATE TABLE chain_store_entries (
    seq bigint PRIMARY KEY,
    log uuid NOT NULL REFERENCES chain_store_logs ON DELETE CASCADE,
    version bigint NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL,
    terms text NOT NULL,
    keys bigint[] NOT NULL,
    UNIQUE (log, version)
  );
  CREATE TABLE chain_store_postings (key bigint, seq bigint, PRIMARY KEY (key, seq));

  CREATE OR REPLACE FUNCTION chain_store_index() RETURNS trigger LANGUAGE plpgsql AS $index$ BEGIN
    IF TG_OP = 'INSERT' THEN
      INSERT INTO chain_store_postings SELECT unnest(NEW.keys), NEW.seq;
    ELSE
      DELETE FROM chain_store_postings WHERE key = ANY (OLD.keys) AND seq = OLD.seq;
    END IF;
    RETURN NULL;
  END $index$;
  CREATE TRIGGER chain_store_index AFTER INSERT OR DELETE ON chain_store_entries
    FOR EACH ROW EXECUTE FUNCTION chain_store_index();
END $migrate$`;
