"""What counts, hands and last tiles are worth."""

import math


def side_of(rules, seat):
    return tuple(range(seat % 2, rules.players, 2)) if rules.teams else (seat,)


def pips(hands, seats):
    return sum(sum(tile) for seat in seats for tile in hands[seat])


def charge(rules, hands, seats):
    has_blank = any((0, 0) in hands[seat] for seat in seats)
    return rounded(rules, pips(hands, seats) + rules.blank_double * has_blank)


def rounded(rules, points):
    whole = math.ceil if rules.rounding == "up" else round
    return whole(points / rules.round_to) * rules.round_to


def for_count(rules, count, total):
    if not rules.count_ends or (total == 0 and count < rules.first_count):
        return 0
    if rules.count_by == "fives":
        return count if count % 5 == 0 else 0
    return sum(count // unit for unit in (3, 5) if count % unit == 0)


def for_going_out(rules, board, tile):
    """Judged before the tile is put on the board."""
    fits_both = tile[0] != tile[1] and {number for _, number, _ in board.spots()} == set(tile)
    is_key = fits_both and all(board.has_run_out(number, but=tile) for number in tile)
    return (
        rules.out_bonus
        + rules.both_ends_bonus * fits_both
        + rules.key_bonus * is_key
        + rules.blank_bonus * (tile == (0, 0))
    )


def for_the_round(rules, number):
    return math.floor(rules.round_bonus * {1: 1, 2: 0.75, 3: 0.5, 4: 0.25}.get(number, 0))


def for_hands(rules, hands, side, is_blocked):
    everyone, own = pips(hands, range(rules.players)), pips(hands, side)
    differs = is_blocked and rules.block_scoring != "same"
    award = {
        "none": 0,
        "rounds": 1,
        "difference": max(0, everyone - 2 * own),
        "opponents": everyone - own,
        "all": everyone,
    }[rules.block_scoring if differs else rules.scoring]
    return rounded(rules, award)


def lightest(rules, hands, closer):
    """The seats that come best out of a block."""
    seats = range(rules.players)
    if rules.scoring == "own":
        weights = [charge(rules, hands, side_of(rules, seat)) for seat in seats]
    elif rules.blocked == "closer-or-next":
        return [min(closer, (closer + 1) % rules.players, key=lambda seat: pips(hands, [seat]))]
    elif rules.blocked == "fewest-tiles":
        weights = [sum(len(hands[ally]) for ally in side_of(rules, seat)) for seat in seats]
    elif rules.blocked == "lowest-total":
        weights = [pips(hands, side_of(rules, seat)) for seat in seats]
    else:
        weights = [pips(hands, [seat]) for seat in seats]
    return [seat for seat in seats if weights[seat] == min(weights)]
