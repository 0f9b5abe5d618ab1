declare module 'seedrandom/lib/alea.js' {
  export default function alea(
    seed: string,
    options: { state: true },
  ): { state(): { s0: number; s1: number; s2: number; c: number } };
}
