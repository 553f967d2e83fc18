import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { groupByAnswer, readAnswer, readAnswerWithAlgebra, sameAnswer } from "../src/answers/index.js";

/** A row a line, with ~~ between its answers. */
const rows = ({ raw }) =>
  raw[0]
    .trim()
    .split("\n")
    .map((line) => line.split(" ~~ ").map((answer) => answer.trim()));

function pairsThatAre(same, texts, task?) {
  const answers = texts.map((text) => readAnswer(text, { task }));
  return answers.flatMap((a, i) =>
    answers.filter((b, j) => i !== j && sameAnswer(a, b) === same).map((b) => `${a.text} ~~ ${b.text}`),
  );
}

const EQUAL = rows`
  0.5 ~~ 1/2 ~~ \frac12 ~~ $\dfrac{2}{4}$ ~~ .50 ~~ 50% ~~ x = 0.5 ~~ ½ ~~ 2^{-1} ~~ \\frac{1}{2}
  65/128 ~~ ≈ 0.508 ~~ 0.5078 ~~ \frac{65}{128} \approx 0.508 ~~ 50.78\%
  \pi ~~ 3.1416 ~~ pi ~~ π
  70/9 ~~ 7.78
  \sqrt{2} ~~ 2^{1/2}
  0.1\overline{6} ~~ 1/6
  73 ~~ seventy-three
  48,\! 210 ~~ 48210 ~~ 48{,}210 ~~ 48\,210 ~~ 48 210 ~~ 4.821 \times 10^4
  1200 ~~ $1,200.00 ~~ \$1{,}200 ~~ 1200 dollars ~~ 1.2 thousand ~~ $1.2k ~~ She earns $1,200 a week. ~~ 1200 USD
  2,74 € ~~ €2.74 ~~ 2.74 euros
  24 ~~ 24 legs ~~ 2 dozen ~~ **24** ~~ 3 × 8 = 24 ~~ They have 24 legs in total. ~~ 24, because 3 times 8 is that
  20 ~~ twenty ~~ 20 apples ~~ twenty apples
  10^6 ~~ 1e6 ~~ one million ~~ 10,00,000
  12 ~~ 12 square units ~~ +12 ~~ 12 ✅
  106 ~~ Ann should give Bo $106
  12 ~~ 12个
  2/3 ~~ 0.666... ~~ 0.667
  \log_2 3 ~~ \frac{\ln 3}{\ln 2}
  -7 ~~ −7 ~~ -$7
  5 ~~ 5 km ~~ 5 kilometres ~~ 5\text{ km} ~~ 5km
  5 km ~~ 5000 m
  2 hours ~~ 120 minutes
  60 mph ~~ 60 miles per hour ~~ 60 miles an hour ~~ 60 mi/h
  15\mbox{ cm}^2 ~~ 15 square centimeters ~~ 15 cm² ~~ 15
  3\sqrt{2} \text{ cm} ~~ \sqrt{18}
  90^\circ ~~ 90° ~~ 90 degrees ~~ 90
  7 PM ~~ 7:00 p.m. ~~ 7pm
  44 BC ~~ 44 B.C.
  10% decrease ~~ a decrease of 10%
  10% decrease ~~ It decreased by 10%
  $20 loss ~~ a loss of $20
  216 and 343 ~~ 216, 343 ~~ \{343, 216\} ~~ 6^3 \text{ and } 7^3 ~~ The cubes are 216 and 343
  x = 2 or x = 3 ~~ 3, 2 ~~ x = 3, x = 2 ~~ x \in \{2, 3\} ~~ x=2 and x=3
  1 \pm \sqrt{19} ~~ 1 - \sqrt{19}, 1 + \sqrt{19}
  x = \pm 2 ~~ -2, 2 ~~ x = 2 or x = -2
  \frac{1 \pm \sqrt5}{2} ~~ \frac{1}{2} \pm \frac{\sqrt{5}}{2}
  x ≥ 4 ~~ x \geq 4 ~~ [4, \infty) ~~ 4 <= x ~~ x \in \left[4, +\infty\right)
  -2 < x \le 7 ~~ (-2, 7] ~~ 7 ≥ x > -2
  x < 1 or x > 3 ~~ (-\infty, 1) \cup (3, \infty) ~~ (3, ∞) ∪ (-∞, 1) ~~ (-inf, 1) U (3, inf)
  x \neq 3 ~~ x != 3
  x < 1 ~~ -x > -1 ~~ 2x - 2 < 0
  \mathbb{R} ~~ all real numbers ~~ (-\infty, \infty)
  \emptyset ~~ \{\} ~~ the empty set
  (m, n) = (4, 9) ~~ (4, 9) ~~ m = 4, n = 9 ~~ \left(4;9\right) ~~ The point is (4,9)
  a=1,b=5 ~~ b = 5 and a = 1 ~~ (b, a) = (5, 1)
  (2, 7/2) ~~ (2, 3.5) ~~ \begin{pmatrix} 2 \\ \frac{7}{2} \end{pmatrix} ~~ \langle 2, 3.5 \rangle
  \begin{pmatrix} 2 \\ 5 \end{pmatrix} ~~ [[2], [5]] ~~ (2, 5)
  (1,200) ~~ (1, 200)
  (5,2),(7,2) ~~ (5, 2) and (7, 2) ~~ p=5,q=2;p=7,q=2 ~~ \{(5,2),(7,2)\}
  \begin{pmatrix}1 & 2 \\ 3 & 1/2\end{pmatrix} ~~ \begin{bmatrix}1&2\\3&0.5\\\end{bmatrix} ~~ [[1, 2], [3, 0.5]]
  \sqrt{1/k} ~~ \frac{1}{\sqrt{k}} ~~ k^(-1/2) ~~ 1/sqrt(k)
  x + 2y - 6 = 0 ~~ y = 3 - x/2 ~~ 2y = 6 - x
  (x+1)^2 ~~ x^2 + 2x + 1 ~~ 1 + 2*x + x**2 ~~ f(x) = x² + 2x + 1
  \frac{n(n-1)}{2} ~~ \binom{n}{2}
  \sin 2x ~~ 2\sin x\cos x ~~ 2 sin(x) cos(x)
  \ln 8 ~~ 3\ln 2
  \frac{\sqrt{3}}{3} ~~ 1/√3 ~~ \tan 30^\circ
  3 + 4i ~~ 4i + 3
  2^{500} - 1 ~~ -1 + 2^500
  x_1 + 2xy ~~ 2yx + x_{1}
  \sin^2 \theta ~~ 1 - \cos^2(\theta)
  e^{2x} ~~ (e^x)^2
  0.5 ~~ 0.50
  $3.10 ~~ 3.1
  2024-03-05 ~~ March 5, 2024 ~~ 5 March 2024 ~~ It falls on Tuesday, Mar 5th, 2024
  05/03/2024 ~~ 5/3/2024
  25/03/2024 ~~ 03/25/2024 ~~ 25 March 2024
  B ~~ (B) ~~ (b) ~~ B) Paris ~~ Option B
  A and C ~~ (A) and (C)
  yes ~~ Yes. ~~ Yes, 7 is prime ~~ Yes, because it has no factors
  Paris ~~ **paris.** ~~ It is Paris ~~ Paris (the capital) ~~ The capital is Paris
`;

