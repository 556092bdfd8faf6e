"""A survey's rates as a picture."""

from collections.abc import Sequence
from io import BytesIO

from matplotlib.figure import Figure

from crew_solver.bulk.survey import Tally
from crew_solver.wording import say

_LOOKS = {2: ("#cc79a7", "s"), 3: ("#0072b2", "o"), 4: ("#009e73", "^"), 5: ("#e69f00", "X")}


def chart(tallies: Sequence[Tally], file_format: str) -> bytes:
    """A panel for each way of owning, a colour for each crew, and a bar for each interval."""
    panels = list(dict.fromkeys(tally.options.owners for tally in tallies))
    crews = sorted({tally.options.crew for tally in tallies})
    places = list(dict.fromkeys((tally.options.mission, tally.options.tasks) for tally in tallies))
    figure = Figure(
        figsize=(max(6, 0.27 * len(places)), 0.6 + 3.2 * len(panels)), layout="constrained"
    )
    lowest = 100 * min(tally.interval[0] for tally in tallies)
    for axes, owners in zip(figure.subplots(len(panels), squeeze=False)[:, 0], panels, strict=True):
        for index, crew in enumerate(crews):
            rated = [
                (t, t.rate)
                for t in tallies
                if (t.options.owners, t.options.crew) == (owners, crew) and t.rate is not None
            ]
            shift = 0.18 * (index - (len(crews) - 1) / 2)
            colour, marker = _LOOKS[crew]
            axes.errorbar(
                [places.index((t.options.mission, t.options.tasks)) + shift for t, _ in rated],
                [100 * rate for _, rate in rated],
                [
                    [100 * (rate - t.interval[0]) for t, rate in rated],
                    [100 * (t.interval[1] - rate) for t, rate in rated],
                ],
                fmt=marker,
                color=colour,
                markersize=4,
                elinewidth=0.8,
                label=str(say("{people} players", people=crew)),
            )
        axes.set_title(
            str(
                say("Tasks and roles given out blindly")
                if owners == "blind"
                else say("Tasks and roles chosen freely")
            )
        )
        axes.set_xticks(
            range(len(places)), [str(mission or tasks) for mission, tasks in places], fontsize=8
        )
        axes.set(
            xlim=(-0.7, len(places) - 0.3),
            ylim=(max(0, lowest - 3), 101.5),
            ylabel=str(say("Won, %") if tallies[0].players else say("Winnable, %")),
        )
        axes.set_xlabel(str(say("Mission") if places[0][0] else say("Tasks")))
        axes.grid(alpha=0.25)
        axes.legend(loc="lower left", ncols=len(crews), fontsize=8)
    picture = BytesIO()
    figure.savefig(picture, format=file_format, dpi=110)
    return picture.getvalue()
