"""Words a choice: what to do, what that does as far as the seat can see, and the figures."""

from collections.abc import Iterator, Sequence
from statistics import mean

from crew_solver.analysis.advice.choosing import Choice
from crew_solver.analysis.advice.decisions import Job, Kind, Option, question_for
from crew_solver.analysis.advice.racing import Tried
from crew_solver.game import objections
from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.choices import next_pick
from crew_solver.game.describing import describe_role
from crew_solver.game.setup import JARVIS, Call, Role
from crew_solver.game.tasks import Task
from crew_solver.game.trick import best_of
from crew_solver.knowledge.facts import describe_shown
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.wording import Phrase, say, say_count


def describe_job(job: Job) -> Phrase:
    if isinstance(job, Role):
        return say("the role of {role}", role=describe_role(job))
    return say("the task {card}", card=job) if job else say("all the tasks, unseen")


def why_nothing_is_due(known: Knowledge) -> Phrase:
    if question := question_for(known):
        return say("The commander has yet to give out {job}.", job=describe_job(question.job))
    if picker := next_pick(known):
        return say("{seat} picks next.", seat=picker)
    if known.hidden_tasks:
        return say(
            "Some tasks are still face down. When one is turned up, add it under `tasks:`, "
            "on its owner's line or on a line `open:`."
        )
    if known.awaits_draws:
        return say("{clause}.", clause=objections.draws_are_missing())
    return say("{seat} to play.", seat=known.turn)


def reasons_for(known: Knowledge, choice: Choice) -> Iterator[Phrase]:
    decision, option = choice.decision, choice.option
    if decision.kind is Kind.ANSWER:
        yield from _of_an_answer(choice)
        return
    if decision.kind is Kind.ASSIGN:
        job = describe_job(decision.job)
        yield say("Give {job} to {seat}, unless the answers point elsewhere.", job=job, seat=option)
    elif isinstance(option, Call):
        why = _of_a_call(known, option)
        yield say(
            "{seat} should show {what}. {why}",
            seat=option.seat,
            what=describe_shown(option),
            why=why,
        )
    elif not isinstance(option, Card):
        yield say("{seat} should keep the radio for later.", seat=decision.seat)
    elif decision.kind is Kind.PICK:
        why = _of_a_pick(known, decision.seat, option)
        yield say("{seat} should take {card}. {why}", seat=decision.seat, card=option, why=why)
    else:
        why = _of_a_card(known, option)
        yield say("{seat} should play {card}. {why}", seat=decision.seat, card=option, why=why)
    if len(choice.tried) > 1:
        yield _figures(*choice.tried[:2])


def _figures(best: Tried, second: Tried) -> Phrase:
    deals = min(len(best.outcomes), len(second.outcomes))
    figures = say_count(
        "In {count} playout it won {rate:.0%}, against {other_rate:.0%} for {other}.",
        "In {count} playouts it won {rate:.0%}, against {other_rate:.0%} for {other}.",
        deals,
        rate=best.rate(deals),
        other=_name_of(second.option),
        other_rate=second.rate(deals),
    )
    if best.rate(deals) > second.rate(deals):
        return figures
    return say("{figures} That is too close to tell them apart.", figures=figures)


def _name_of(option: Option) -> object:
    if isinstance(option, Call):
        return say("showing {card}", card=option.card)
    return say("silence") if option is None else option


def _of_an_answer(choice: Choice) -> Iterator[Phrase]:
    job, seat = describe_job(choice.decision.job), choice.decision.seat
    if choice.option:
        yield say("Asked whether you can take {job}, say yes.", job=job)
    else:
        yield say("Asked whether you can take {job}, say no.", job=job)
    own = next(tried for tried in choice.tried if tried.option == seat)
    if others := [tried.rate() for tried in choice.tried if tried is not own]:
        yield say(
            "In {count} playouts the crew won {rate:.0%} with you, and {others:.0%} with another.",
            count=len(own.outcomes),
            rate=own.rate(),
            others=mean(others),
        )