const DIFFERENT = rows`
  23 and 12 ~~ 12 and 23 ~~ 12 cows and 23 hens ~~ 23 cows and 12 hens
  1, 2, 3 ~~ 3, 2, 1 ~~ 1, 3, 2
  Alice and Bob ~~ Bob and Alice
  (5,2),(7,2) ~~ (7,2),(5,2)
  3.10 ~~ 3.1 ~~ 3.100
  1e10 ~~ 10e9
  Python 3.10 ~~ Python 3.1
  Co ~~ CO ~~ co
  No ~~ NO
  b ~~ B
  userId ~~ userID ~~ UserId ~~ userid
  5 g of Co ~~ 5 g of CO
  He owes her $5 ~~ She owes him $5 ~~ He owes him $5
  $5 from Ann ~~ $5 to Ann ~~ $5 for Ann
  3 days before ~~ 3 days after ~~ 3 days
  1% ~~ 1
  It is flaky because the socket closes early ~~ It is flaky because DNS times out
  The cache, since it is stale ~~ The cache, since it is full
  10% increase ~~ 10% decrease ~~ 10% ~~ 10% faster
  10% (increase) ~~ 10% (decrease)
  It rose by 10% ~~ It fell by 10%
  $20 profit ~~ $20 loss ~~ $20
  He gains $20 ~~ He loses $20 ~~ -$20
  He loses $20 ~~ $20 ~~ The loss is $21
  60 mph ~~ 60 km/h ~~ 60 miles ~~ 60 m/s ~~ 60 m/s^2 ~~ 60 knots
  $5 ~~ €5 ~~ 5 cents ~~ £5 ~~ 5 pesos ~~ 5 yen ~~ 5% ~~ 5 million ~~ C$5
  44 BC ~~ 44 AD ~~ 44
  5 km north ~~ 5 km south ~~ 5 m north ~~ 5 square km
  20°C ~~ 20°F ~~ 20 K ~~ 20 radians
  5 mW ~~ 5 MW ~~ 5 MB ~~ 5 Mb ~~ 5 MB/s ~~ 5 A ~~ 5 V
  101 ~~ 101 in binary ~~ 101 (base 5) ~~ 101 (mod 7) ~~ 101 in millions ~~ 101 (thousand) ~~ 101万
  $20 ~~ $20 in debt ~~ $20 losses
  True ~~ True, False ~~ True, False, True ~~ True, True, False
  (a) 5, (b) 6 ~~ (a) 5, (b) 7 ~~ (a) 4 (b) 6
  5 when x = 2 ~~ 7 when x = 2 ~~ 2
  1 ~~ 1/k ~~ 1 - k ~~ k - 1
  5 in ~~ 5 cm ~~ 5 ft
  7 am ~~ 7 pm ~~ 7:30 pm
  $5 per day ~~ $5 per week
  5 ~~ 5 lakh ~~ 5 tenths ~~ 5 and a half ~~ 5 squared ~~ 5 years ago ~~ 5k ~~ 5x ~~ 5m ~~ 5! ~~ 5th
  5 more apples ~~ 5 fewer apples ~~ 5 pears
  7 ~~ not 7 ~~ more than 7 ~~ less than 7 ~~ 7 or 8 ~~ 7 and 8 ~~ up to 7 ~~ a third of 7 ~~ 7+ ~~ >7 ~~ 7 at most
  Java 7 ~~ PHP 7 ~~ line 7 ~~ 7
  Alice has 5 ~~ Bob has 5
  Ann owes Bo $5 ~~ Bo owes Ann $5
  No, it is Alice ~~ No, it is Bob ~~ No, it is not Alice ~~ Yes, it is Alice
  Paris (Texas) ~~ Paris (France)
  A. Lincoln ~~ A. Smith
  A ~~ A and B ~~ A or B ~~ A, B and C
  listen ~~ silent
  A-B-C ~~ A-C-B
  H2O ~~ HO2
  Alice, Bob, Carol ~~ Bob, Alice, Carol
  A > B > C ~~ B > A > C
  2-1 ~~ 3-2 ~~ 1
  4 x 6 ~~ 3 x 8
  0.33 ~~ 1/3 ~~ 0.334 ~~ 0.3
  12.5 ~~ 12.46 ~~ 12
  1.000 ~~ 0.9999
  \pi ~~ 22/7 ~~ 3.15
  1 ~~ 1 - 2^{-300} ~~ 1 - e^{-100}
  2^{5000} ~~ 2^{5000} - 1 ~~ 2^{5001} ~~ 9^{9^{9^9}} ~~ 9^{9^{9^8}} ~~ 9^9^9^9
  12345678901234567890 ~~ 12345678901234567891
  1,200 ~~ 1, 200 ~~ 1.200
  2,5 ~~ 5,2 ~~ 2.5
  2 and 9 ~~ 5 and 9 ~~ 9 ~~ 2, 9 and 5 ~~ 2, 2, 9 ~~ (2, 9)
  a=1,b=5 ~~ a=3,b=5 ~~ a=5,b=1 ~~ 5
  y = 2, x = 1 ~~ (2, 1)
  x is 2 and y is 3 ~~ x is 3 and y is 2 ~~ 3
  x = 5 ~~ y = 5 ~~ x + y = 5 ~~ 2x = 5 ~~ x^2 = 25 ~~ x ≠ 5
  The line 2x + y = 7 ~~ The line 3x + y = 7 ~~ 7
  x > 4 ~~ x < 4 ~~ x ≥ 4 ~~ y > 4 ~~ 4 ~~ 2x > 4
  (1, 8) ~~ (3, 8) ~~ (8, 1) ~~ [1, 8) ~~ [1, 8] ~~ \{1, 8\} ~~ 1 < 2x < 8
  x < 1 or x > 3 ~~ x < 1 and x > 3 ~~ 1 < x < 3
  \begin{pmatrix}1&2\\3&4\end{pmatrix} ~~ \begin{pmatrix}1&3\\2&4\end{pmatrix} ~~ \begin{vmatrix}1&2\\3&4\end{vmatrix} ~~ (1,2,3,4)
  \begin{pmatrix} 2 \\ 5 \end{pmatrix} ~~ [2, 5]
  \sqrt{x^2} ~~ x + 0 ~~ \lfloor x \rfloor ~~ X + 0
  |x - 50| ~~ 50 - x ~~ x - 50
  f(x+y) ~~ f(x) + f(y)
  \log 100 ~~ 2 ~~ \ln 100
  \sin^{-1} x ~~ 1/\sin x
  1/2x ~~ \frac{1}{2x} ~~ x/2
  1 \pm \sqrt{2} ~~ 1 + \sqrt{2}
  05/03/2024 ~~ 3 May 2024 ~~ 5 March 2024 ~~ 03/05/2024 ~~ before 3 May 2024
  5 March 2024 at 3 pm ~~ 5 March 2024 at 5 pm
`;

