import { FORMAT_VERSION } from "../backend.js";

/** "CHST". Replicas that start together take this advisory lock in turn, and the first creates the tables. */
const MIGRATION_LOCK = 0x43485354;

export const READ_FORMAT = "SELECT version FROM chain_store_format";

const FORMAT_1 = `
  CREATE TABLE chain_store_format AS SELECT 1 AS version;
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
    FOR EACH ROW EXECUTE FUNCTION chain_store_index();`;

/** What a later format adds is made in the schema of the other tables. */
const BESIDE_THE_OTHERS = `
  PERFORM set_config('search_path', relnamespace::regnamespace::text, true)
  FROM pg_class WHERE oid = 'chain_store_logs'::regclass;`;

const TO_FORMAT_2 = `
  CREATE TABLE chain_store_indexed (
    log uuid PRIMARY KEY REFERENCES chain_store_logs ON DELETE CASCADE,
    rules bigint NOT NULL,
    version bigint NOT NULL
  );
  CREATE OR REPLACE FUNCTION chain_store_reindex() RETURNS trigger LANGUAGE plpgsql AS $reindex$ BEGIN
    DELETE FROM chain_store_postings
    WHERE key = ANY (ARRAY(SELECT unnest(OLD.keys) EXCEPT SELECT unnest(NEW.keys))) AND seq = OLD.seq;
    INSERT INTO chain_store_postings SELECT unnest(NEW.keys), NEW.seq EXCEPT SELECT unnest(OLD.keys), NEW.seq;
    RETURN NULL;
  END $reindex$;
  CREATE TRIGGER chain_store_reindex AFTER UPDATE OF keys ON chain_store_entries
    FOR EACH ROW EXECUTE FUNCTION chain_store_reindex();`;

/** Every append reads the format. So the lock waits for an older release's last ones, and the next ones are refused. */
const TO_FORMAT_3 = `
  LOCK chain_store_format;
  UPDATE chain_store_format SET version = 3;
  ALTER TABLE chain_store_logs ADD COLUMN format integer NOT NULL DEFAULT 2;
  CREATE INDEX ON chain_store_logs (space, kind) WHERE format < 3;`;

const hasTable = (name: string) =>
  `EXISTS (SELECT FROM pg_tables WHERE tablename = '${name}' AND schemaname = ANY (current_schemas(false)))`;

/**
 * One transaction. It needs no right to create anything once the tables have the present format.
 * Triggers keep the postings in step with the entries, so an append and a delete are one statement each.
 */
export const MIGRATE = `
DO $migrate$ BEGIN
  PERFORM pg_advisory_xact_lock(${MIGRATION_LOCK});
  IF NOT ${hasTable("chain_store_format")} THEN ${FORMAT_1} END IF;
  IF (${READ_FORMAT}) < ${FORMAT_VERSION} THEN
    ${BESIDE_THE_OTHERS}
    IF NOT ${hasTable("chain_store_indexed")} THEN ${TO_FORMAT_2} END IF;
    ${TO_FORMAT_3}
  END IF;
END $migrate$`;
