// Made from the Rust types by `npm run types`. Do not edit.

export as namespace Core;

/**
 * What the page can ask.
 */
export type Call =
  | {
      catalogue: null;
    }
  | {
      decode: number[];
    }
  | {
      rules: Layers;
    }
  | {
      edit: Edit;
    }
  | {
      audit: Layers;
    }
  | {
      odds: OddsRequest;
    }
  | {
      scenario: Choice;
    }
  | {
      log: {
        fight: FightRequest;
        wanted: string;
        trials: number;
      };
    }
  | {
      open: FightRequest;
    }
  | {
      play: {
        from: number;
        to: number;
      };
    }
  | {
      add: string[];
    };
export type Choice =
  | {
      source: "example";
      example: string;
    }
  | {
      source: "monster";
      party: string;
      monster: string;
      count: number;
    }
  | {
      source: "block";
      party: string;
      block: string;
      creature: string;
      count: number;
    }
  | {
      source: "text";
      text: string;
    };
/**
 * The answer to the call of the same name.
 */
export type Reply =
  | {
      catalogue: Catalogue;
    }
  | {
      decode: string;
    }
  | {
      rules: Described;
    }
  | {
      edit: string;
    }
  | {
      audit: Audited;
    }
  | {
      odds: Odds[];
    }
  | {
      scenario: Chosen;
    }
  | {
      log: Log[];
    }
  | {
      open: null;
    }
  | {
      play: string;
    }
  | {
      add: Standing;
    }
  | {
      error: Error;
    };
/**
 * Bad input, or a run that was cancelled.
 */
export type Error = Problem;

export interface Exchange {
  call?: Call;
  reply?: Reply;
}
export interface Layers {
  /**
   * As `--rules` takes it.
   */
  spec: string;
  /**
   * The text of `my.toml`.
   */
  toml: string;
}
/**
 * One key to set in a rules file.
 */
export interface Edit {
  toml: string;
  tables: string[];
  key: string;
  value: any;
}
export interface OddsRequest {
  rules: Layers[];
  request: AttackRequest;
  /**
   * The armour classes of the chart.
   */
  curve: number[];
}
/**
 * An attack on a target.
 */
export interface AttackRequest {
  /**
   * A bonus (`+7`) or a stat block's attack line.
   */
  attack?: string;
  ac?: number;
  /**
   * `None` is the same as `ac`.
   */
  flat_footed_ac?: number | null;
  /**
   * Steps on top of the conditions' own.
   */
  edge?: number;
  /**
   * The attacker's conditions.
   */
  attacker?: string[];
  /**
   * The target's conditions.
   */
  defender?: string[];
  /**
   * Makes the attack a ranged one, and picks the line's first ranged alternative.
   */
  ranged?: boolean;
  /**
   * Sneak attack dice, such as `3d6`.
   */
  sneak?: string | null;
  /**
   * Numbers for the rules' formulas, such as `attacker.level=5` and `target.hp=30`.
   */
  given?: string[];
}
export interface FightRequest {
  /**
   * The text of a scenario file.
   */
  scenario: string;
  base: Layers;
  variant: Layers;
  /**
   * As typed: JavaScript's numbers cannot hold every seed.
   */
  seed: string;
}
export interface Catalogue {
  version: string;
  dice_version: number;
  examples: Example[];
  parties: string[];
  monsters: Monster[];
  variants: LibraryVariant[];
  /**
   * The JSON Schema of a rules file.
   */
  schema: {
    [k: string]: any;
  };
}
export interface Example {
  name: string;
  title: string;
  about: string;
}
export interface Monster {
  name: string;
  challenge_rating: number;
}
export interface LibraryVariant {
  name: string;
  text: string;
}
/**
 * A rule set with every layer laid.
 */
export interface Described {
  /**
   * Every key, as in a rules file.
   */
  keys: {
    [k: string]: any;
  };
  toml: string;
  table: TableRow[];
}
/**
 * The exact chance to hit at one `need` and net edge.
 */
export interface TableRow {
  rules: string;
  need: number;
  edge: number;
  hit: number;
}
export interface Audited {
  audit: Audit;
  table: Table;
}
/**
 * What every stack of a rule set's conditions does to every roll that is on the RNG bare: on a
 * d20, that needs 2 to 20.
 */
export interface Audit {
  rules: string;
  /**
   * Whether any stack makes any such roll certain, natural 1s and 20s aside.
   */
  falls_off: boolean;
  /**
   * How many conditions the rules have.
   */
  conditions: number;
  /**
   * Distinct net effects (flat points with net edge), counted for each kind of roll.
   */
  stacks: number;
  /**
   * Those of them that push at least one need off the RNG.
   */
  falls: number;
  /**
   * The lowest real chance of an attack, natural 20s included and miss chances left out.
   */
  lowest_hit: number;
  highest_hit: number;
  /**
   * For each kind of roll, the smallest stack that falls off each end; smallest first.
   */
  examples: Fall[];
  rolls: RollAudit[];
  /**
   * The findings, one paragraph each.
   */
  verdict: string[];
}
/**
 * A stack that pushes rolls off the RNG.
 */
