"""Every statistic of one network, in one call."""

from types import SimpleNamespace

from triadwalk.graph import GraphLike, as_graph
from triadwalk.measures.components import shape_notes
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.power_law import NO_FIT, fit_power_law
from triadwalk.measures.power_law_test import short_tail_note
from triadwalk.measures.statistics import STATISTICS, Measurements
from triadwalk.support.text import number

# Beside the other clustering coefficients, these need their full names.
FULL_NAMES = {
    "clustering": "mean_local_clustering",
    "clustering_degree2": "mean_local_clustering_degree2",
}


class Measures(SimpleNamespace):
    """Each statistic as an attribute, and `least_squares`, `power_law` and `notes`.

    Distances are in the largest component, and `distances_exact`, `mean_distance_se` and
    `diameter_exact` say whether they were sampled. What is undefined is NaN, and `notes` says why.
    """

    def __str__(self) -> str:
        rows = {
            statistic.label: number(getattr(self, FULL_NAMES.get(key, key)), 4)
            for key, statistic in STATISTICS.items()
        }
        if not self.distances_exact:
            rows["Mean distance"] += f" ± {number(self.mean_distance_se, 2)} (sampled)"
        if not self.diameter_exact:
            rows["Diameter"] = f"at least {rows['Diameter']}"
        line, law = self.least_squares, self.power_law
        rows["Least-squares slope"] = f"{number(line.slope)} (|r| {number(line.abs_r)})"
        if law:
            rows["Best power law"] = (
                f"exponent {law.alpha:.3f} on the {law.tail:,} degrees from {law.xmin:,} to "
                f"{self.max_degree:,}"
            )
        lines = [f"{label.lower():<26}{value}" for label, value in rows.items()]
        return "\n".join([*lines, *self.notes])


def measure(graph: GraphLike, sources: int | None = None, seed: int = 0) -> Measures:
    """Measure a network. `sources` and `seed` are those of `distances`.

    >>> measure([(0, 1), (1, 2), (0, 2), (2, 3)]).diameter
    2
    """
    graph = as_graph(graph)
    measured = Measurements(graph, sources, seed)
    values = {FULL_NAMES.get(key, key): measured[key] for key in STATISTICS}
    law = fit_power_law(graph.degrees)
    law_note = short_tail_note(law, int(values["max_degree"])) if law else NO_FIT
    return Measures(
        **values,
        distances_exact=measured.distances.exact,
        mean_distance_se=measured.distances.standard_error,
        diameter_exact=measured.distances.diameter_exact,
        least_squares=least_squares_slope(graph),
        power_law=law,
        notes=tuple(filter(None, [*shape_notes(graph, values["triangles"] > 0), law_note])),
    )
