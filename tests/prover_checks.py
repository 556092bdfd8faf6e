"""Holds all that the prover knows at a node against the winning lines that its cases leave."""

from collections import Counter
from math import inf
from random import Random

from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.game.cards import FULL_DECK, ROCKET, SUITS
from crew_solver.game.position import Position
from crew_solver.prover import facts
from crew_solver.prover.cases import ALL_STAGES, BetweenTricks, with_rules
from crew_solver.prover.forks import WIDE, Forks
from crew_solver.prover.masks import SUIT, cards_of
from crew_solver.prover.next_trick import NextTrick
from crew_solver.prover.proof import all_steps_of, steps_behind
from crew_solver.prover.rules.tempo import how_late
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start
from crew_solver.prover.topics import topics_of
from exhaustive import wins


class Line:
    """A winning line, played to the final trick."""

    def __init__(self, game, setup, cards):
        self.game = game.under(setup)
        self.cards = cards
        self.end = Position.after(self.game, cards)
        self.situations_checked = []

    def when(self, card):
        return self.end.trick_of.get(card, inf)

    def trick_of(self, card):
        return self.end.tricks[self.when(card) - 1]

    def card_of(self, seat, number):
        trick = self.end.tricks[number - 1]
        return trick.cards[self.end.from_seat(trick.leader).index(seat)]

    def way(self, card):
        trick = self.trick_of(card)
        led = trick.cards[0].suit
        return facts.Way(led, trick.winning_card.suit is ROCKET and led is not ROCKET)

    def rounds(self, suit, since, before):
        numbered = enumerate(self.end.tricks, start=1)
        led = [trick.cards[0].suit for number, trick in numbered if since <= number < before]
        return led.count(SUITS[suit])

    def wins(self, card):
        return self.when(card) < inf and self.trick_of(card).winning_card is card

    def before_trick(self, number):
        return Position.after(self.game, self.cards[: (number - 1) * len(self.game.seats)])


def is_supposed(supposition, line, node):
    match supposition:
        case None:
            return True
        case facts.IfSetup(roles, tasks):
            tokens = {(task.card, task.token) for task in line.game.tasks}
            moved = {(task.card, task.token) for task in tasks}
            return set(roles) <= line.game.roles.items() and moved <= tokens
        case facts.IfOwner(card, seat):
            return any((task.card, task.owner) == (card, seat) for task in line.game.tasks)
        case facts.IfWay(aim, way):
            return line.way(aim.card) == way
        case facts.IfOrder(early, late, True):
            return all(line.when(early) < line.when(card) for card in late)
        case facts.IfOrder(early, late, False):
            return all(line.when(early) <= line.when(card) for card in late)
        case facts.IfLast(card, others):
            return all(line.when(other) <= line.when(card) for other in others)
        case facts.IfFollows(card, seat, suit, follows):
            return (line.card_of(seat, line.when(card)).suit is suit) == follows
        case facts.IfSaves(task, seat, cards):
            return line.card_of(seat, line.when(task)) in cards
        case facts.IfKeeps(task, _, cards, keeps):
            return any(line.when(card) >= line.when(task) for card in cards) == keeps
        case facts.IfRocket(aim, by_rocket):
            return (line.trick_of(aim.card).winning_card.suit is ROCKET) == by_rocket
        case facts.IfWins(card, seat, _, True):
            to_come = line.end.tricks[node.situation.trick - 1 :]
            return next(trick for trick in to_come if trick.winner == seat).winning_card is card
        case facts.IfWins(card, _, later):
            is_to_come = line.wins(card) and line.when(card) >= node.situation.trick
            return is_to_come and (not later or line.when(card) + 1 == line.when(later))
        case facts.IfLed(trick, suit):
            return line.end.tricks[trick - 1].cards[0].suit is suit
        case facts.IfWinner(trick, seat):
            return line.end.tricks[trick - 1].winner == seat
        case facts.IfPlays(trick, seat, card, plays):
            return (line.card_of(seat, trick) is card) == plays
    raise AssertionError(supposition)


def check_situation(situation, line):
    if any(situation is checked for checked in line.situations_checked):
        return  # Most cases share the situation of the node above.
    line.situations_checked.append(situation)
    position = line.before_trick(situation.trick)
    if position.draw_ahead and not situation.draws:
        return  # It counts the drawn cards in their next hands.
    assert position.over or position.leader in situation.named(situation.leaders)
    for seat, name in enumerate(situation.names):
        face_up, all_cards = position.hands[name], position.cards_of(name)
        assert set(cards_of(situation.holds[seat])) <= set(face_up)
        assert set(all_cards) <= set(cards_of(situation.may_hold[seat]))
        assert set(all_cards) - set(face_up) <= set(cards_of(situation.late))
        assert situation.fewest_won[seat] <= position.tricks_won(name) <= situation.most_won[seat]
        to_come = line.end.tricks_won(name) - position.tricks_won(name)
        assert situation.fewest_tricks(seat) <= to_come <= situation.most_tricks(seat)
        for number, suit in enumerate(SUITS):
            assert situation.fewest[seat][number] <= [card.suit for card in face_up].count(suit)
            assert situation.most[seat][number] >= [card.suit for card in all_cards].count(suit)


