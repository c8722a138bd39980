// What the server and the page say to each other. Types only: the browser never loads this.
// Routes and messages only grow, and a test checks these types against the server's own.

/** A tile in notation, higher number first: "6-3". */
type TileName = string;
type Level = "easy" | "medium" | "hard" | "expert";

interface Rules {
  players: number;
  teams: boolean;
  highest: number;
  hand: number;
  pick: boolean;
  faces: "dots" | "pictures";
  redeal_doubles: number | null;
  opening: "from-pile" | "highest-double" | "free" | "centre";
  no_double: "redeal" | "heaviest";
  next_lead: "as-opening" | "rotate" | "winner" | "winning-side";
  direction: "clockwise" | "anticlockwise";
  draw: "none" | "one" | "one-then-lay" | "until-able";
  reserve: number;
  hand_limit: number | null;
  doubles: "lengthwise" | "crosswise" | "spinner" | "all-spinners" | "branching" | "cover" | "foot";
  trains: boolean;
  first_turn: "one" | "run";
  arms: number;
  count_ends: boolean;
  count_by: "fives" | "fives-and-threes";
  first_count: number;
  blocked: "fewest-tiles" | "lowest-total" | "lowest-hand" | "closer-or-next";
  scoring: "none" | "difference" | "opponents" | "all" | "own" | "rounds";
  block_scoring: "same" | "difference" | "opponents" | "all";
  blank_double: number;
  round_to: number;
  rounding: "nearest" | "up";
  out_bonus: number;
  both_ends_bonus: number;
  key_bonus: number;
  blank_bonus: number;
  round_bonus: number;
  all_pass_bonus: number;
  lead_pass_bonus: number;
  target: number | null;
  exact: boolean;
  wipe: boolean;
  rounds: number | null;
}

/** The page shows the catalogue's text "error.CAUSE" for `details.cause`, else "error.CODE". */
interface Problem {
  code: string;
  details: Record<string, string | number>;
  /** The same in English, for people who read responses. */
  message: string;
}

// HTTP. A refusal has a 4xx or 5xx status and the body {error: Problem}. A device is known by its
// cookie, and a table that it has neither opened nor joined does not exist for it.
//
//   PATCH  /api/settings            an object whose keys replace those stored; answers {}
//   PATCH  /api/settings?merge=1    a merge patch (RFC 7386: null deletes); answers the settings
//   DELETE /api/tables/ID           takes the game off this device's list; answers {}
//   POST   /api/tables/ID/abandon   where friends play on, a computer takes the seat; answers {}
//   GET    /api/tables/ID/record    a download of the rounds that have ended
//   POST   /api/records             a record file's bytes; answers {id}, the same for the same game
//   GET    /api/backup              a download of this device's games and settings
//   POST   /api/backup              a backup's bytes; answers Restored
//   POST   /api/join                {code, name?, sit?}; takes a free seat unless `sit` is false, or
//                                   else watches; `code` may be the whole link; answers {id}
//   POST   /api/tables/ID/seat-link answers {key, url}: a link that moves this device's seats, once.
//                                   Its QR code is at /api/tables/ID/qr.svg?key=KEY
//   POST   /api/tables/ID/seat      {key}; takes those seats; answers {id}
//   GET    /locales/CODE.json       a catalogue, with English filling any gap
//   GET    /owner/KEY               the link that the command prints: it gives the browser the
//                                   owner's games and leads to /, or once expired to /?error=old-link

/** GET /api/home. With ?games=N, `games` is only the last N that can go on, lessons aside. */
interface Home {
  /** All that this device has sent to PATCH /api/settings. */
  settings: Record<string, unknown>;
  languages: { code: string; name: string }[];
  presets: Record<string, Rules>;
  /** The help for each preset. */
  help: Record<string, Chapter[]>;
  /** What each house rule may be: a list of values, or a range. */
  allowed: Record<string, (string | number | boolean)[] | Span>;
  /** The house rules under each heading of the form. */
  groups: Record<string, (keyof Rules)[]>;
  /** This device's games, the last played first. */
  games: Summary[];
  /** Only where there is no server, and so no friends by link. */
  alone?: {
    /** The address of a server that has them. */
    server: string | null;
    /** A file beside the page's own folder. */
    licences: string;
  };
}

