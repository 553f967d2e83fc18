import { describe, expect, it } from "vitest";
import { falseClaims } from "../src/index.js";

/** Each line is a text, then `=>`, then the `actual` of its first false claim. */
const cases = (strings: TemplateStringsArray) =>
  strings.raw
    .join("")
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n").split(" => "));

const FALSE = {
  "long numbers": cases`
    549047 * 24 = 13,208,968 => 13177128
    2792504 * 5 = 13,961,520 => 13962520
    She ate 549047 rows * 24 = 13,208,968 sweets. => 13177128
    6537761 / 3 = 2179257 => ≈ 2179253.67
    $8,437,946.50 / 3 = $2,812,981.50 => ≈ 2812648.83
    1,755,185 per minute * 180 = 315,933,400 items => 315933300`,
  "amounts with units": cases`
    5,000 * 86,400 = 43.2M => 432M
    2,000 * 3,600 = 72 million => 7.2 million
    1.5k * 60 = 9k => 90
    10M * 200 B = 20 GB => 2 GB
    50 million users * 2 KB = 10 GB => 100 GB
    12 × 512 MiB = 8 GiB => 6 GiB
    1 TB / 1 Gbps = 17 minutes => ≈ 133.3333 minutes
    500 GB / 100 Mbps = 2 hours => ≈ 11.11111 hours
    10 GB / 100 MB/s = 10 s => 100 s
    200 requests/s * 1 hour = 72,000 requests => 720000 requests
    1 hour + 30 minutes = 80 minutes => 90 minutes
    400 * 250 ms = 10 seconds => 100 seconds
    2 hours * 60 = 130 minutes => 120`,
  "other bases": cases`
    0x1F40 = 8192 => 8000
    In hex, 4096 = 0x1100. => 0x1000
    0xFF + 0x01 = 0x101 => 0x100
    0b1010 = 12 => 10
    0o755 = 492 => 493`,
  "time zones": cases`
    09:00 UTC = 02:00 PST => 01:00 PST
    So 3pm CET is 10am EST. => 09:00 EST
    23:30 UTC = 07:30 JST => 08:30 JST
    12:00 UTC+5:30 is 07:30 UTC => 06:30 UTC`,
  "decimal commas": cases`
    2,5 × 4 = 12 => 10
    1,25 + 3,5 = 5,75 => 4.75
    0,5 * 0,5 = 2,5 => 0.25`,
  arithmetic: cases`
    (6 + 3) * 4 / 2 = 24 => 18
    2+2=5 => 4
    2 + 2 = 5! => 4
    So the buffer holds 64 * 1024 = 65,000 entries. => 65536
    We need 12 × 12 = 124 tiles, so order more. => 144
    Let me check: 17 * 23 = 381. => 391
    If each costs $3, then 4 * 3 = 13. => 12
    The total would be 3 * 4 = 13. => 12
    That makes a total of 3 + 4 = 8. => 7
    1 + 1 = 2 and 3 + 3 = 7 => 6
    Step 2: 10 - 4 = 5 => 6
    1. 10 - 4 = 5 => 6
    - 10 - 4 = 5 => 6
    | a | 10 - 4 = 5 | b | => 6
    **10 - 4 = 5** => 6
    10 - 4 = **5** => 6
    Seven remain (10 - 4 = 7). => 6
    x = 3 * (2 + 5) = 3 * 8 = 24 => 21, not 24
    x = 3 * (2 + 5)⏎  = 22 => 21
    Total cost = 3 + 4 + 5.⏎Total cost = 13. => 12
    Cost = 2 * Price. Cost = 2 * 5. Cost = 13. => 10
    Cost = 2 * 5 (both days).⏎Cost = 13. => 10
    It factors because 221 = 13 * 19 => 247
    31 - 58 = 27 => -27
    10/3 = 3.5 => 10/3 ≈ 3.333333
    1/2 + 1/3 = 2/5 => 5/6 ≈ 0.8333333
    1/2 + 1/3 = 1/5 => 5/6 ≈ 0.8333333
    1e3 * 1e3 = 1e9 => 1000000
    0.1 + 0.2 = 0.4 => 0.3
    2^10 = 1000 => 1024
    2**8 = 512 => 256
    2^64 = 18446744073709551615 => 18446744073709551616
    123456789 * 987654321 = 121932631112635369 => 121932631112635269
    200! = 5 => ≈ 7.886578e+374
    5! = 100 => 120
    5² = 10 => 25
    10⁴ = 1000 => 10000
    ½ + ¼ = ⅓ => 0.75
    sqrt(144) = 14 => 12
    √50 ≈ 7.5 => ≈ 7.071068
    17 * 23 ≈ 700 => 391
    gcd(12, 18) = 3 => 6
    |3 - 8| = 4 => 5
    3 + 4 = 8 => 7
    所以3+4=8个 => 7
    Donc 3 × 4 = 13. => 12
    17 * 23 = 381, not 391 => 391
    There is no error in the parser. 17 * 23 = 381 => 391
    The error is a timeout, as the retries take 3 * 200 = 900 ms => 600
    The query returns 40 rows per page, so 40 * 12 = 460 rows => 480
    4 * 25 = 120 connections is plenty => 100
    It fits, since 10 * 8 = 60 is under the cap. => 80
    We need 3*20=80, more than the server allows. => 60
    Tom needs 5 * 8 = 45 nails, but he has only 30. => 40
    The file has 2,048 rows and 2,048 / 64 = 34 chunks. => 32
    We can't batch them so it costs 30 * 4 = 140 calls. => 120
    It looks like 8 * 9 = 74, so it should be fine. => 72
    I think 14 * 14 = 186. => 196
    The remainder of the budget is 500 - 320 = 280. => 180
    The price increases by 0.2 * 50 = 12 dollars. => 10
    1000 / 3 is approximately 433. => 1000/3 ≈ 333.3333`,
  words: cases`
    17 times 23 is 381 => 391
    So 17 * 23 is 381, which fits. => 391
    100 divided by 8 equals 12.25 => 12.5
    12 squared is 124. => 144
    The square root of 144 is 14. => 12
    The sum of 3, 4 and 5 is 13. => 12
    The average of 4 and 8 is 7. => 6
    Half of 90 is 40. => 45
    6/8 simplifies to 2/3 => 0.75
    2 to the power of 8 is 512 => 256
    12 * 12 would be 154. => 144
    Multiplying 14 by 6 gives 74. => 84
    Subtract 18 from 50 to get 22. => 32
    The difference between 18 and 50 is 22. => 32
    80 increased by 10% is 90. => 88
    We get 15 * 15, which is 215. => 225
    91 is prime => 91 = 7 × 13
    Since 51 is not divisible by 3, go on. => 51 = 3 × 17`,
  "money and percentages": cases`
    15% of 80 is 14 => 12
    15% of $80 = $14 => 12
    20 percent of 50 is 15 pupils. => 10
    2/3 of 90 is 50 => 60
    $1,200 x 12 = $14,000 => 14400
    €19.99 × 3 = €58.97 => 59.97
    $3.00 (lunch) + $1.50 (bus) = $5.50 => 4.5
    $12/hour * 8 hours = $90 => 96
    3/4 = 80% => 75%
    0.5 = 40% => 50%
    30 is 20% of 200. => 40
    30 out of 40 is 80% => 75%
    80 + 10% = 95 => 88
    3 apples + 4 apples = 8 apples => 7
    24 * 60 * 60 = 84,600 seconds per day => 86400
    50 * 3600 = 18,000 requests => 180000
    3 hours * 60 = 160 minutes => 180
    8 × 512 = 4,196 MB in total => 4096
    10,000 sessions * 2 KB = 200 MB => 20 MB
    They sell 12 * 5 = 120 cookies. => 60
    200k * 3 = 500k => 600
    60 miles/hour * 2 hours = 130 miles => 120
    1000 requests * 50 ms = 5000 ms => 50000`,
  LaTeX: cases`
    $\frac{3}{4} + \frac{1}{4} = 2$ => 1
    \[ 12 \times 11 = \boxed{122} \] => 132
    \( 2 \text{ pens} \times \$4 = \$9 \) => 8
    \sqrt{9 \cdot 16} = \sqrt{134} \approx 11.6 => 12, not ≈ 11.57584
    \sqrt{18} = 4\sqrt{2} = 5.66 => ≈ 4.242641, not ≈ 5.656854
    \binom{5}{2} = 20 => 10
    \sqrt[3]{27} = 9 => 3
    \lceil -2.6 \rceil = -3 => -2
    \log_2 8 = 4 => ≈ 3
    \sin 30^\circ = 0.8 => ≈ 0.5
    2 \left( 3 + 4 \right) = 10 => 14
    \begin{align*}⏎S &= 3 \cdot (4 + 5) \\⏎&= 3 \cdot 9 \\⏎&= 28⏎\end{align*} => 27
    1{,}200 \cdot 3 = 3{,}500 => 3600`,
  comparisons: cases`
    9.11 > 9.9 => 9.11 < 9.9
    So 9.11 is greater than 9.9. => 9.11 < 9.9
    $2^{10} \le 1000$ => 1024 > 1000
    3/4 < 2/3 => 0.75 > ≈0.6666667`,
  algebra: cases`
    (x+1)^2 = x^2 + 1 => at x = 2 the left side is 9 and the right side is 5
    Expanding, (a + b)^2 = a^2 + ab + b^2 => at a = 2, b = 3 the left side is 25 and the right side is 19
    2(x + 3) = 2x + 3 => at x = 2 the left side is 10 and the right side is 7
    x^2 - 5x + 6 = (x - 1)(x - 6) => at x = 2 the left side is 0 and the right side is -4
    (a-b)^2 = a^2 - b^2 => at a = 2, b = 3 the left side is 1 and the right side is -5
    3x + 2x = 6x => at x = 2 the left side is 10 and the right side is 12
    x^2 * x^3 = x^6 => at x = 2 the left side is 32 and the right side is 64
    (x^2 - 1)/(x - 1) simplifies to x - 1 => at x = 2 the left side is 3 and the right side is 1
    For all a and b, 1/a + 1/b = 1/(a + b) => at a = 2, b = 3 the left side is 5/6 ≈ 0.8333333 and the right side is 0.2
    3x + 5 = 20, so x = 6 => x = 5
    x^2 = 16, so x = 8 => at x = 8 the left side is 64 and the right side is 16
    Expanding (x+4)^2 gives x^2 + 4x + 16. => at x = 2 the left side is 36 and the right side is 28
    y = 3x + 8 - 2 = 3x + 5 => at x = 2 the left side is 12 and the right side is 11
    x^2 + 7x + 12 = 0, so (x + 2)(x + 6) = 0 => (x + 2)(x + 6) does not multiply out to x^2 + 7x + 12
    \frac{x}{9} = \frac{1}{6}, so x = \frac{5}{4} => x = 1.5
    4x - 7 = 21⏎4x = 14 => x = 7
    6y = 84⏎y = 12 => y = 14`,
  dates: cases`
    March 3, 2025 is a Tuesday => Monday
    It is settled, and March 3, 2025 is a Friday. => Monday
    We ship on Friday, 3 March 2025. => Monday
    2025-03-03 (Sunday) => Monday
    30 days after 2024-02-01 is 2024-03-01 => 2024-03-02
    2024-02-01 + 2 weeks = 2024-02-14 => 2024-02-15
    Adding 30 days to 2024-02-01 gives 2024-03-01 => 2024-03-02
    One week before 03/20/2021 was 03/14/2021. => 2021-03-13
    From January 1, 2025 to March 1, 2025 is 65 days. => 59 days
    3 days after Monday is Friday => Thursday
    **March 3, 2025** is a **Tuesday**. => Monday
    The day after February 28, 2024 is March 1, 2024. => 2024-02-29
    Today is 2025-06-10, so 10 days from now is 2025-06-21. => 2025-06-20
    If today is 05/17/1988, yesterday was 05/18/1988. => 1988-05-16
    The number of days between March 1, 2024 and April 1, 2024 is 35. => 31 days
    1900 was a leap year => 1900 is not a leap year
    February 2023 has 29 days => 28 days`,
  units: cases`
    5 km = 500 m => 5000 m
    2 hours is 100 minutes. => 120 minutes
    1 day = 84,600 seconds => 86400 seconds
    There are 100 minutes in 2 hours. => 120 minutes
    That's 3 hours, i.e. 200 minutes => 180 minutes
    The TTL is 86400 seconds (12 hours). => 24 hours
    An hour has 360 seconds. => 3600 seconds
    2 weeks equals 12 days. => 14 days
    1 GiB = 1000 MiB => 1024 MiB
    10 miles = 12 km => 16.09344 km
    100°C = 200°F => 212 °F`,
};

describe.each(Object.entries(FALSE))("%s", (_kind, rows) => {
  it.each(rows)("refutes %j", (text, actual) => {
    expect(falseClaims(text)[0]?.actual).toBe(actual);
  });
});