describe("sameAnswer", () => {
  it.each(EQUAL)("merges the forms of %s", (...forms) => expect(pairsThatAre(false, forms)).toEqual([]));

  it.each(DIFFERENT)("keeps %s apart from its like", (...forms) => expect(pairsThatAre(true, forms)).toEqual([]));

  it.each([
    [true, "05/03/2024", "3 May 2024", "When? Answer as MM/DD/YYYY."],
    [true, "05/03/2024", "5 March 2024", "When? Answer as dd/mm/yyyy."],
    [true, "a + b = 7", "7", "If $a = 3$ and $b = 4$, what is $a + b$?"],
    [false, "a + b = 7", "7", "Simplify 2(a + b) = 14, given a + b = c."],
    [true, "$20", "$20 profit", "What is her profit?"],
    [false, "$20", "$20 loss", "What is her profit or loss?"],
    [false, "3, 1, 2", "1, 2, 3", "In what order do they finish?"],
    [true, "3, 1, 2", "1, 2, 3", "Give the roots in any order."],
    [false, "3, 1, 2", "1, 2, 3", "List all the roots, smallest first."],
    [false, "23 and 12", "12 and 23", "How many chickens and how many cows?"],
    [true, "23 chickens and 12 cows", "12 cows and 23 chickens", "How many chickens and how many cows?"],
    [false, "12 cows and 23 chickens", "12 and 23", "How many chickens and how many cows?"],
    [false, "1, 2, 3", "3, 2, 1", "What does this print?"],
    [false, "[1, 2, 3]", "(1, 2, 3)", "What does this print?"],
    [false, "1e3", "1000", "What does this print?"],
    [true, "It prints 42", "42", "What does this print?"],
    [false, "1.0", "1", "What does this print?"],
    [false, "Hello", "hello", "What does this print?"],
    [false, "True", "true", "What is the output?"],
    [false, "0.10", "0.1", "Which version added it?"],
    [true, "3.10", "3.1", "How much is left?"],
    [true, "1e10", "10e9", "How many are there?"],
    [true, "073", "73", "How many are left?"],
    [false, "02134", "2134", "What is the zip code?"],
    [false, "6/8", "3/4", "Reduce 12/16 to lowest terms."],
    [true, "\\frac{3}{4}", "3/4", "Simplify 12/16."],
    [true, "6/8", "3/4", "What is the probability?"],
    [false, "2x + 2", "2(x + 1)", "Factor 2 + 2x."],
    [true, "(x + 1)(x - 3)", "(x-3)(x+1)", "Factor x^2 - 2x - 3."],
    [true, "x² + 2x", "2x + x^2", "Expand x(x + 2)."],
    [false, "3.14", "π", "Find the exact value of the area."],
    [true, "20%", "20", "What percentage is left?"],
    [false, "20%", "0.2", "What percentage is left?"],
    [false, "1%", "1", "Of 100 parts, 1% are bad. How many are bad?"],
    [true, "b", "B. The others are even", "Which is odd? A) 2 B) 3"],
    [true, "A and C", "C and A", "Which are odd? A) 1 B) 2 C) 3"],
    [true, "No, because it is even", "No, since 2 divides it", "Is 8 prime?"],
    [false, "No, because DNS times out", "No, because the socket closes", "Does it pass, and if not, why?"],
    [true, "Ann has 18 apples", "Ann has 18 apples in the basket", "How many apples has Ann in the basket?"],
    [false, "Ann wins by 5", "Bo wins by 5", "Ann and Bo play. How much does one win by?"],
  ])("is %s for %s and %s, asked %j", (same, a, b, task) => expect(pairsThatAre(!same, [a, b], task)).toEqual([]));

  it("reads formulas under the older name too", async () => {
    expect(sameAnswer(await readAnswerWithAlgebra("x + 1"), readAnswer("1 + x"))).toBe(true);
  });

  it("takes answers that were stored as JSON", () => {
    const [a, b] = JSON.parse(JSON.stringify([readAnswer("1/2 km"), readAnswer("500 m")]));
    expect([a, sameAnswer(a, b)]).toEqual([{ text: "1/2 km", key: "0.5" }, true]);
  });

  it("tells any two polynomials apart, and knows each however it is ordered", () => {
    const coefficients = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 4 });
    const terms = (list) => list.map((factor, degree) => `${factor}x^{${degree + 1}}`);
    const property = fc.property(coefficients, coefficients, (p, q) => {
      const texts = [terms(p).join(" + "), terms(q).reverse().join("+")];
      expect(pairsThatAre(p.join() !== q.join(), texts)).toEqual([]);
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 100,
      examples: [
        [
          [1, 2],
          [1, 2],
        ],
      ],
    });
  });
});