/** A chapter of the help. Its title is the catalogue's "help.NAME". */
interface Chapter {
  name: string;
  passages: Passage[];
}

type Passage = { key: string; details?: Record<string, number> } | { diagram: Diagram };
type Diagram =
  | "matching"
  | "doubles"
  | "count"
  | "threes"
  | "trains"
  | "marker"
  | "open_double"
  | "foot"
  | "capicu";

/** GET /api/games?limit=&after=: up to 100 games, the last played first, with no lessons. */
interface PageOfGames {
  games: Summary[];
  /** The `after` for the next page, or null on the last. */
  next: string | null;
}

/** POST /api/backup. What is "newer" needs a newer doublesix, and was passed over. */
interface Restored {
  games: number;
  /** Those that this device had already. */
  games_here: number;
  newer_games: number;
  newer_sections: string[];
  settings: "restored" | "none" | "too-large";
  /** How many sets of house rules were added to the saved ones. */
  rules: number;
}

/** GET /api/totals: the finished games of one person against computers. */
interface Totals {
  totals: { preset: string; level: Level | "mixed"; played: number; won: number }[];
}

interface Span {
  min: number;
  max: number;
  optional: boolean;
}

interface Summary {
  id: string;
  preset: string;
  status: "lobby" | "playing" | "over" | "abandoned" | "imported" | "damaged";
  /** Seconds since 1970. */
  updated: number;
  seats: {
    name: string;
    face: number;
    level: Level | null;
    score: number;
    mine: boolean;
    /** Whether a person has the seat, and has not left it. */
    playing: boolean;
  }[];
  teams: boolean;
  target: number | null;
  winners: number[];
  /** How many rounds have ended. */
  rounds: number;
  shared: boolean;
  lesson: boolean;
  /** The number of rounds that the game ends after, if it has one. */
  last_round: number | null;
  low_wins: boolean;
}

/** The body of POST /api/rules, and the answer to POST /api/rules/file (a TOML file's bytes). */
interface RulesChoice {
  preset: string;
  overrides: Partial<Rules>;
}

/** The answer to POST /api/rules. */
interface CheckedRules {
  rules: Rules;
  /** The house rules that make a difference under these. */
  applying: (keyof Rules)[];
  /** Whether the players say who begins, as children do by who is youngest. */
  asks_who_starts: boolean;
  levels: Level[];
  help: Chapter[];
}

/**
 * The answer to POST /api/rules/form, whose body is a RulesChoice that need not be playable, with
 * `chosen`: the names of the rules that were just changed, to which the others give way.
 */
interface Form {
  /** The rules that had to change along with the chosen ones. All below is with those changed. */
  carried: Partial<Rules>;
  /** The game's own rules, with the hand and rounds that follow from these players and this set. */
  usual: Rules;
  /** The rules to show, each with the values to offer, or null for a number. */
  fields: { [Name in keyof Rules]?: (string | number | boolean)[] | null };
  /** The game's common variants, to be offered outside the house rules. */
  upfront: { rounds?: number[]; target?: number[]; teams?: boolean[] };
  /** The numbers of players on offer. */
  sizes: number[];
  problem: Problem | null;
  /** The rules that can end the problem. Each is among the fields. */
  culprits: (keyof Rules)[];
  /** Null while there is a problem. */
  checked: CheckedRules | null;
}

/** POST /api/tables. It answers {id}, as do POST /api/join {code} and POST /api/records. */
interface NewTable extends RulesChoice {
  /** One for each player. With a "friend" among them the table starts in its lobby. */
  seats: { kind: "person" | "computer" | "friend"; level?: Level; name?: string }[];
  first?: number | null;
  options?: Partial<Options>;
}

interface Options {
  open_hands: boolean;
  /** Whether hints are given where several people play. */
  hints: boolean;
  /** How long the computer waits before each of its moves. */
  pace_ms: number;
  /** The level that plays for someone who is away. */
  stand_in: Level;
  /** The guided round: a fixed deal against a predictable computer. */
  lesson: boolean;
  /** Where ends are counted, people say the count after each of their lays, for practice. */
  call_count: boolean;
}

