"""The rules once more, as plainly as they can be put, for the exhaustive twin.

Nothing here uses the solver's logbook, goals, positions or referee. A card is just its name.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations, product

RULES_OF_MISSION = {
    5: ["no-tricks"],
    9: ["one-wins"],
    12: ["draw"],
    13: ["rockets-win"],
    16: ["no-nines"],
    17: ["no-nines"],
    26: ["two-ones-win"],
    29: ["balance"],
    33: ["one-trick"],
    34: ["balance", "commander-first-and-last"],
    41: ["first-and-last"],
    44: ["rockets-in-order"],
    46: ["all-pink"],
    48: ["omega-last"],
    50: ["split-tricks"],
}


def rules_of(game):
    return [*RULES_OF_MISSION.get(game.mission, []), *game.rules]


def dealt(game, seat):
    return [*game.hands[seat], *(game.face_down.values() if seat == "JARVIS" else ())]


def seat_dealt(game, card):
    return next(seat for seat in game.hands if card in dealt(game, seat))


def commander(game):
    return game.leader or seat_dealt(game, "R4")


def clockwise_from(game, seat):
    seats = list(game.hands)
    return seats[seats.index(seat) :] + seats[: seats.index(seat)]


def is_rocket(card):
    return card[0] == "R"


@cache
def winning_card(cards):
    rockets = [card for card in cards if is_rocket(card)]
    return max(rockets or [card for card in cards if card[0] == cards[0][0]])


def task_counts(game):
    """Every way in which the tasks can be counted out, each as a count for each seat."""
    order, tasks = clockwise_from(game, commander(game)), len(game.tasks)
    if game.mission in (20, 27, 37):
        ways = [{seat: tasks if seat == one else 0 for seat in order} for one in order[1:]]
    else:
        is_distribution = game.mission in (24, 32, 36, 43)
        ways = []
        for turns in permutations(order) if is_distribution else [order]:
            picks = [turns[pick % len(order)] for pick in range(tasks)]
            ways.append({seat: picks.count(seat) for seat in order})
    if len(order) == 5 and (game.mission or 0) >= 25:
        for way, (giver, taker) in product(list(ways), permutations(order, 2)):
            if way[giver]:
                ways.append(way | {giver: way[giver] - 1, taker: way[taker] + 1})
    return ways


def token_layouts(game):
    """Every way in which the tokens may lie, each as a token for each task."""
    tokens = [task.token for task in game.tasks]
    layouts = [tokens]
    if any(task.owner for task in game.tasks):
        return layouts
    for a, b in combinations(range(len(tokens)), 2):
        both, either = tokens[a] and tokens[b], tokens[a] or tokens[b]
        if (game.mission == 23 and both) or (game.mission == 40 and either and not both):
            layout = list(tokens)
            layout[a], layout[b] = tokens[b], tokens[a]
            layouts.append(layout)
    return layouts


def role_choices(game):
    rules, options = set(rules_of(game)), {}
    if rules & {"no-tricks", "one-trick", "first-and-last"}:
        options["chosen"] = clockwise_from(game, commander(game))[1:]
    if "split-tricks" in rules:
        options["first_four"] = options["last"] = list(game.hands)
    for role in options.keys() & game.roles.keys():
        options[role] = [game.roles[role]]
    for seats in product(*options.values()):
        roles = dict(zip(options, seats, strict=True))
        if "last" not in roles or roles["last"] != roles["first_four"]:
            yield roles


def tokens_put_in_order(early, late):
    if late == "omega":
        return True
    if early in ("1", "2", "3", "4", "5"):
        return late not in ("1", "2", "3", "4", "5") or int(early) < int(late)
    arrows = (">", ">>", ">>>", ">>>>")
    return early in arrows and late in arrows and len(early) < len(late)


@dataclass
class Mission:
    """What a game with a finished setup asks for, or `only` some of it."""

    game: object
    only: object = None

    def __post_init__(self):
        game = self.game
        self.tasks = [task for task in game.tasks if self._asks(task.card)]
        self.rules = [rule for rule in rules_of(game) if self._asks(rule)]
        self.pairs = [
            (a.card, b.card)
            for a, b in permutations(self.tasks, 2)
            if tokens_put_in_order(a.token, b.token) or (a.card, b.card) in game.order
            if self._asks((a.card, b.card))
        ]
        self.cards = [card for seat in game.hands for card in dealt(game, seat)]
        self.rockets = sorted(card for card in self.cards if is_rocket(card))
        self.length = len(self.cards) // len(game.hands)

    def _asks(self, demand):
        return self.only is None or demand in self.only

    def result(self, tricks):
        """True if these tricks have won, False if they have lost, and None if it is too early."""
        when = {card: number for number, trick in enumerate(tricks) for card in trick.cards}
        results = [self._is_taken(task.card, task.owner, tricks) for task in self.tasks]
        for early, late in self.pairs:
            if late in when and when.get(early, self.length) > when[late]:
                return False
        results += [self._rule_result(rule, tricks, when) for rule in self.rules]
        if False in results or (None in results and len(tricks) == self.length):
            return False
        return None if None in results else True

    def _is_taken(self, card, seat, tricks):
        return next((trick.winner == seat for trick in tricks if card in trick.cards), None)

    def _rule_result(self, rule, tricks, when):
        """A rule that is still None after the final trick has not been met."""
        game, last, is_over = self.game, self.length - 1, len(tricks) == self.length
        best = [winning_card(trick.cards) for trick in tricks]
        winners = [trick.winner for trick in tricks]
        rockets, chosen = self.rockets, game.roles.get("chosen")
        wins_with_a_rocket = chosen in winners and any(
            seat == chosen and is_rocket(card) for seat, card in zip(winners, best, strict=True)
        )

        def to_the_end(holds_so_far):
            return holds_so_far and (is_over or None)

        def wins_just(seat, numbers):
            return all((winner == seat) == (n in numbers) for n, winner in enumerate(winners))

        match rule:
            case "draw":
                return True
            case "no-tricks":
                return to_the_end(chosen not in winners)
            case "one-wins" | "two-ones-win":
                ones = [card for card in best if card[1] == "1" and not is_rocket(card)]
                return len(ones) >= (1 if rule == "one-wins" else 2) or None
            case "rockets-win" | "rockets-in-order":
                played = [card for card in when if is_rocket(card)]
                if not set(played) <= set(best):
                    return False
                if rule == "rockets-in-order" and played != rockets[: len(played)]:
                    return False
                return len(played) == len(rockets) or None
            case "no-nines":
                if any(card[1] == "9" for card in best):
                    return False
                return is_over or all(card in when for card in self.cards if card[1] == "9") or None
            case "balance":
                for count in range(len(tricks) + 1):
                    won = [winners[:count].count(seat) for seat in game.hands]
                    if max(won) - min(won) > 1:
                        return False
                return is_over or None
            case "one-trick":
                if wins_with_a_rocket or winners.count(chosen) > 1:
                    return False
                return (is_over and chosen in winners) or None
            case "commander-first-and-last":
                due = [winner for n, winner in enumerate(winners) if n in (0, last)]
                return to_the_end(set(due) <= {commander(game)})
            case "first-and-last":
                return to_the_end(wins_just(chosen, {0, last}) and not wins_with_a_rocket)
            case "all-pink":
                collector = clockwise_from(game, seat_dealt(game, "P9"))[1]
                taken = [self._is_taken(c, collector, tricks) for c in self.cards if c[0] == "P"]
                return False not in taken and (None not in taken or None)
            case "omega-last":
                omega = [task.card for task in self.tasks if task.token == "omega"]
                return not omega or to_the_end(when.get(omega[0], last) == last)
            case "split-tricks":
                return to_the_end(
                    wins_just(game.roles["first_four"], {0, 1, 2, 3})
                    and wins_just(game.roles["last"], {last})
                )
        raise AssertionError(f"state the rule {rule} here too")