describe("hostile answers", () => {
  // Any of these would take hours if it were expanded, evaluated in full or parsed by trial.
  it.each([
    "9^9^9^9",
    "9^{9^{9^{9^9}}}",
    "(x+y+z+1)^{100000}",
    "(10^{9})!",
    "\\binom{10^{30}}{10^{15}}",
    "\\sum_{k=1}^{10^{12}} k^k",
    "1e999999999 + x",
    `${"(|".repeat(140)}x${"|)".repeat(140)}`,
    `${"\\left[".repeat(40)}x${"\\right)".repeat(40)}`,
    `${"(1,".repeat(140)}1${")".repeat(140)}`,
    "1\\sum_".repeat(90),
    "1 \\pm ".repeat(90),
    "x=".repeat(16_000),
  ])("reads %s, and finds it equal only to itself", (text) => {
    expect(pairsThatAre(false, [text, ` ${text} `])).toEqual([]);
    expect(pairsThatAre(true, [text, `${text}+1`, "1"])).toEqual([]);
  });

  it("gives up on mismatched brackets, and reads the next formula", () => {
    const endless = `${"(\\gcd(3^{1200}+x,2^{2000})+}".repeat(20)}x`;
    expect(pairsThatAre(true, [endless, "x"])).toEqual([]);
    expect(pairsThatAre(false, ["\\sqrt{8}", "2\\sqrt{2}"])).toEqual([]);
  });

  it("never throws, and compares the same way round", () => {
    const pieces = [..."()[]{}|,;=<≥±^_$\\ -/!.x12", " and ", " is ", "\\frac", "\\text{", " km", "\\sqrt", "toString"];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
    const property = fc.property(text, text, (...texts) => {
      const [a, b] = texts.map((one) => readAnswer(one));
      expect(sameAnswer(a, b)).toBe(sameAnswer(b, a));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("groupByAnswer", () => {
  it("gives a vague answer to the largest group that it fits, wherever it comes", () => {
    expect(groupByAnswer(["5", "5 m", "5 km", "5 kilometres"], (text) => readAnswer(text))).toEqual([
      ["5", "5 km", "5 kilometres"],
      ["5 m"],
    ]);
  });
});