/** GET /api/tables/ID/rounds/N, for a round that has ended. The first is 1. */
interface Replay {
  /** The round before its first chosen move and after each, with every hand face up. */
  frames: Snapshot[];
  rounds: number;
}

/** The same with ?lean=1, which is as quick in any round. Only the first frame has the `help`. */
interface LeanReplay extends Omit<Replay, "frames"> {
  frames: LeanSnapshot[];
}

/** GET /api/tables/ID/rounds/N/review: the people's moves, or all where no person played. */
interface Review {
  /** What `cost` is counted in. A share of the win runs from 0 to 1. */
  unit: "points" | "share";
  /** How many moves had a choice, and so were judged. */
  judged: number;
  /** The costliest first. `frame` shows the position before the move. */
  mistakes: { frame: number; seat: number; played: Choice; better: Choice; cost: number }[];
}

// The socket, /api/tables/ID/socket. It starts with a "state". A command is answered by a "state"
// or a "refused", but for a hint, a plan, a reaction, and a contribution that changes nothing. A
// socket that closes without a "closed" message should be opened again.

/** Commands marked "versioned" also carry `version`, that of the snapshot they answer. */
type Command =
  | { type: "move"; move: string; way?: string | null } // versioned
  | { type: "pick"; position: number } // versioned
  | { type: "deal-for-me" }
  | { type: "take-back" } // versioned
  | { type: "contribute"; commitment: string; contribution: string }
  | { type: "ready"; deal: number }
  | { type: "called" } // the count has been said, so play may go on
  | { type: "lift-curtain"; seat: number }
  | { type: "hint" }
  | { type: "plan" } // asks for the longest train in the shown hand, where hints are given
  | { type: "pace"; pace_ms: number }
  | { type: "rematch" } // always answered by a snapshot, whose `rematch` is the table to go to
  | { type: "react"; reaction: Reaction }
  | { type: "stand-in"; seat: number }
  | { type: "resume" } // sends this device's stand-in away, as does any move of its own
  | { type: "claim"; seat: number } // a spectator asks the host for a `claimable` seat
  | { type: "grant-claim"; seat: number }
  | { type: "drop-claim"; seat: number } // by the host, or by whoever asked
  | { type: "sit"; seat: number }
  | { type: "stand" }
  | { type: "name"; name: string }
  | {
      type: "set-seat";
      seat: number;
      kind: "computer" | "friend";
      level?: Level;
      unless_taken?: boolean;
    }
  | { type: "swap"; seats: [number, number] }
  | { type: "options"; options: Partial<Options> }
  | { type: "start" };

type Reaction = "hello" | "well-played" | "oops" | "thinking" | "laugh" | "thanks";

type Message =
  /** `obeyed` is set while the last pick or move is one that came on this socket. */
  | { type: "state"; state: Snapshot; obeyed?: boolean }
  | { type: "refused"; error: Problem; state: Snapshot }
  | { type: "heartbeat"; version: number }
  | { type: "hint"; version: number; hint: Hint }
  | { type: "plan"; deal: number; seat: number; tiles: Coupled[] }
  | { type: "reaction"; seat: number; reaction: Reaction }
  /** The last message on a socket that must not be opened again. */
  | { type: "closed"; error: Problem };

interface Hint {
  choice: Choice;
  /** A catalogue key, and what fills it. A detail called "number" is a tile's half. */
  reason: string;
  details: Record<string, string | number>;
}

