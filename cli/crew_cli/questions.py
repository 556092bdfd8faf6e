"""The questions of `crew new`. Their order is kept, so that saved answers always fit them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from crew_cli.console import err, show
from crew_cli.prompts import Dialogue, TakenBack, tell
from crew_cli.views import terminal
from crew_solver import Card, Game
from crew_solver.game.choices import roles_needed
from crew_solver.game.describing import describe_role, task_label
from crew_solver.game.logbook import LOGBOOK
from crew_solver.game.setup import JARVIS
from crew_solver.interview.interview import Interview
from crew_solver.interview.tricks import TrickInterview
from crew_solver.reports.blocks import Hands
from crew_solver.wording import Phrase, say, say_count


def ask_for_a_game(dialogue: Dialogue, default_names: Sequence[str]) -> Game:
    """After an undo it starts again, and the dialogue repeats the answers that still stand."""
    while True:
        interview = Interview(default_names)
        with suppress(TakenBack):
            _ask_for_the_crew(interview, dialogue)
            _ask_for_the_deal(interview, dialogue)
            _ask_for_the_tasks(interview, dialogue)
            if interview.tricks_ahead:
                interview.add_tricks_ahead()
            else:
                with suppress(EOFError):
                    _ask_for_the_play(interview, dialogue)
            return interview.game()


def _ask_for_the_crew(interview: Interview, dialogue: Dialogue) -> None:
    dialogue.ask(say("Mission (1 to 50, or Enter for none):"), interview.mission)
    dialogue.ask(say("The players clockwise, by name, or just how many:"), interview.name_seats)
    if dialogue.is_live:
        tell(say("Clockwise, the seats are {seats:list}.", seats=interview.seats))
        if JARVIS in interview.seats:
            tell(say("If JARVIS sits elsewhere, type undo and name it among the players."), "dim")
    if len(interview.seats) == 3 and dialogue.confirm(
        say("The challenge deck, with no green cards?")
    ):
        interview.use_challenge_deck()


def _ask_for_the_deal(interview: Interview, dialogue: Dialogue) -> None:
    if dialogue.is_live:
        tell(say("Write cards like P139 B4 R2, or pink 1 3 9, blue 4, rocket 2."), "dim")
    first, *others = interview.seats_to_ask

    def take_first_hand(text: str) -> bool:
        if text:
            interview.hand(first, text)
        return bool(text)

    if dialogue.is_live:
        tell(say("If the game has been played, press Enter to start from its tricks."))
    if not dialogue.ask(_question_for_a_hand(first), take_first_hand):
        _ask_for_the_table(interview, dialogue)
        return
    for seat in others:
        dialogue.ask(_question_for_a_hand(seat), partial(interview.hand, seat))
    seat, cards = interview.last_hand()
    if dialogue.is_live:
        tell(say("That leaves for {seat}: {cards:code}", seat=seat, cards=cards))


def _question_for_a_hand(seat: str) -> Phrase:
    if seat == JARVIS:
        return say("JARVIS's columns, face up/face down, like B3/P7:")
    return say("{seat}'s hand:", seat=seat)


def _ask_for_the_table(interview: Interview, dialogue: Dialogue) -> None:
    ask, table = dialogue.ask, TrickInterview(interview)
    ask(say("Who was the commander, and led first?"), table.commander)
    while not table.all_played:
        if table.awaits_draws:
            ask(_question_for_the_draws(interview), table.draws)
        question = _question_for_a_trick(table.trick_number, table.turn, table.on_the_table)
        if not ask(question, table.trick):
            break
    for seat in table.seats_to_ask:
        question = say("The cards that {seat} has left:", seat=seat)
        if seat == JARVIS:
            question = say("JARVIS's columns as they lie now, like B3/P7 G4:")
        ask(question, partial(table.cards_left, seat))
    if card := table.card_left_over:
        ask(say("Who has {card:code} left?", card=card), table.holder_of_the_card_left_over)
    if columns := table.columns_to_confirm():
        shown = [
            say("{cover:code}/{card:code}", cover=Card(column[:2]), card=Card(column[3:]))
            for column in columns.split()
        ]
        if dialogue.is_live:
            tell(say("Other columns can change the review of the tricks so far."), "dim")
        question = say(
            "The tricks do not show how JARVIS's cards lay. "
            "Its columns as dealt (Enter takes {columns:run}):",
            columns=shown,
        )
        ask(question, table.columns_as_dealt)
    interview.take_deal_from(table.game())


def _question_for_a_trick(number: int, seat: str, on_the_table: Sequence[Card]) -> Phrase:
    if on_the_table:
        return say(
            "Trick {trick} has {cards:code} so far. The rest, from {seat} on (Enter stops):",
            trick=number,
            cards=on_the_table,
            seat=seat,
        )
    return say("Trick {trick}, from {seat} on (Enter stops):", trick=number, seat=seat)


def _question_for_the_draws(interview: Interview) -> Phrase:
    return say("The card drawn from each seat, starting with {seat}:", seat=interview.seats[0])


def _ask_for_the_tasks(interview: Interview, dialogue: Dialogue) -> None:
    ask, entry = dialogue.ask, LOGBOOK.get(interview.data.get("mission", 0))
    if dialogue.is_live and (not entry or entry.tasks):
        tell(say("First the task cards alone. Who took each comes next."), "dim")
    if entry and entry.tokens:
        ask(
            say(
                "The {count} tasks, with the tokens {tokens}, like B5({token}) P7:",
                count=entry.tasks,
                tokens=entry.tokens,
                token=entry.tokens[0],
            ),
            interview.tasks,
        )
    elif entry and entry.tasks:
        ask(say_count("The task:", "The {count} tasks:", entry.tasks), interview.tasks)
    elif not entry:
        ask(say("The tasks, with any tokens, like B5(1) P7:"), interview.tasks)

    def may_stay_open(question: Phrase) -> Phrase:
        if interview.tricks_ahead:
            return question
        return say("{question} (Enter leaves it open)", question=question)

    for task in interview.game().tasks:
        question = say("Who took {task}?", task=task_label(task))
        ask(may_stay_open(question), partial(interview.owner, task))
    for role in roles_needed(interview.game()):
        question = say("Who is {role}?", role=describe_role(role))
        ask(may_stay_open(question), partial(interview.role, role))
    if dialogue.is_live:
        show(err, "", terminal.render(Hands(interview.game())), "")


def _ask_for_the_play(interview: Interview, dialogue: Dialogue) -> None:
    """Only if no task or role is open. It ends with the mission, or with an empty answer."""
    game = interview.game()
    if not all(task.owner for task in game.tasks) or len(game.roles) < len(roles_needed(game)):
        return
    if not dialogue.confirm(say("Enter the cards that were played, to find where it went wrong?")):
        return
    while not game.ending:
        position = game.position
        if position.awaits_draws:
            dialogue.ask(_question_for_the_draws(interview), interview.draws)
        else:
            question = _question_for_a_trick(
                len(position.tricks) + 1, position.turn, position.table
            )
            dialogue.ask(question, interview.played)
        if interview.game() == game:
            return
        game = interview.game()