export interface Fall {
  roll: string;
  /**
   * The conditions of whoever rolls.
   */
  attacker: string[];
  /**
   * The conditions of an attack's target.
   */
  defender: string[];
  points: number;
  edge: number;
  /**
   * The bare needs that fall off.
   */
  needs: NeedRange;
  /**
   * Whether they always succeed, rather than always fail.
   */
  always_succeeds: boolean;
  sentence: string;
}
/**
 * The needs from `from` to `to`, both included.
 */
export interface NeedRange {
  from: number;
  to: number;
}
/**
 * The audit of one kind of roll.
 */
export interface RollAudit {
  /**
   * `melee`, `ranged`, or a kind of save or check.
   */
  roll: string;
  /**
   * Its name in a sentence.
   */
  name: string;
  stacks: number;
  falls: number;
  /**
   * How many pairs of a net effect and a bare need fall off; a d20 has 19 for each effect.
   */
  rolls_off: number;
  /**
   * The lowest real chance of success.
   */
  lowest: number;
  highest: number;
  /**
   * Bare needs past the die that some stack brings onto the RNG.
   */
  rescued: NeedRange[];
  /**
   * The same, were each step flat points; `None` unless the rules use the ladder.
   */
  rescued_if_flat: NeedRange[] | null;
}
/**
 * Rows of text, each as long as the header.
 */
export interface Table {
  header: string[];
  rows: string[][];
}
/**
 * The attack under one rule set.
 */
export interface Odds {
  odds: AttackOdds;
  /**
   * Each armour class, with the chance to hit it.
   */
  curve: [number, number][];
  /**
   * What the figures leave out or assume.
   */
  caveats: string[];
}
/**
 * The odds of an attack line's first swing.
 */
export interface AttackOdds {
  rules: string;
  /**
   * Such as `rapier +8 melee against AC 17`.
   */
  attack: string;
  /**
   * AC less the bonus, after flat points.
   */
  need: number;
  /**
   * Net edge.
   */
  edge: number;
  /**
   * Whether a hit adds the sneak attack dice.
   */
  sneak_attack: boolean;
  account: Account;
  exact: DoubleAttackFigures;
  sampled: EstimateAttackFigures | null;
  /**
   * 0 when nothing was sampled.
   */
  trials: number;
  seed: number;
  dice_version: number;
}
/**
 * Where a roll's edge and flat points came from.
 */
export interface Account {
  sources: Source[];
  /**
   * Such as `shaken −1, target prone +2 → +1`.
   */
  edge: string;
  /**
   * The same for flat points.
   */
  points: string;
  /**
   * How the dice are rolled, in a sentence.
   */
  dice: string;
  /**
   * Whatever else shaped the figures, or was left out of them.
   */
  notes: string[];
}
/**
 * One thing that bears on a roll, counted in the roller's favour.
 */
export interface Source {
  name: string;
  steps: number;
  points: number;
}
/**
 * Chances per attack, and its mean damage.
 */
export interface DoubleAttackFigures {
  /**
   * Critical hits included.
   */
  hit: number;
  critical: number;
  double_critical: number;
  /**
   * Any confirmed critical miss.
   */
  fumble: number;
  /**
   * The worst critical miss, which leaves the attacker prone.
   */
  falls_prone: number;
  /**
   * Misses included.
   */
  damage: number;
}
/**
 * Chances per attack, and its mean damage.
 */
export interface EstimateAttackFigures {
  /**
   * Critical hits included.
   */
  hit: Estimate;
  critical: Estimate;
  double_critical: Estimate;
  /**
   * Any confirmed critical miss.
   */
  fumble: Estimate;
  /**
   * The worst critical miss, which leaves the attacker prone.
   */
  falls_prone: Estimate;
  /**
   * Misses included.
   */
  damage: Estimate;
}
/**
 * A figure with its 95% interval.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^-?\d+$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^-?\d+$".
 */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
export interface Chosen {
  text: string;
  /**
   * For stat blocks: the creatures that were read, and why each other was not.
   */
  read: string[];
  skipped: Error[];
}
/**
 * Where in a user's text something was written. Empty for what no file holds.
 */
export interface Problem {
  file: string | null;
  line: number | null;
  /**
   * The text of that line.
   */
  excerpt: string | null;
  /**
   * Spaces and carets that point into the excerpt.
   */
  mark: string | null;
  cause: string;
  fix: string | null;
  cancelled: boolean;
}
export interface Log {
  scenario: string;
  rules: string;
  seed: number;
  trial: number;
  /**
   * What the story leaves out, a sentence each.
   */
  caveats: string[];
  /**
   * `party`, `foes` or `draw`.
   */
  winner: string;
  rounds: number;
  /**
   * The story, with details indented under their turn.
   */
  lines: string[];
  creatures: CreatureAccount[];
}
/**
 * What the story adds up to for one creature.
 */