/** All that one device may know of a table. */
interface Snapshot {
  id: string;
  version: number;
  preset: string;
  rules: Rules;
  match: Match;
  help: Chapter[];
  /** The rules to show in a lobby: those that are not the game's own, and the main others. */
  terms: { changed: (keyof Rules)[]; usual: (keyof Rules)[] };
  /** Null for the host of a lobby, and in a replay until its last frame. */
  prompt: Prompt | null;
  options: Options;
  stage:
    | "lobby"
    | "mixing"
    | "picking"
    | "redeal"
    | "playing"
    | "round-over"
    | "game-over"
    | "abandoned";
  /** Set at a table by invitation. Its QR code is at /api/tables/ID/qr.svg. */
  invitation: Invitation | null;
  host: boolean;
  /** Set for a device with no seat at a table by invitation. */
  watcher: Watcher | null;
  /** The levels on offer under these rules. */
  levels: Level[];
  seats: Seat[];
  /** The seat whose hand this device shows as its own; null for a spectator or a curtain. */
  seat: number | null;
  /**
   * The seat whose hand waits behind the curtain: the next of this device's seats to move.
   * People who share a device pick their tiles with neither a `seat` nor a `curtain`.
   */
  curtain: number | null;
  turn: number | null;
  /** Counts every shuffle from 0, those that were mixed again too. */
  deal: number;
  /** Counts rounds from 1. */
  round: number;
  /** The whole set while tiles are picked, and then the pile. `reserve` is never drawn; `free` is the rest. */
  face_down: { size: number; free: number[]; reserve: number[] };
  table: Geometry;
  /** The lays of `seat`, when it is to move. */
  choices: Choice[];
  can: { pick: boolean; draw: boolean; pass: boolean; take_back: boolean; hint: boolean };
  /** The number that each free place asks for, ascending. */
  ends: number[];
  /** Whether the seat to move may pass by choice: to end its run, or to let its partner lead. */
  may_stop: boolean;
  /** The double that the round began from, where one is set aside. */
  centre: TileName | null;
  /** The doubles to be covered, or whose toes are to be filled, before any other place. Oldest first. */
  owed: Owed[];
  /** Each seat's train, and then the public one. */
  trains: Train[] | null;
  /** Whether seats are still taking first turns that are runs, each on its own train. */
  first_turns: boolean;
  /** In a redeal, the seats whose doubles caused it. Empty where no hand held a double. */
  too_many_doubles: number[];
  /** Where ends are counted: what each adds, and the fives and threes in that where both score. */
  count: { values: number[]; total: number; fives?: number; threes?: number } | null;
  /** Who has yet to say the count, and the scores before their lay. The computers wait for it. */
  call: { seat: number; scores: number[] } | null;
  /** This round's public history. */
  events: TableEvent[];
  /** The tiles that are neither on the table nor in a hand that this snapshot shows. */
  unseen: TileName[];
  result: RoundResult | null;
  /** One row for each round that has ended: what each seat scored. */
  sheet: number[][];
  /** The rounds that ended by sending every score back to 0, ascending. */
  wipes: number[];
  /** The game's winners, once it is over. */
  winners: number[];
  /** The present shuffle, and before it the last one that is finished. */
  shuffles: ShuffleFacts[];
  /** The table where the same players go on, once somebody has asked for a rematch. */
  rematch: string | null;
}

/**
 * What a socket opened with ?lean=1 gets in place of each Snapshot. It leaves out the `help` if that
 * is the one last sent on this socket, and the first `sheet_from` rows of the sheet, with their `wipes`.
 */
interface LeanSnapshot extends Omit<Snapshot, "help"> {
  help?: Chapter[];
  sheet_from: number;
}

/** What follows from the rules about a game's scores. */
interface Match {
  has_points: boolean;
  /** Points are charges, and the lowest total wins. */
  low_wins: boolean;
  one_round: boolean;
  /** The centre doubles from round 1 on. After the last they start again. */
  centres: TileName[];
}

interface Invitation {
  code: string;
  url: string;
  local_only: boolean;
  /** How many are watching now, and the names of those who have given one. */
  spectators: number;
  names: string[];
  /** The seat of whoever acts as host, or null if they only watch. */
  host: number | null;
}

interface Watcher {
  name: string;
  /** What became of its seat: it left the game, the seat moved to another browser, or the host freed it. */
  lost: "left" | "moved" | "freed" | null;
  /** The seat that it has asked for. */
  claimed: number | null;
}

/** What this device should do next, or wait for. */
interface Prompt {
  /** A catalogue key. Some have a second form, KEY_you, for a seat that the page calls "you". */
  key: string;
  /** Whom it is about: they fill {name} or {names}. With a task, it is the seat that must do it. */
  seats: number[];
  /** The numbers that fill {ends}. */
  ends: number[];
  count: number | null;
}

