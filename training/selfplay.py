"""The compiled half of training: rounds of self-play, and the gradient that they give."""

import math

import numpy as np

from doublesix.engine.line.dealing import start_round
from doublesix.engine.line.features import describe_move, describe_position
from doublesix.engine.line.play import list_moves
from doublesix.engine.line.policy import BIAS, OUTPUT, add_rows, play_out, weigh
from doublesix.engine.line.position import advance, clear_memory
from doublesix.engine.line.state import FREE, HIGHEST_DOUBLE
from doublesix.engine.native.chance import fraction, mix_top
from doublesix.engine.native.compiler import compiled, entry_point, local_copy, overwrite
from doublesix.engine.native.structs import Struct
from doublesix.engine.scoring.settling import settle, value_for
from doublesix.engine.search.layers import WIDTH, add_to


class Lesson(Struct):
    """How a batch of rounds is played, and sums of what was seen in it."""

    rounds: int
    later_rounds_lead_freely: int
    scale: float  # the value that the network calls 1
    focus: float  # moves count by exp(worth / focus)
    decisions: int
    gains: float
    squared_leads: float


@compiled
def start(rules, position, chance, lesson):
    """Deal a round such as most of a game's rounds are."""
    opening = rules.opening
    if opening == HIGHEST_DOUBLE and lesson.later_rounds_lead_freely and fraction(chance) < 0.8:
        opening = FREE
    state = position.state
    start_round(rules, state, chance, opening)
    for size in range(state.pile, 1, -1):
        mix_top(chance, state.deck, size)
    clear_memory(rules, position)


@compiled
def soften(options, focus, shares):
    """Share the attention among the moves, most of it going to the best."""
    best = -np.inf
    for index in range(options.size):
        best = max(best, options.worths[index])
    total = 0.0
    for index in range(options.size):
        shares[index] = math.exp((options.worths[index] - best) / focus)
        total += shares[index]
    for index in range(options.size):
        shares[index] /= total


@compiled
def pick(options, shares, chance):
    """Draw a move by its share."""
    left = fraction(chance)
    for index in range(options.size):
        left -= shares[index]
        if left < 0:
            break
    return options.moves[index]


@compiled
def add_gradient(rules, network, gradient, position, options, errors):
    """Add the direction in which the weights would raise each move's worth by its error."""
    outlook = local_copy(position.outlook)
    shared_rows, rows = local_copy(options.rows), local_copy(options.rows)
    describe_position(rules, position, outlook, shared_rows)
    shared, shared_slope = local_copy(network[BIAS]), local_copy(network[BIAS])
    add_rows(shared, network, shared_rows)
    for unit in range(WIDTH):
        shared_slope.units[unit] = 0

    for index in range(options.size):
        describe_move(rules, position, outlook, options.moves[index], rows)
        hidden, slope = local_copy(shared), local_copy(shared)
        add_rows(hidden, network, rows)
        for unit in range(WIDTH):
            error = np.float32(errors[index]) * np.float32(hidden.units[unit] > 0)
            slope.units[unit] = error * network[OUTPUT].units[unit]
            hidden.units[unit] *= error
        add_to(gradient[OUTPUT], hidden)
        add_to(shared_slope, slope)
        for item in range(rows.size):
            add_to(gradient[rows.items[item]], slope)

    add_to(gradient[BIAS], shared_slope)
    for item in range(shared_rows.size):
        add_to(gradient[shared_rows.items[item]], shared_slope)


@compiled
def find_errors(rules, network, position, options, spare, chance, lesson, shares, errors):
    """Play every move out on the true deal, and compare how they differ with the network's idea.

    All moves share the deal, so most of its luck cancels.
    """
    side = position.state.turn & rules.side_mask
    trial = local_copy(position)
    common = 0.0
    for index in range(options.size):
        overwrite(trial, position)
        advance(rules, trial, options.moves[index])
        play_out(rules, network, trial, spare, chance)
        errors[index] = value_for(rules, trial.state, side) / lesson.scale - options.worths[index]
        common += shares[index] * errors[index]
    for index in range(options.size):
        errors[index] = shares[index] * (errors[index] - common)


@entry_point
def play_rounds(rules, network, gradient, position, options, spare, chance, lesson, shares, errors):
    """Play a lesson's rounds, and add what every choice in them teaches to the gradient."""
    state = position.state
    for _ in range(lesson.rounds):
        start(rules, position, chance, lesson)
        while True:
            options.size = list_moves(rules, state, options.moves)
            if options.size == 0:
                break
            move = options.moves[0]
            if options.size > 1:
                weigh(rules, network, position, options)
                soften(options, lesson.focus, shares)
                find_errors(
                    rules, network, position, options, spare, chance, lesson, shares, errors
                )
                add_gradient(rules, network, gradient, position, options, errors)
                move = pick(options, shares, chance)
                lesson.decisions += 1
            advance(rules, position, move)
        settle(rules, state)
        lesson.gains += state.points[0] + state.points[1]
        lesson.squared_leads += (state.points[0] - state.points[1]) ** 2


@entry_point
def play_duel(rules, network, other, position, options, chance, lesson, gains):
    """Play each deal twice, side 0 once by each network. Note how much more the first one made."""
    for index in range(len(gains)):
        start(rules, position, chance, lesson)
        gains[index] = 0
        for sign, own in (1, network), (-1, other):
            trial = local_copy(position)
            while True:
                options.size = list_moves(rules, trial.state, options.moves)
                if options.size == 0:
                    break
                layers = other if trial.state.turn & rules.side_mask else own
                advance(rules, trial, weigh(rules, layers, trial, options))
            settle(rules, trial.state)
            gains[index] += sign * value_for(rules, trial.state, 0)
