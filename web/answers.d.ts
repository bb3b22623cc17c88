// The core's requests and answers, as far as the page reads them.

type Problem = {
  cause: string;
  fix?: string | null;
  file?: string | null;
  line?: number | null;
  excerpt?: string | null;
  cancelled?: boolean;
};

type Estimate = { value: number; low: number; high: number };
type Layers = { spec: string; toml: string };
type FightRequest = { scenario: string; rules: Layers[]; seed: string };

type Schema = {
  type: string;
  description?: string;
  properties: Record<string, Schema>;
  items: Schema;
  maxItems: number;
  enum?: string[];
  minimum?: number;
  maximum?: number;
};

type Catalogue = {
  version: string;
  dice_version: number;
  examples: { name: string; title: string; about: string }[];
  parties: string[];
  monsters: { name: string; challenge_rating: number }[];
  schema: Schema;
};

type OddsAnswer = {
  odds: {
    rules: string;
    attack: string;
    need: number;
    edge: number;
    exact: Record<string, number>;
    account: {
      sources: { name: string; steps: number; points: number }[];
      dice: string;
      notes: string[];
    };
  };
  curve: number[][];
  lacks: string[];
};

type Audit = {
  rules: string;
  falls_off: boolean;
  verdict: string[];
  examples: { sentence: string }[];
  rolls: {
    name: string;
    stacks: number;
    falls: number;
    lowest: number;
    highest: number;
    rescued: { from: number; to: number }[];
  }[];
};

type Figures = Record<
  | "party_wins"
  | "foes_win"
  | "draws"
  | "rounds"
  | "comebacks"
  | "party_deaths"
  | "foe_deaths"
  | "attacks"
  | "off_the_rng",
  Estimate
> & {
  creatures: {
    name: string;
    side: string;
    ignored: string[];
    dropped: Estimate;
    dead: Estimate;
    damage_dealt: Estimate;
  }[];
};

type Fight = Figures & {
  scenario: string;
  rules: string;
  trials: number;
  lengths: { round: number; chance: Estimate }[];
};

type Comparison = {
  base: Fight;
  variants: { result: Fight; difference: Figures; verdict: string }[];
};