interface Seat {
  /** A "friend" is a seat that nobody has taken yet. */
  kind: "person" | "computer" | "friend";
  level: Level | null;
  /** Empty unless somebody typed one. */
  name: string;
  /** A person's animal, which is their picture, and their name until they type one. */
  face: number;
  /** Whether this device plays the seat. */
  mine: boolean;
  side: number;
  tiles: number;
  hand: TileName[] | null;
  /** With what was scored in this round. */
  score: number;
  /** The numbers that were asked for when this seat passed in this round. */
  passed_on: number[];
  away: boolean;
  /** Whether the person has left the game for good. */
  left: boolean;
  /** True once the person has been away or idle long enough for a computer to be asked to play. */
  replaceable: boolean;
  stand_in: boolean;
  /** Whether the person has left, or been away long enough for a spectator to ask for the seat. */
  claimable: boolean;
  /** Who asks for the seat. Once granted, it moves when no hand is hidden, unless its holder is back. */
  claim: { name: string; granted: boolean } | null;
  /** Whether the seat has asked for the next deal. */
  ready: boolean;
}

/** The unit is a tile's width. Angles are in degrees, clockwise from the right. */
interface Geometry {
  /** In the order laid. `angle` points from the high half to the low one. */
  tiles: { tile: TileName; x: number; y: number; angle: number; connector: number[][] }[];
  spots: Spot[];
  /** Left, top, right, bottom. */
  bounds: number[];
}

interface Spot {
  anchor: TileName;
  number: number;
  way: string;
  x: number;
  y: number;
  angle: number;
  best: boolean;
}

/** A train goes by its owner's seat. */
type TrainName = number | "public";

/** A tile in a train. `number` is on the half that points to the centre. */
interface Coupled {
  tile: TileName;
  number: number;
}

interface Train {
  train: TrainName;
  /** From the centre outwards. */
  tiles: Coupled[];
  /** Its last tile, or the centre, and the number that it asks for. */
  anchor: TileName;
  end: number;
  marked: boolean;
  /** Whether the seat to move may lay on it. */
  open: boolean;
  /** The seats that could, were they to move now. */
  open_to: number[];
}

interface Owed {
  anchor: TileName;
  number: number;
  /** How many tiles it still needs. */
  places: number;
  train: TrainName | null;
}

/** Points for the side of `seat`, by the house rule called `name`. */
interface Bonus {
  name: keyof Rules;
  seat: number;
  points: number;
}

interface Choice {
  /** In notation. In a hint or a review it can also be "pass" or "draw", with no tile. */
  move: string;
  tile: TileName | null;
  anchor: TileName | null;
  number: number | null;
  /** Equal for those lays of one tile that leave the same ends and the same count. */
  effect: number;
  train?: TrainName;
}

interface TableEvent {
  /** Null for a tile turned up from the pile. */
  seat: number | null;
  kind: "lay" | "draw" | "pass";
  tile: TileName | null;
  number: number | null;
  position: number | null;
  forced: boolean;
  scored: number;
  /** Set where a computer made the move for a person. */
  stand_in?: boolean;
  /** The train that a tile was laid on. */
  train?: TrainName;
  /** Besides `scored`. Those of a pass go to the side that laid last. */
  bonuses?: Bonus[];
  /** Points that did not count: past an exact target, or below a first count. */
  lost?: number;
  lost_to?: "exact" | "first_count";
  /** Set for a pass that ended a run, or let a partner lead. */
  by_choice?: boolean;
}

interface RoundResult {
  ending: "out" | "blocked" | "target";
  winners: number[];
  /** All that each seat scored or was charged in the round. */
  points: number[];
  /** The pips left in each hand. */
  pips: number[];
  /** The same with any charge for the 0-0. */
  charges: number[];
  /** Every bonus of the round. They are part of `points`. */
  bonuses: Bonus[];
  /** Where two hands decide a block: the seat that laid last, and the next. */
  compared: number[];
  /** Whether every score has gone back to 0. */
  wiped: boolean;
  /** The seats whose pips are added and subtracted, their sum, and the sum as it is scored. */
  award: { added: number[]; subtracted: number[]; exact: number; points: number };
}

interface ShuffleFacts {
  deal: number;
  commitment: string;
  /** One for each seat, null if none came. The list is null while they are awaited. */
  contributions: (string | null)[] | null;
  /** Every position taken before the round, in order; seats take turns from seat 0. */
  picks: number[];
  /** Null until the round has ended or must be dealt again. */
  secret: string | null;
  /** The seat that the lot made leader, where a lot was drawn. */
  lot: number | null;
}