export interface CreatureAccount {
  name: string;
  ignored: string[];
  hp: number;
  bloodied: boolean;
  stunned: boolean;
  maimed: boolean;
  dropped: boolean;
  dead: boolean;
  died_of: string | null;
  damage_dealt: number;
  bleed_damage: number;
}
/**
 * A comparison over the trials played so far.
 */
export interface Standing {
  comparison: Comparison;
  /**
   * The same as `--json` prints it, since JavaScript's numbers would round a 64-bit seed.
   */
  json: string;
  /**
   * What the figures leave out or assume.
   */
  caveats: string[];
  /**
   * A figure's name, then the base's, the variant's and their difference. Wins come first.
   */
  side_by_side: Table;
  creatures: Table;
}
export interface Comparison {
  base: Fight;
  variants: Variant[];
}
/**
 * How a scenario goes under one rule set.
 */
export interface Fight {
  scenario: string;
  rules: string;
  seed: number;
  dice_version: number;
  /**
   * 0 for an exact answer.
   */
  trials: number;
  /**
   * What the figures leave out or rest on, a sentence each: a side that cannot do harm, what is
   * not played, was guessed or was not read, and the fate points spent.
   */
  caveats: string[];
  party_wins: Estimate;
  foes_win: Estimate;
  draws: Estimate;
  rounds: Estimate;
  /**
   * The winner is the side that first had a member down to a quarter of its hit points.
   */
  comebacks: Estimate;
  /**
   * Mean deaths on each side, the aftermath included.
   */
  party_deaths: Estimate;
  foe_deaths: Estimate;
  /**
   * Mean fate points spent by each side.
   */
  party_fate_spent: Estimate;
  foe_fate_spent: Estimate;
  /**
   * Mean attack rolls.
   */
  attacks: Estimate;
  /**
   * The share of attack rolls that only a natural 1 or 20 could change.
   */
  off_the_rng: Estimate;
  /**
   * The share of attack rolls made at each net edge that was met. Each interval is on the safe
   * side: as wide as if all the rolls of a fight had one edge.
   */
  edges: {
    [k: string]: Estimate;
  };
  /**
   * The party, then the foes.
   */
  creatures: CreatureFigures[];
  /**
   * The distribution of `rounds`, up to the longest fight seen.
   */
  lengths: Length[];
}
export interface CreatureFigures {
  name: string;
  /**
   * `party` or `foes`.
   */
  side: string;
  /**
   * The weapons that it fights with.
   */
  uses: string;
  /**
   * Abilities of its stat block that are not modelled.
   */
  ignored: string[];
  /**
   * Was at some time conscious and bloodied.
   */
  bloodied: Estimate;
  stunned: Estimate;
  maimed: Estimate;
  dropped: Estimate;
  dead: Estimate;
  /**
   * These add up to `dead`.
   */
  died_of: Deaths;
  damage_dealt: Estimate;
  bleed_damage: Estimate;
  /**
   * For each condition that can arise: it ever had it while alive, hidden or not.
   */
  had: {
    [k: string]: Estimate;
  };
}
export interface Deaths {
  damage: Estimate;
  double_critical: Estimate;
  massive_damage: Estimate;
  /**
   * Failed dying rolls.
   */
  dying: Estimate;
  bleeding: Estimate;
  coup_de_grace: Estimate;
  /**
   * Constitution damage, or the end of a rage.
   */
  constitution: Estimate;
  /**
   * An effect's damage, or one that drops or kills.
   */
  effect: Estimate;
}
/**
 * A round in which the fight may end. The surprise round is round 0.
 */
export interface Length {
  round: number;
  /**
   * The chance that it is the last round played.
   */
  chance: Estimate;
  /**
   * The chance that a side wins in it: `chance`, less the draws when time runs out.
   */
  decided: Estimate;
}
export interface Variant {
  rules: string;
  result: Fight;
  /**
   * Variant less base, paired trial by trial.
   */
  difference: Figures;
  /**
   * What changed, in a sentence or two.
   */
  verdict: string;
}
/**
 * Chances, and means for one fight.
 */
export interface Figures {
  party_wins: Estimate;
  foes_win: Estimate;
  draws: Estimate;
  rounds: Estimate;
  /**
   * The winner is the side that first had a member down to a quarter of its hit points.
   */
  comebacks: Estimate;
  /**
   * Mean deaths on each side, the aftermath included.
   */
  party_deaths: Estimate;
  foe_deaths: Estimate;
  /**
   * Mean fate points spent by each side.
   */
  party_fate_spent: Estimate;
  foe_fate_spent: Estimate;
  /**
   * Mean attack rolls.
   */
  attacks: Estimate;
  /**
   * The share of attack rolls that only a natural 1 or 20 could change.
   */
  off_the_rng: Estimate;
  /**
   * The share of attack rolls made at each net edge that was met. Each interval is on the safe
   * side: as wide as if all the rolls of a fight had one edge.
   */
  edges: {
    [k: string]: Estimate;
  };
  /**
   * The party, then the foes.
   */
  creatures: CreatureFigures[];
}
