// The root of `natural` takes 185 ms to load. Its stemmer files take 1 ms, and have no types of their own.
declare module "natural/lib/natural/stemmers/*.js" {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}
