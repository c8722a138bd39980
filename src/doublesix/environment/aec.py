"""`DominoEnv`: a game behind PettingZoo's agent-environment cycle."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from doublesix.environment import encoding
from doublesix.rules import Game, IllegalMoveError, Move, Rules, View, as_move, quote


class DominoEnv(AECEnv):  # type: ignore[misc]
    """The winners of a game share a reward of 1 and the losers one of -1. A tie gives none."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "doublesix_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi' or 'human', not {quote(render_mode)}")
        self.rules = rules
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._seeds: random.Random | None = None
        self._game = Game.start(rules, seed=0)
        size = len(encoding.features(self._game.view(0)))
        self._actions = encoding.action_count(rules)
        # Each agent has spaces of its own, since a space holds the state of its sampler.
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """What `agent` knows, as a bot is given it."""
        if agent not in self.possible_agents:
            raise ValueError(
                f"the agents are {', '.join(self.possible_agents)}, not {quote(agent)}"
            )
        return self._game.view(self.possible_agents.index(agent))

    def action_for(self, move: Move | str) -> int:
        """The action that plays a move, or its text. With trains, that is for the seat to move."""
        round_ = self._game.round
        return encoding.action_for(self.rules, round_.table, round_.turn, as_move(move))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed also fixes the games of later resets that give none."""
        if seed is not None:
            self._seeds = random.Random(int(seed))
        self._game = Game.start(self.rules, self._seeds.getrandbits(64) if self._seeds else None)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.view(agent)
        mask = np.zeros(self._actions, np.int8)
        mask[[self.action_for(move) for move in view.legal_moves()]] = 1
        return {"observation": encoding.features(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Play an action. One that the mask forbids raises IllegalMoveError and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        for move in self._game.legal_moves():
            if self.action_for(move) == action:
                self._game = self._game.play(move)
                self._move_on()
                return
        raise IllegalMoveError(f"action {quote(action)} is not in the action mask of {agent}")

    def render(self) -> str | None:
        """The public history of the round and the scores, as text."""
        view = self._game.view(None)
        moves = " ".join(str(event.move) for event in view.history)
        text = f"moves: {moves}\ntiles: {view.hand_sizes}\nscores: {self._game.scores}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_on(self) -> None:
        while self._game.stage == "round-over":
            self._game = self._game.next_round()
        self.agent_selection = self.agents[self._game.round.turn]
        if self._game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, _rewards(self._game), strict=True))
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def _rewards(game: Game) -> list[float]:
    seats, winners = range(game.rules.players), game.winners
    losers = len(seats) - len(winners)
    if not winners or not losers:
        return [0.0] * len(seats)
    return [1 / len(winners) if seat in winners else -1 / losers for seat in seats]
