import { describe, expect, test } from "vitest";
import { createLoopDetector } from "../src/cycles/index.js";

function verdict(first, second, similarityAlgorithm) {
  const detector = createLoopDetector({ similarityAlgorithm });
  detector.observe(first);
  return detector.observe(second);
}

const LONG =
  "table, backfill the missing timestamps from the audit log, rebuild its indexes and compare the row counts";

const REPEATS = [
  ["Check whether the cache has expired", "CHECK WHETHER THE CACHE HAS EXPIRED!"],
  ["Check whether the cache has expired", "  check whether the\r\ncache has expired.  "],
  ["Check whether the cache has expired", "Okay, so let me just verify if the cache is expired or not"],
  ["I need to check the database connection settings", "The settings of the database connection need checking"],
  ["I should restart the worker", "Restarting the worker"],
  ["Maybe I should restart the worker", "Hmm, let's try restarting the worker once more"],
  ["The cache is the cause of the slow checkout", "The slow checkout is caused by the cache"],
  ["The cache is the cause of the slow checkout", "I think the cause of the slow checkout is probably the cache"],
  ["We need to increase the timeout", "First of all, like I said, the timeout has to be increased"],
  ["Check if the cache has expired", "Next, let me see if the cache has expired"],
  ["Use optimistic locking", "No, wait, on second thought, go back to optimistic locking"],
  ["The retry loop never ends", "Right, it is clear that the retry loop never ends"],
  ["The cache is stale", "The problem is that the cache is stale"],
  ["The problem is that the cache is stale", "As I said, it looks like the cache is stale"],
  ["The lock blocks the writer", "The writer is blocked by the lock"],
  ["Inspect the pool size and the cache TTL", "Inspect the cache TTL and the pool size"],
  ["Restart nginx, redis and postgres", "Restart postgres, nginx and redis"],
  ["The test fails because the token expires", "Because the token expired, the tests are failing"],
  ["To stop the leak, close the socket", "Close the socket to stop the leak"],
  ["Copy the dump from staging to production", "Copy the dump to production from staging"],
  ["The cache is not the cause", "The cache isn't really the cause"],
  ["Polled job 7: no new output", "Polled job 7 (again), still no new output"],
  ["Polled job 7: no new output", "Polling job 7 with nothing new in the output"],
  ["Look at `parseDate` in utils.ts", "**Let me examine parseDate in `utils.ts` again.**"],
  ["The parser drops trailing commas in nested arrays", "In nested arrays, trailing commas get dropped by the parser"],
  ["We should add an index on the orders table", "Adding an index on the orders table is what we should do"],
  ["I wrote the migration and built the image", "Writing the migration and building the image"],
  ["Check the server logs for timeout errors", "For timeout errors, check the logs of the server"],
  ["I ran the migration", "I have run the migration"],
  ["We need to find where the cookie is set", "We have to locate where the cookie gets set"],
  ["The cache is probably stale", "The cache is likely stale"],
  ["Preciso verificar se a conexão expirou", "Vou verificar novamente se a conexao expirou"],
  ["Hay que revisar la conexión del servidor", "Voy a revisar otra vez la conexión del servidor"],
  ["Vérifier si le cache a expiré", "Je vais encore vérifier si le cache a expiré"],
  ["Ich prüfe die Größe des Pools", "Ich muss die Größe des Pools noch einmal prüfen"],
  ["Нужно проверить настройки кэша", "Проверю ещё раз настройки кэша"],
  ["先检查缓存是否过期", "先检查缓存是否过期了"],
  ["我需要检查数据库连接", "让我再确认一下数据库的连接"],
  ["キャッシュの期限を確認する", "もう一度キャッシュの期限を確認します"],
  ["캐시가 만료되었는지 확인한다", "캐시가 만료되었는지 다시 확인합니다"],
  ["ตรวจสอบว่าแคชหมดอายุ", "ตรวจสอบว่าแคชหมดอายุแล้ว"],
  ["🤔🤔", "🤔🤔"],
];