def check_discards(discards, store, line, before):
    for (seat, suit), (fewest, _) in discards.items():
        cards = cards_of(store.situation.may_hold[seat] & SUIT[suit])
        played = [card for card in cards if store.situation.trick <= line.when(card) < before]
        assert len([card for card in played if line.way(card).led is not card.suit]) >= fewest


def check_store(store, line):
    check_discards(store.discards, store, line, before=inf)
    for suit, (most, _) in enumerate(store.most_rounds):
        assert line.rounds(suit, store.situation.trick, before=inf) <= most
    for trick in store.tricks.values():
        card = FULL_DECK[trick.card]
        now = line.when(card)
        assert all(line.when(other) < now for other in cards_of(trick.before.mask))
        assert all(line.when(other) <= now for other in cards_of(trick.by.mask))
        assert all(line.when(other) >= now for other in cards_of(trick.kept.mask))
        assert all(line.when(other) > now for other in cards_of(trick.after.mask))
        for kept in trick.reserved.values():
            assert any(line.when(other) >= now for other in cards_of(kept.cards))
        for other, use in trick.elsewhere.items():
            assert now != line.when(FULL_DECK[other]) in map(line.when, cards_of(use.tasks))
        check_discards(trick.discards, store, line, before=now)
        for suit, (most, _) in trick.few_rounds.items():
            assert line.rounds(suit, store.situation.trick, before=now) <= most
        for seat in trick.follows:
            followed = line.card_of(store.situation.names[seat], now)
            assert followed.suit is line.way(card).led
        if trick.taker is not None:
            way = line.way(card)
            winners = trick.winners[SUITS.index(way.led), way.by_rocket]
            assert line.trick_of(card).winning_card in cards_of(winners)


def check_how_late(store, lines, seen):
    for trick in store.tricks.values():
        if step := how_late(store, trick):
            assert all(line.when(step.fact.card) >= step.fact.trick for line in lines)
            seen[type(step.fact)] += 1


def check_node(node, lines, random, depth, seen: Counter):
    """No line is ever refuted or left out. Below the node, some of the splits are followed."""
    if node.contradiction:
        assert not lines, node.contradiction
        seen.update(map(type, node.contradiction.facts))
        return
    for line in lines:
        if isinstance(node, BetweenTricks | NextTrick):
            check_situation(node.situation, line)
        if isinstance(node, BetweenTricks):
            check_store(node.store, line)
    if lines and isinstance(node, BetweenTricks):
        check_how_late(node.store, lines, seen)
        closings = (why for trick in node.store.tricks.values() for why in trick.ruled_out.values())
        seen.update(type(step.fact) for step in all_steps_of(closings))
    splits = list(node.splits()) if depth else []
    followed = random.sample(splits, min(len(splits), 2))
    if isinstance(node, Forks):
        splits += node.questions(WIDE)
    for split in splits:
        seen.update(type(step.fact) for step in split.support)
        for line in lines:
            assert any(is_supposed(case, line, node) for case, _ in split.cases), split
        for supposition, child in split.cases:
            seen[type(supposition)] += 1
            left = [line for line in lines if is_supposed(supposition, line, node)]
            check_node(child, left, random, depth - 1 if split in followed else 0, seen)


def with_all_rules(game):
    return start(game, go_on=with_rules(ALL_STAGES))


def with_forks(game, begin=start):
    root = begin(game)
    return Forks.at(root) if isinstance(root, BetweenTricks) else root


def check_with_less(root, lines, random):
    """The same, with half of what the rules find at the root left out."""
    probe = root.without(frozenset())
    if isinstance(probe, BetweenTricks) and not probe.contradiction:
        known = [trick.why_these_ways for trick in probe.store.tricks.values()]
        known += [trick.before.why(trick.before.mask) for trick in probe.store.tricks.values()]
        found = [step.fact for step in steps_behind(all_steps_of(known), set())]
        topics = frozenset().union(*map(topics_of, random.sample(found, len(found) // 2)))
        check_node(root.without(topics), lines, random, depth=1, seen=Counter())


def check_every_winning_line(game):
    lines = [Line(game, win.setup, win.cards) for win in wins(game, to_the_end=True)]
    assert lines
    check_node(with_all_rules(game), lines, Random(0), depth=1, seen=Counter())


def by_the_rules_alone(game):
    """The argument that needs no cases, in words."""
    return " ".join(reason.text for reason in report(start(game).contradiction))


def before_pruning(game):
    """The reasons of the proof that a brief search finds in the whole game."""
    return report(Prover(start(game), longest=30).run(20, Budget()))