def _of_a_pick(known: Knowledge, seat: str, card: Card) -> Phrase:
    hand = known.known_hand(seat)
    if len([task for task in known.tasks if not task.owner]) == 1:
        return say("It is the last task.")
    if card in hand:
        rivals = _higher_elsewhere(known, card, hand)
        if not rivals:
            return say("It is in the hand, and no other seat has a higher {suit}.", suit=card.suit)
        return say("It is in the hand, and has to get past {cards:code}.", cards=rivals)
    if higher := [held for held in of_suit(hand, card.suit) if held.rank > card.rank]:
        return say("The hand has {cards:code} to win it with.", cards=higher)
    if rockets := of_suit(hand, ROCKET):
        return say(
            "The hand has no higher {suit}, but has {cards:code}.", suit=card.suit, cards=rockets
        )
    return say("It will have to be discarded on a trick that this hand wins.")


def _of_a_call(known: Knowledge, call: Call) -> Phrase:
    tasks = [task for task in _tasks_left(known) if task.card.suit is call.card.suit]
    for task in tasks:
        if task.card is call.card and task.owner == call.seat:
            return say("That tells the crew that it holds its own task.")
        if task.card is call.card:
            return say("That tells {seat} where its task is.", seat=task.owner)
    if own := [task.card for task in tasks if task.owner == call.seat]:
        return say("That tells the crew what it has for {cards}.", cards=own)
    if tasks:
        return say("That bears on the task {cards}.", cards=[task.card for task in tasks])
    return say("That tells the crew about its {suit:all}.", suit=call.card.suit)


def _of_a_card(known: Knowledge, card: Card) -> Phrase:
    if len(known.legal_cards) == 1:
        return say("It is the only legal card.")
    return _about_a_task(known, card) or _about_the_hand(known, card)


def _about_a_task(known: Knowledge, card: Card) -> Phrase | None:
    seat, cards = known.turn, (*known.table, card)
    winner = known.neighbour(seat, cards.index(best_of(cards)) - len(known.table))
    is_last = len(cards) == len(known.seats)
    in_the_trick = [task for task in _tasks_left(known) if task.card in cards]
    owners, tasks = {task.owner for task in in_the_trick}, [task.card for task in in_the_trick]
    to_come = {
        known.neighbour(seat, turn) for turn in range(1, len(known.seats) - len(known.table))
    }
    if owners == {winner} and is_last:
        return say("{seat} then wins {cards}.", seat=winner, cards=tasks)
    if owners == {winner}:
        return say("{seat} wins {cards}, unless a later card is higher.", seat=winner, cards=tasks)
    if len(owners) == 1 and owners <= to_come:
        return say("{seat} plays later, and has to take {cards}.", seat=owners.pop(), cards=tasks)
    if owners:
        return say("It loses the mission, but no other card did better.")
    hand = known.known_hand(seat)
    for task in sorted(_tasks_left(known), key=lambda task: task.owner != winner):
        may_fall = task.card.suit is cards[0].suit and task.card not in hand and not is_last
        if may_fall and task.owner == winner and not task.card.beats(best_of(cards)):
            return say(
                "{card} may then fall to {seat}, whose task it is.", card=task.card, seat=winner
            )
    return None


def _about_the_hand(known: Knowledge, card: Card) -> Phrase:
    hand, table = known.known_hand(known.turn), known.table
    rest = [held for held in of_suit(hand, card.suit) if held is not card]
    tasks = [task.card for task in _tasks_left(known) if task.card.suit is card.suit]
    if not rest and known.turn != JARVIS:
        return say("That leaves the hand with no {suit:all}.", suit=card.suit)
    if held := [task for task in tasks if task in rest]:
        return say("That keeps the task {cards} back for now.", cards=held)
    if tasks and rest:
        return say(
            "That keeps {kept:code} for when {cards:code} comes up.", kept=rest, cards=tasks[0]
        )
    if table and not card.beats(best_of(table)):
        return say("That leaves the trick, and the lead, to another seat.")
    if not _higher_elsewhere(known, card, hand):
        return say("No other seat has a higher {suit}, so it should win the lead.", suit=card.suit)
    return say("No other card did better.")


def _tasks_left(known: Knowledge) -> list[Task]:
    done = {card for trick in known.tricks for card in trick.cards}
    return [task for task in known.tasks if task.card not in done]


def _higher_elsewhere(known: Knowledge, card: Card, hand: Sequence[Card]) -> list[Card]:
    out = set(known.in_play).difference(hand, known.played)
    return [other for other in of_suit(out, card.suit) if other.rank > card.rank]