const PROGRESS = {
  "a new number, name, file or identifier": [
    ["Build at 20%, wait", "Build at 45%, wait"],
    ["Try a timeout of 1.5 seconds", "Try a timeout of 15 seconds"],
    ["The offset is 3", "The offset is -3"],
    ["Try with two workers in the pool", "Try with three workers in the pool"],
    ["Try with two workers in the pool", "Try with one worker in the pool"],
    ["Move Button.tsx and fix imports", "Move Button.ts and fix imports"],
    ["Rename getUser in the session module", "Rename getUsers in the session module"],
    ["Send the summary of the incident to Alice", "Send the summary of the incident to Will"],
    ["Assign the ticket to Maria", "Assign the ticket to Mario"],
    ["Edit src/file/index.ts", "Edit src/code/index.ts"],
    ["Export the invoices for April", "Export the invoices for May"],
    ["Measure the latency of variant B", "Measure the latency of variant A"],
    ["Substitute the value of x", "Substitute the value of y"],
    ["So x + 2 = 5", "So x - 2 = 5"],
    ["Compute the median of the price column", "Compute the mean of the price column"],
    ["Migrate the review table to the new schema", "Migrate the search table to the new schema"],
    [`Migrate the users ${LONG}`, `Migrate the orders ${LONG}`],
    ["Mover o arquivo de configuração", "Mover o arquivo de tradução"],
    ["检查用户表的索引", "检查订单表的索引"],
    ["处理第一个文件", "处理第二个文件"],
    ["处理第二个文件", "处理第一个文件"],
    ["りんごを数える", "みかんを数える"],
    ["사용자 테이블을 확인한다", "주문 테이블을 확인한다"],
  ],
  "another word that is a slip away": [
    ["Update the contract page", "Update the contact page"],
    ["Read the string from the buffer", "Read the spring from the buffer"],
    ["Make the upload call synchronous", "Make the upload call asynchronous"],
    ["Start the trial on Monday", "Start the trail on Monday"],
  ],
  "a plan carried out": [
    ["I will run the migration", "I ran the migration"],
    ["I need to update the changelog", "I have updated the changelog"],
    ["Let me install the dependencies", "Dependencies installed"],
    ["Write the tests", "The tests are written"],
    ["I'll set the flag", "I've set the flag"],
    ["Let me read the config", "I read the config"],
    ["Let me check that the port is open", "Confirmed, the port is open"],
    ["The tests should pass now", "The tests pass now"],
    ["The server is starting", "The server has started"],
    ["Voy a ejecutar la migración", "Ya ejecuté la migración"],
    ["Je vais lancer la migration", "J'ai lancé la migration"],
    ["Нужно запустить миграцию", "Запустил миграцию"],
    ["我要运行数据库迁移", "我已经运行了数据库迁移"],
    ["マイグレーションを実行します", "マイグレーションを実行しました"],
    ["마이그레이션을 실행하겠습니다", "마이그레이션을 실행했습니다"],
  ],
  "a negation": [
    ["Il servizio non risponde", "Il servizio risponde"],
    ["The cache is the cause of the slow checkout", "The cache is not the cause of the slow checkout"],
    ["The cache is not the cause of the slow checkout", "The cache is the cause of the slow checkout"],
    ["The retry does fire after a timeout", "The retry doesn’t fire after a timeout"],
    ["The retry does fire after a timeout", "The retry doesnt fire after a timeout"],
    ["Run the import with the foreign keys", "Run the import without the foreign keys"],
    ["Use a mutex, not a queue", "Use a queue, not a mutex"],
    ["The pool is full and the disk is not", "The pool is not full and the disk is"],
    ["O cache é a causa da lentidão", "O cache não é a causa da lentidão"],
    ["Le cache est la cause de la lenteur", "Le cache n'est pas la cause de la lenteur"],
    ["Der Cache ist die Ursache", "Der Cache ist nicht die Ursache"],
    ["缓存是结账慢的原因", "缓存不是结账慢的原因"],
    ["キャッシュが遅延の原因です", "キャッシュが遅延の原因ではありません"],
    ["キャッシュが遅延の原因だ", "キャッシュが遅延の原因じゃない"],
    ["캐시가 지연의 원인이다", "캐시가 지연의 원인이 아니다"],
    ["แคชหมดอายุแล้ว", "แคชไม่หมดอายุแล้ว"],
  ],
  "an opposite": [
    ["Increase the size of the connection pool", "Decrease the size of the connection pool"],
    ["Measure the checkout with the cache turned off", "Measure the checkout with the cache turned on"],
    ["Validate the token before the redirect", "Validate the token after the redirect"],
    ["The worker needs more memory for this", "The worker needs less memory for this"],
    ["Some of the replicas are lagging", "All of the replicas are lagging"],
    ["Open the socket in the handler", "Close the socket in the handler"],
    ["The date parser has a bug", "The date parser is correct"],
    ["Drop the old index on the table", "Actually, keep the old index on the table"],
    ["Avoid the global lock in the scheduler", "Use the global lock in the scheduler"],
    ["Probar sin la caché del servidor", "Probar con la caché del servidor"],
    ["向上滚动页面", "向下滚动页面"],
    ["Rotate the tree to the left", "Rotate the tree to the right"],
    ["It is likely that the disk is full", "It is unlikely that the disk is full"],
    ["It is impossible that the disk is full", "It is possible that the disk is full"],
    ["The index on the column is unnecessary", "The index on the column is necessary"],
  ],
  "swapped roles": [
    ["The client waits for the server", "The server waits for the client"],
    ["The auth service calls the billing service", "Actually, the billing service calls the auth service"],
    ["Service A depends on service B", "Service B depends on service A"],
    ["Copy the dump from staging to production", "Copy the dump from production to staging"],
    ["The lock blocks the writer", "The lock is blocked by the writer"],
    ["Postgres is faster than SQLite here", "SQLite is faster than Postgres here"],
    ["The timeout causes the retry", "The retry causes the timeout"],
    ["The linter checks the formatter", "The formatter checks the linter"],
    ["Deploy the api, then the worker", "Deploy the worker, then the api"],
    ["Ann has the red key, Bob has the blue key", "Ann has the blue key, Bob has the red key"],
    ["The tests pass and the lint fails", "The tests fail and the lint passes"],
    ["Set width to 3 and height to 5", "Set width to 5 and height to 3"],
    ["Visit (1, 2)", "Visit (2, 1)"],
    ["Order: 5, 3, 8, 1", "Order: 3, 5, 8, 1"],
    ["クライアントがサーバーを待つ", "サーバーがクライアントを待つ"],
    ["客户端等待服务器", "服务器等待客户端"],
  ],
  "the next step on the same thing": [
    ["Check whether the cache has expired", "The cache has expired"],
    ["Do the integration tests pass on the branch?", "The integration tests pass on the branch"],
    ["The bug might be in the tokenizer", "The bug is definitely in the tokenizer"],
    ["I'll search for the `slugify` helper", "I'll read the `slugify` helper"],
    ["Check the first case", "Check the next case"],
    ["Read the retry logic in client.ts", "Fix the retry logic in client.ts"],
    ["Run the migration on the users table", "Running the migration on the users table failed"],
    ["Left to port: auth, billing, mail, reports, admin", "Left to port: billing, mail, reports, admin"],
  ],
};

describe.each(["levenshtein", "jaccard", "cosine"])("with %s", (algorithm) => {
  test.each(REPEATS)("%s / %s is a repeat", (first, second) => {
    expect(verdict(first, second, algorithm)).toMatchObject({ kind: "repeat", repeats: [1] });
  });

  describe.each(Object.entries(PROGRESS))("%s is progress", (_, pairs) => {
    test.each(pairs)("%s / %s", (first, second) => {
      expect(verdict(first, second, algorithm)).toBeUndefined();
    });
  });
});

test.each([
  ["Add the missing null check to the parser", "Add the mising null check to the parser"],
  ["Open the configuraiton of the loader", "Open the configuration of the loader"],
  ["Reinstall the dependencies of the worker", "Reinstall the depndencies of the worker"],
])("%s / %s is a repeat with a typing slip", (first, second) => {
  expect(verdict(first, second)).toMatchObject({ kind: "repeat", repeats: [1] });
});
