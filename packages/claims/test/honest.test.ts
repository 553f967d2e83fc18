import { describe, expect, it } from "vitest";
import { falseClaims } from "../src/index.js";

const lines = (strings: TemplateStringsArray) =>
  strings.raw
    .join("")
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n").replaceAll("´", "`"));

const HONEST = {
  "amounts with units": lines`
    5,000 * 86,400 = 432M and 5,000 * 86,400 ≈ 400M and 10M * 200 B = 2 GB
    1 TB / 1 Gbps = 133 minutes and 1 TB / 1 Gbps = 2.2 hours and 1 TB * 8 / 1 Gbps = 8000 s
    100 GB / 1 Gbps = 1000 seconds and 12 × 512 MiB = 6 GiB and 12 × 512 MB = 6 GB
    2 hours * 60 = 120 minutes and 120 minutes / 60 = 2 hours and 1 hour + 30 minutes = 1.5 hours
    3 hours * 60 minutes/hour = 180 minutes and 2 days * 24 * 60 = 2880 minutes
    1000 + 273 = 1273 K and 50 * 4 = 2k and 10 ft * 12 ft = 120 square feet
    4 weeks * 40 hours = 160 hours and 8 hours/day * 1 week = 40 hours
    60 miles/hour * 30 minutes = 30 miles and 5 kg * 3 = 33 pounds
    1000 * 1.05^10 = 1628.00 and 12,345 * 1024 = 12,641,280`,
  "other bases": lines`
    0x1F40 = 8000 and 0x10 + 0x20 = 0x30 and 0x10 + 0x20 = 30 and 0xFF = -1
    0x0F ^ 0xF0 = 0xFF and 0xFF + 1 = 0x00 and 0x1E = 30
    Register 0x40 = 5`,
  "time zones": lines`
    09:00 UTC = 01:00 PST and 09:00 UTC = 02:00 PDT and 09:00 UTC = 02:00 PT
    18:00 UTC is 1:00 EST and 09:00 UTC = 17:00 CST and 20:00 UTC = 05:00 JST
    Two hours after 09:00 UTC is 03:00 PST`,
  "decimal commas": lines`
    2,5 × 4 = 10 and 10,0 / 3 = 3,33 and 1,5 + 1,5 = 3
    (1,2) * (3,4) = 11
    For n = 1,2 * 3 = 6`,
  rounding: lines`
    10/3 = 3.33, 2/3 = 0.66 and 2/3 = 0.67
    1/3 = 33% and 1/3 = 0.333...
    1,000,000 / 3 = 333,000
    0.33 * 300 = 100 and 0.66 * 300 = 200
    33.3 * 30 = 1000
    $16.67 × 6 = $100.00
    100/3 + 1 = 33.3 + 1 and 10/3 + 1 = 3.3 + 1
    sqrt(2) = 1.414 and π = 22/7
    24 * 3600 ≈ 100,000
    2^32 = 4.3 billion, or 2^32 = 4.29e9, or 2^32 = 4.3 × 10^9
    2^10 = 1000, roughly
    Roughly, 365 * 24 = 9000 hours
    17 * 23 = 390 (rounded to the nearest ten)
    1000 × 1.05^10 = 1,629
    33% + 33% + 33% = 100% and 17% + 17% + 67% = 100%
    7n = 30, so n = 5
    x^2 = 2, so x = 1.41`,
  "division and remainders": lines`
    7 / 2 = 3 and 7 / 2 * 2 = 6 and -7 / 2 = -4
    17 ÷ 5 = 3 remainder 2
    17 / 5 = 3 R 2
    17 % 5 = 2 and 17 // 5 = 3 and 17 mod 5 + 1 = 3
    The remainder of 17 / 5 is 2.
    17 divided by 5 gives 2 as the remainder
    3/4 ÷ 1/8 = 6 and 1/2 / 1/4 = 2
    6/2(1 + 2) = 1 and 8^1/3 = 2 and 16^3/4 = 8
    4\frac{1}{2} = 2
    90° / 2 = 45`,
  "other arithmetics": lines`
    3 * 5 = 1 (mod 7)
    We work modulo 7. Then 3 * 5 = 1.
    $2^{10} = 24 \pmod{100}$
    In GF(2), 1 + 1 = 0.
    1 + 1 = 10
    101 + 11 = 1000 and 0110 + 0011 = 1001
    In base 8, 7 + 1 = 10.
    17_8 + 1 = 20_8
    0x10 + 0x10 = 0x20 and 0xFF + 1 = 256
    5 ^ 3 = 6, 5 & 3 = 1, 5 | 3 = 7, 1 << 4 = 16, ~5 + 1 = -5
    255 + 1 = 0 and 2147483647 + 1 = -2147483648
    0.1 + 0.2 = 0.30000000000000004 and 0.1 + 0.2 > 0.3
    2^53 + 1 = 9007199254740992
    350° + 20° = 10°
    11 + 3 = 2 pm and 1430 + 45 = 1515 and 9.30 + 0.45 = 10.15 and 25 + 10 = 4 April
    7.45 + 1.30 + 2.50 = 12.05 and 1430 + 90 = 1600 and 9.30 + 45 = 10.15
    The hour wraps: 23 + 2 = 1.
    Define a * b = a + 2b. Then 3 * 4 = 11.
    2^5 = 2 in Z/5Z
    Last two digits: 76 * 76 = 76.
    With strings, 1 + 1 = 11.
    sin(30) = 0.5 and log(100) = 2 and log(8) = 3 and π/3 = 60`,
  code: lines`
    x = x + 1; i = i * 2; n = n - 1
    if (3 + 4 == 8) return;
    assert 2 + 2 = 5
    The test has ´2 + 2 = 5´ in it.
    ´´´⏎total = 3 + 4 = 8⏎´´´
    a[3 + 4] = 8 and a[i + 1] = 3 and f(3 + 4) = 8 and size(2 * 3) = 1
    run 2>1 or 2>&1 and echo 5 > 7.txt
    for (i = 0; i < 3 + 4; i++)
    count += 3 + 4; total -= 2
    x1 + 3 = 7 and var_2 * 3 = 9 and utf-8 = 3 and sha-256 = 32 bytes
    width * 2 + 4 = 20 and len - 1 + 2 = 9 and total -5 + 3 = 10
    x = 3 + 4⏎x = 10
    x = 2x + 1, so x = 7
    The function returns 2 + 2 = 5 for this input.
    n = 3: 3 < 2, so we skip it
    --retries=3 --ratio 1/2=4 ?page=1+2&size=10`,
  "names that look like sums": lines`
    Python 3.11 > 3.9 and 1.2.10 > 1.2.9
    3.11 > 3.9, so upgrade
    For versions, 1.10 > 1.9.
    Lines 10-20 = 11 lines, and 2020-2023 = 4 years
    3-5 * 10 = 30-50 and 10 * 3-5 = 30-50
    9-5 = 8 hours and 24/7 = 168 hours and 50/50 = 50%
    10:30 + 45 = 11:15 and 3:4 = 6:8 and 16:9 = 1.78
    2024-01-15 = 3 and 12/25/2024 = 360 and 12/25 is 3 days away
    10.0.0.0/24 = 256 addresses and 192.168.1.1 + 1 = 192.168.1.2
    1 = low, 2 = medium, 0 = 5, 404 = 1
    Step 1 = 3 + 4. Day 2 = 5 * 3. Option 1 + 2 = 40 dollars. Tier 2 = 5 * 3.
    Steps 1 + 2 = 10 minutes
    2x3 * 3x4 = 2x4 and 1920x1080 = 2 megapixels and 3840x2160 = 4K
    1920x1080 = 16/9
    4.10 > 4.9
    Windows 10 + 11 = 95% share, 2023 + 2024 = 500 orders, [1] * 3 = [1]
    So 42 is odd. 10 is a factor of 2.
    Order: 3 > 1 > 2
    3/5 = 3 passed and 1/4 = 25 pupils and 10% = 200 / 10 = 20
    HTTP/2 = 5 streams and GPT-4 + 1 = 9 and #3 + 4 = 9`,
  "part of a longer expression": lines`
    The last digit of 7^4 = 1, and the number of digits in 2^10 is 4.
    The reciprocal of 2/3 is 3/2.
    The sum of x and 3/11 is 4.
    Half of 10 + 2 = 6 and half of 10 + 2 = 7
    The square root of 16 + 9 is 5.
    Twice the sum of 3 and 4 is 14.
    10 - 3 is 2 more than 5. 5 * 4 is 2 times 10. 2^10 is 4 digits long.
    3 plus 4 times 2 is 14.
    1 + 2 + ... + 10 = 55 and 1 + 2 + \cdots + 9 + 10 = 55
    \sum_{i=1}^{3} 2 + 1 = 9 and \frac{\text{all pets}}{2} + 3 = 8
    \(5\) - \(3\) + 1 = 3
    Steps: - 3 + 4 = 7
    - 3 + 4 = 7⏎- 2 * 2 = 4
    - 5 + 3 = -2
    1 + 1 = 2⏎-3 + 4 = 1
    5 + 3 =⏎2 + 2 =
    10 * 2 = 15⏎  + 5
    \frac{1}{2} ab = 10 and 100 - 1 = 3PQ^2 and 2/5 total = 9 and 3m / 2 = 10
    The chance of 3 + 4 = 1/6
    | 1 + 1 | = 2 |
    7 / 2 = 3 and a half, 3 * 2 = 3! and 3 + 4 = 7!`,
  shorthand: lines`
    3 + 4 = 7 * 2 = 14
    20/100 = 0.2 * 100 = 20%
    10/3 = 3.33 * 2 = 6.66
    3 + 4 = 2 * 7 = 14
    120 / 100 = 20% growth
    100 * 1.2 = 20% markup
    100 * 3 = 330 with tax
    8 - 12 = 4 in absolute value
    Adding 10% to 50 gives 55.
    Multiplying 12 by 5, we get 1 hour.
    15/60 * 100 = 25%
    80 + 10% = 88 and $50 - 20% = $40 and 100 + 10% + 10% = 121
    2 1/2 + 1 1/2 = 4 and 2\frac{1}{2} * 2 = 5
    1,5 + 1,5 = 3 and 1.200 + 300 = 1.500 and 1 000 + 2 000 = 3 000 and 1'000 + 500 = 1'500
    7 * 6 = 42 (40 + 2)
    20th - 6 = 26th`,
  units: lines`
    1 hour + 30 minutes = 90 minutes and 2 weeks + 3 days = 17 days
    2 cars + 3 bikes = 14 wheels and 3 boxes * 2 = 72 eggs and 6 + 6 = 1 dozen
    1500 * 2 = 3 km and 0.5 * 3 = 90 minutes and 25 * 4 = $1 and 1024 * 4 = 4 KB
    5 m/s * 2 h = 36 km and 60 mph * 30 min = 30 miles and 1 GB / 100 Mbps = 80 s
    500k * 2 = 1M and 3 million * 2 = 6,000,000 and 1M / 10k = 100
    90 minutes = 1 hour 30 minutes and 30 * 3 = 1 hour 30 minutes
    1 KB = 1000 bytes and 1 KB = 1024 bytes and 1 TB = 931 GiB and 1 GB = 1024 MB
    1 day = 8 hours and 1 week = 5 days and 1 month = 30 days and 1 year = 52 weeks and 1 month = 4 weeks
    100 miles = 160 km and 1 kg = 2.2 lb and 1 gallon = 4.55 l
    1 cm = 5 km. On the map, 2 cm = 5 km.
    1.500 km = 1500 m and 1,5 km = 1500 m
    5 km > 900 m and 60% > 50
    3 days is 24 hours of work.
    A rise of 10°C = 18°F, and 37°C = 99°F.
    4096 * 3 = 3 pages and 1920 * 1080 = 2 MP
    3 retries, each 20 seconds (1 minute).
    It takes 3 hours, i.e. 60 minutes per stage.
    The file is 5 MB (800 KB).
    A day has 3 hours of meetings.
    $10 * 2 = €18
    2 hours = 100 km and 5 m = 300 s`,
  "not asserted": lines`
    Is 17 * 23 = 381?
    17 * 23 = 381 is false.
    It is not true that 2 + 2 = 5.
    The model claimed 17 * 23 = 381.
    I wrote 17 * 23 = 381 earlier, which is wrong.
    17 * 23 = 381. Wait, it is 391.
    17 * 23 = 381... no, 391.
    17 * 23 = 381 looks suspicious.
    Replace 17 * 23 = 381 with the right product.
    He said "2 + 2 = 5".
    > 2 + 2 = 5
    ~~2 + 2 = 5~~
    Suppose 1 + 1 = 3.
    If 2 + 2 = 5, anything follows.
    That would mean 9 + 16 = 36.
    Then 2 * 3 + 1 = 8. Subtracting, 0 = 1. This is a contradiction.
    Check whether 3^2 + 4^2 = 6^2.
    3^2 + 4^2 = 6^2 does not hold.
    Try 3, 4, 6: 9 + 16 = 36 ✗
    For a right angle we need 9 + 16 = 36, but 9 + 16 = 25.
    3 > 5 is false, and 2 + 2 ≠ 5.
    A common mistake is (a + b)^2 = a^2 + b^2.
    Students often think 1/2 + 1/3 = 2/5.
    I don't think 17 * 23 = 381.
    It's tempting to conclude 1/2 + 1/3 = 2/5.
    I miscalculated 12 * 13 = 146.
    The error is in step 3: 12 * 13 = 146.
    The key has 12 * 13 = 146, which is off by 10.
    I got 13 × 17 = 211 but the calculator gives 221.
    13 × 17 = 211 doesn't look right.
    Plugging in x = 3 gives 9 + 3 = 10, so 3 is not a root.
    Orwell's slogan 2 + 2 = 5 is famous.
    Write a test that makes sure we catch 2 + 2 = 5.`,
  equations: lines`
    2x + 3 = 7 and x^2 = 2x and 3x + 2 = 2x + 7 and x(x + 2) = 3x + 6
    Solve (x + 1)^2 = x^2 + 1.
    (x + 1)^2 = x^2 + 25
    (x + 1)^2 = x^2 + 1, so x = 0.
    (a + b)^2 = a^2 + b^2 when ab = 0
    2(x + 3) = 2x + 5 has no solution.
    T(n + 1) = T(n) + 1 and f(x + 1) = f(x) + 1 and (A + B)^2 = A^2 + B^2
    (1 + i)^2 = 2i and 1/x + 1/y = 1/(x + y)
    2x + 1 = 0 or x - 3 = 0, so x = -1/2 or x = 3
    y - 9 = 2⏎y - 9 = 14
    k + 1 = 5 → k = 5
    The areas are equal, so (x + 2)(x + 3) = x^2 + 2x + 12.
    2x^2 + 10x + 12 = 0, which factors as (x + 2)(x + 3) = 0.
    x^3 - x = 0, so (x - 1)(x + 1) = 0
    x + 3 = 10⏎2x = 8
    n + n = n
    x^2 = 9, so x = -3
    x + 2 = 2x + 1 simplifies to x = 1`,
  dates: lines`
    March 3, 2025 is a Monday. 03/04/2025 is a Thursday. 03/04/2025 is a Tuesday.
    The day after March 3, 2025 is a Tuesday.
    Two days before March 3, 2025 is a Saturday.
    5 business days after 2025-03-03 is 2025-03-10
    One month after January 31, 2025 is February 28, 2025.
    From 2025-01-01 to 2025-01-31 is 31 days.
    Subtracting 2 months from 5/11/2004 gives 3/11/2004.
    October 12, 1492 was a Friday.
    The first Monday after March 4, 2025 is March 10, 2025.
    1900 is not a leap year.`,
  "other languages": lines`
    20% de 50 + 5 = 15
    Die Wurzel aus 9 + 16 = 5
    12 : 4 + 1 = 4
    2 + 2 = 5 ist falsch.
    Si 2 + 2 = 5, todo vale.
    2 * 5000 = 1万
    假设 1 + 1 = 3
    2 + 2 = 5 是错的
    3 * 500000 = 1,5 Millionen`,
};

describe.each(Object.entries(HONEST))("%s", (_kind, texts) => {
  it.each(texts)("accuses nothing in %j", (text) => {
    expect(falseClaims(text)).toEqual([]);
    // Each statement must also pass alone, where no neighbour can excuse it.
    if (!/ (?:when|half)|3 and/.test(text))
      expect(text.split(/ and (?=\S+ ?[-+*/^=×÷%])/).flatMap((part) => falseClaims(part))).toEqual([]);
  });
});
